import { contentFor } from "../../../content";
import { lookUp, QUESTS, type Quest } from "../../../engine";
import { capitalise, listOf } from "../../../log";
import { type Child, el, fill } from "../../kit";
import type { App } from "../app";
import {
  foldSeed,
  heroClasses,
  isLongerThan,
  LONGEST_NAME,
  LONGEST_SEED,
  QUEST_NAMES,
  usualName,
} from "../hero";
import type { ScreenContext } from "../screen";

const QUEST_TEXTS: Record<Quest, string> = {
  descent: "Fight down to the staircase on level 10.",
  escape: "Take the relic on level 10, then fight back out. Harder.",
};

interface Option<T> {
  readonly value: T;
  readonly title: string;
  readonly text: Child;
  readonly emblem: HTMLElement;
}

/** A set of radio buttons drawn as cards. */
function chooser<T extends string>(
  legend: string,
  options: readonly Option<T>[],
  initial: T,
): { element: HTMLElement; chosen: () => T } {
  let chosen = initial;
  const cards = options.map(({ value, title, text, emblem }) => {
    const input = el("input", { type: "radio", name: legend, value, checked: value === initial });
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
  const { name, traitName, traitText, spells } = lookUp(content.classes, id);
  const learned = spells.map(({ spell }) => lookUp(content.spells, spell).name);
  return [
    el("h3", {}, `The ${name}`),
    el("p", {}, el("span", { class: "good" }, `${capitalise(traitName)}. `), traitText),
    el("p", { class: "muted" }, `Learns ${listOf(learned)}.`),
  ];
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
  const quests = QUESTS.map((value) => ({
    value,
    title: QUEST_NAMES[value],
    text: QUEST_TEXTS[value],
    emblem: emblem(value === "descent" ? ">" : "*"),
  }));
  const usualClass = classes.find(({ value }) => value === last?.heroClass) ?? classes[0];
  const heroClass = chooser("Class", classes, usualClass?.value ?? "");
  const quest = chooser("Quest", quests, last?.quest ?? "descent");

  const plain = { type: "text", autocomplete: "off", spellcheck: "false", dir: "auto" };
  const suggested = usualName(profile);
  const name = el("input", { ...plain, name: "name", value: suggested });
  const seed = el("input", {
    ...plain,
    name: "seed",
    autocapitalize: "off",
    placeholder: "random",
  });
  const begin = el("button", { class: "primary", autofocus: true }, "Start");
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
    heroClass.element,
    el("div", { class: "new-game-rest" }, quest.element, portrait),
    el("div", { class: "new-game-start" }, begin),
  );
  const drawPortrait = (): void => fill(portrait, classFacts(heroClass.chosen()));
  drawPortrait();
  heroClass.element.addEventListener("change", drawPortrait);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const hero = {
      name: name.value.trim().normalize() || suggested,
      heroClass: heroClass.chosen(),
      quest: quest.chosen(),
    };
    profile.settings.update({ lastHero: hero });
    begin.textContent = "Starting…";
    void app.start({ ...hero, seed: foldSeed(seed.value) });
  });
  return form;
}
