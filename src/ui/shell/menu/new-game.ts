import { contentFor, DIFFICULTY_KINDS } from "../../../content";
import { DIFFICULTIES, type Difficulty, lookUp } from "../../../engine";
import { capitalise, listOf } from "../../../log";
import { featsOf, listHall, ownEntries } from "../../../saves";
import { type Child, el, fill } from "../../kit";
import type { App } from "../app";
import { difficultyName, openDifficulties } from "../difficulty";
import {
  className,
  foldSeed,
  heroClasses,
  isLongerThan,
  LONGEST_NAME,
  LONGEST_SEED,
  QUEST_NAMES,
  usualName,
} from "../hero";
import type { ScreenContext } from "../screen";

/** The battle quest deals its own hero, and so has its own screen. */
const LONG_QUESTS = ["descent", "escape"] as const;
const QUEST_TEXTS = {
  descent: "Fight down to the staircase on level 10.",
  escape: "Take the relic on level 10, then fight back out. Harder.",
};

interface Option<T> {
  readonly value: T;
  readonly title: string;
  readonly text: Child;
  readonly emblem: HTMLElement;
  readonly isLocked?: boolean;
}

/** A set of radio buttons drawn as cards. */
function chooser<T extends string>(
  legend: string,
  options: readonly Option<T>[],
  initial: T,
): { element: HTMLElement; chosen: () => T } {
  let chosen = initial;
  const cards = options.map(({ value, title, text, emblem, isLocked = false }) => {
    const state = { checked: value === initial, disabled: isLocked };
    const input = el("input", { type: "radio", name: legend, value, ...state });
    input.addEventListener("change", () => {
      chosen = value;
    });
    const words = el("span", {}, el("b", {}, title), " ", el("small", {}, text));
    return el("label", { class: "choice" }, input, emblem, words);
  });
  const element = el("fieldset", {}, el("legend", {}, legend), cards);
  return { element, chosen: () => chosen };
}

function emblem(glyph: string, colour = "var(--accent)"): HTMLElement {
  return el("i", { "aria-hidden": "true", style: `color:${colour}` }, glyph);
}

function field(label: string, help: string, input: HTMLInputElement, longest: number): HTMLElement {
  // Unlike `maxlength`, this does not silently cut what is pasted.
  input.addEventListener("input", () => {
    const isTooLong = isLongerThan(input.value.normalize("NFKC").trim(), longest);
    input.setCustomValidity(isTooLong ? `Use ${longest} characters at most.` : "");
  });
  const note = el("small", { id: `${input.name}-help` }, help);
  input.setAttribute("aria-describedby", note.id);
  return el("div", { class: "field" }, el("label", {}, el("span", {}, label), input), note);
}

function classFacts(id: string): Child {
  const content = contentFor([]);
  const { name, traitName, traitText, spells, builds } = lookUp(content.classes, id);
  const learned = spells
    .filter(({ isChoice }) => !isChoice)
    .map(({ spell }) => lookUp(content.spells, spell).name);
  return [
    el("h3", {}, `The ${name}`),
    el("p", {}, el("span", { class: "good" }, `${capitalise(traitName)}. `), traitText),
    el(
      "p",
      { class: "muted" },
      `Learns ${listOf(learned)}, and chooses two more. Builds: ${listOf(
        builds.map((build) => build.name),
        "or",
      )}.`,
    ),
  ];
}

/** Those that are open, and the first that is not. */
function difficultyOptions(open: readonly Difficulty[]): Option<Difficulty>[] {
  const hardest = difficultyName(open.at(-1) ?? "normal");
  return DIFFICULTIES.slice(0, open.length + 1).map((value, rank) => {
    const { name, text } = DIFFICULTY_KINDS[value];
    const isLocked = !open.includes(value);
    return {
      value,
      title: name,
      text: isLocked ? `Win on ${hardest} to open it.` : text,
      emblem: emblem([".", ":", "!"][rank] ?? "!"),
      isLocked,
    };
  });
}

export function newGamePanel({ profile }: ScreenContext, app: App): HTMLElement {
  app.expectNewRun();
  const last = profile.settings.get().lastHero;
  const classes = heroClasses().map(({ id, name, text, colour }) => ({
    value: id,
    title: capitalise(name),
    text,
    emblem: emblem("@", colour),
  }));
  const quests = LONG_QUESTS.map((value) => ({
    value,
    title: QUEST_NAMES[value],
    text: QUEST_TEXTS[value],
    emblem: emblem(value === "descent" ? ">" : "*"),
  }));
  const usualClass = classes.find(({ value }) => value === last?.heroClass) ?? classes[0];
  const heroClass = chooser("Class", classes, usualClass?.value ?? "");
  const quest = chooser("Quest", quests, last?.quest === "escape" ? "escape" : "descent");
  const runs = ownEntries(listHall(app.saves.records));
  const open = openDifficulties(featsOf(app.saves).victories);
  const wanted = last?.difficulty ?? (runs.length === 0 ? "gentle" : "normal");
  const usual = open.includes(wanted) ? wanted : "normal";
  const difficulty = chooser("Difficulty", difficultyOptions(open), usual);

  const plain = { type: "text", autocomplete: "off", spellcheck: "false", dir: "auto" };
  const suggested = usualName(profile);
  const name = el("input", { ...plain, name: "name", value: suggested });
  const seed = el("input", {
    ...plain,
    name: "seed",
    autocapitalize: "off",
    placeholder: "random",
  });
  const summary = el("small", { id: "new-game-summary" });
  const about = { "aria-describedby": summary.id };
  const begin = el("button", { class: "primary", autofocus: true, ...about }, "Start");
  const portrait = el("div", { class: "card stack portrait" });
  const form = el(
    "form",
    { class: "new-game" },
    el(
      "div",
      { class: "new-game-fields" },
      field("Name", "For the hall, or the headstone.", name, LONGEST_NAME),
      field("Seed", "Optional. Same seed, same dungeon.", seed, LONGEST_SEED),
    ),
    el("div", { class: "new-game-hero" }, heroClass.element, portrait),
    el("div", { class: "new-game-rest" }, difficulty.element, quest.element),
    el("div", { class: "new-game-start" }, summary, begin),
  );
  const showChoices = (): void => {
    fill(portrait, classFacts(heroClass.chosen()));
    const task = `${QUEST_NAMES[quest.chosen()]} · ${difficultyName(difficulty.chosen())}`;
    summary.textContent = `${className(heroClass.chosen())} · ${task}`;
  };
  showChoices();
  form.addEventListener("change", showChoices);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const hero = {
      name: name.value.trim().normalize() || suggested,
      heroClass: heroClass.chosen(),
      quest: quest.chosen(),
      difficulty: difficulty.chosen(),
    };
    profile.settings.update({ lastHero: hero });
    begin.textContent = "Starting…";
    void app.start({ ...hero, seed: foldSeed(seed.value) });
  });
  return form;
}
