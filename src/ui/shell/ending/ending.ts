import type { LiveRun } from "../../../run";
import { type Champion, listHall, ownEntries } from "../../../saves";
import { button, type Child, el, moveFocus } from "../../kit";
import type { App } from "../app";
import { allegiancesOf, fateOf } from "../hall/fate";
import { scoreTable } from "../hall/figures";
import { openRecap } from "../hall/recap";
import { tale } from "../hall/tale";
import { heroLabel, turnsLabel } from "../hero";
import { openPanel } from "../screens";
import { CROWN, GRAVE, paint } from "./art";

function choices(app: App, run: LiveRun, champion: Champion): Child {
  const mayGoOn = !champion.ended;
  return [
    mayGoOn && button("Go deeper", () => run.send({ type: "descend" }), { class: "primary" }),
    mayGoOn && button("Retire", () => run.send({ type: "retire" })),
    button("New game", () => openPanel(app, "new-game"), { class: !mayGoOn && "primary" }),
    button("Recap", () => openRecap(app, run.id)),
    button("Main menu", () => app.router.reset()),
  ];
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
    el("p", { class: "muted" }, heroLabel(champion), `, ${career.join(", ")}.`),
  );
  const rank = el("p", { class: "small-print" }, standing(app, run, champion));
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
