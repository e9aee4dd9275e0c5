import { BATTLE_SCORING, lifelinesText } from "../../../log";
import type { LiveRun } from "../../../run";
import { type Champion, listHall, ownEntries } from "../../../saves";
import { el, moveFocus } from "../../kit";
import type { App } from "../app";
import { difficultyName, nextHarder } from "../difficulty";
import { allegiancesOf, fateOf } from "../hall/fate";
import { scoreTable } from "../hall/figures";
import { tale } from "../hall/tale";
import { figure, heroLabel, turnsLabel } from "../hero";
import { parOf } from "../par";
import { CROWN, GRAVE, paint } from "./art";
import { endingChoices } from "./choices";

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

/** What the score is worth. */
function worth(app: App, run: LiveRun, champion: Champion): string {
  if (champion.practice) return "This was practice, and counts for nothing.";
  return champion.quest === "battle"
    ? BATTLE_SCORING
    : standing(app, run, champion) + opened(champion);
}

function againstPar({ view }: LiveRun, { score: { total } }: Champion): HTMLElement {
  const line = el("p", {}, `${figure(total)} points`);
  void parOf(view.setup).then((par) => {
    if (par)
      line.append(
        `, ${total > par.score ? "which beats" : "against"} a par of ${figure(par.score)}`,
      );
  });
  return line;
}

function headline({ won, ended, quest }: Champion, isDead: boolean): string {
  if (isDead) return "You have died";
  if (!won) return "Defeat";
  return ended && quest !== "battle" ? "Retired in victory" : "Victory";
}

/** Fills the place of the map. */
export function showEnding(app: App, run: LiveRun, place: HTMLElement): void {
  const { champion } = run;
  const isDead = run.view.phase === "dead";
  const isLoss = isDead || !champion.won;
  const about = { tabindex: -1, "aria-describedby": "ending-fate" };
  const heading = el("h2", about, headline(champion, isDead));
  const career = [`level ${champion.level}`, allegiancesOf(champion), turnsLabel(champion.turns)];
  const story = el(
    "div",
    { class: "ending-story" },
    (isDead || !isLoss) && paint(isDead ? GRAVE : CROWN),
    heading,
    el("p", { id: "ending-fate" }, fateOf(champion)),
    champion.quest === "battle" && againstPar(run, champion),
    isDead && el("p", { class: "lifelines" }, lifelinesText(run.view)),
    el("p", { class: "muted" }, heroLabel(champion), `, ${career.join(", ")}.`),
  );
  const rank = el("p", { class: "small-print" }, worth(app, run, champion));
  const buttons = el("div", { class: "ending-choices" }, endingChoices(app, run, champion));
  buttons.addEventListener("keydown", (event) => moveFocus(buttons, event));
  place.replaceChildren(
    el(
      "div",
      { class: isLoss ? "ending dead" : "ending won" },
      story,
      tale(champion),
      el("div", { class: "ending-score" }, scoreTable(champion), rank),
      buttons,
    ),
  );
  // On the heading, not a button, so that a key pressed for the fight does not choose anything.
  // Enter goes on to the chief choice.

  heading.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    buttons.querySelector<HTMLElement>(".primary")?.focus();
  });
  heading.focus({ preventScroll: true });
}
