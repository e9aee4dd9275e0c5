import type { Difficulty } from "../../../engine";
import { lifelinesText } from "../../../log";
import type { LiveRun } from "../../../run";
import { type Champion, listHall, ownEntries } from "../../../saves";
import { button, type Child, confirmFirst, el, moveFocus } from "../../kit";
import type { App } from "../app";
import { difficultyName, nextHarder } from "../difficulty";
import { allegiancesOf, fateOf } from "../hall/fate";
import { scoreTable } from "../hall/figures";
import { openRecap } from "../hall/open-recap";
import { tale } from "../hall/tale";
import { heroLabel, turnsLabel } from "../hero";
import { openPanel } from "../screens";
import { CROWN, GRAVE, paint } from "./art";

/** A death this high up suggests that the gentle game would teach more. */
const EARLY_DEPTH = 4;

/** Another run in one press: the same kind, and an easier or harder one where that fits. */
function nextRuns(app: App, champion: Champion): Child {
  const { name, heroClass, quest, won, deepest } = champion;
  const offer = (label: string, difficulty: Difficulty, isFirst = false): HTMLElement => {
    const hero = { name, heroClass, quest, difficulty };
    const start = (): void => {
      app.saves.settings.update({ lastHero: hero });
      void app.start({ ...hero, seed: "" });
    };
    return button(label, start, { class: isFirst && "primary" });
  };
  const harder = won && nextHarder(champion.difficulty);
  if (harder) return offer(`Try ${difficultyName(harder)}`, harder, true);
  const isStruggling = !won && deepest <= EARLY_DEPTH && champion.difficulty === "normal";
  return [
    offer("Play again", champion.difficulty, true),
    isStruggling && offer(`Try ${difficultyName("gentle")}`, "gentle"),
  ];
}

function choices(app: App, run: LiveRun, champion: Champion): Child {
  const retire = (): void =>
    confirmFirst({
      title: "End the run here?",
      text: "Your win stands either way. A retired hero cannot go deeper.",
      confirm: "End the run",
      onConfirm: () => run.send({ type: "retire" }),
    });
  const goingOn = [
    button("Go deeper", () => run.send({ type: "descend" }), { class: "primary" }),
    button("Retire", retire),
  ];
  return [
    champion.ended ? nextRuns(app, champion) : goingOn,
    button("New game", () => openPanel(app, "new-game")),
    button("Recap", () => openRecap(app, run.id)),
    button("Main menu", () => app.router.reset()),
  ];
}

function opened({ won, difficulty }: Champion): string {
  const harder = won && difficulty !== "gentle" && nextHarder(difficulty);
  return harder ? ` ${difficultyName(harder)} is open.` : "";
}

function standing(app: App, run: LiveRun, { won, ended }: Champion): string {
  const hall = ownEntries(listHall(app.saves.records));
  const rank = hall.findIndex(({ id }) => id === run.id) + 1;
  const among = hall.length > 1 ? `Number ${rank} of ${hall.length} in` : "The first to enter";
  const place = rank > 0 ? `${among} your hall of champions.` : "";
  if (!ended) return `${place} The win stands, even if you die deeper down.`;
  return won && run.view.phase === "dead" ? `${place} The win still stands.` : place;
}

/** Fills the place of the map. */
export function showEnding(app: App, run: LiveRun, place: HTMLElement): void {
  const { champion } = run;
  const isDead = run.view.phase === "dead";
  const triumph = champion.ended ? "Retired in victory" : "Victory";
  const about = { tabindex: -1, "aria-describedby": "ending-fate" };
  const heading = el("h2", about, isDead ? "You have died" : triumph);
  const career = [`level ${champion.level}`, allegiancesOf(champion), turnsLabel(champion.turns)];
  const story = el(
    "div",
    { class: "ending-story" },
    paint(isDead ? GRAVE : CROWN),
    heading,
    el("p", { id: "ending-fate" }, fateOf(champion)),
    isDead && el("p", { class: "lifelines" }, lifelinesText(run.view)),
    el("p", { class: "muted" }, heroLabel(champion), `, ${career.join(", ")}.`),
  );
  const rank = el("p", { class: "small-print" }, standing(app, run, champion), opened(champion));
  const buttons = el("div", { class: "ending-choices" }, choices(app, run, champion));
  buttons.addEventListener("keydown", (event) => moveFocus(buttons, event));
  place.replaceChildren(
    el(
      "div",
      { class: isDead ? "ending dead" : "ending won" },
      story,
      tale(champion),
      el("div", { class: "ending-score" }, scoreTable(champion), rank),
      buttons,
    ),
  );
  // On the heading, not a button, so that a key pressed for the fight does not choose anything.
  // Enter, like Tab, goes on to the choices.
  heading.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    buttons.querySelector("button")?.focus();
  });
  heading.focus({ preventScroll: true });
}
