import type { GameEvent, View } from "../../../engine";
import { describeEvents, type LogLine, lineText } from "../../../log";
import { createMapView } from "../../../render";
import { addToLog } from "../../../run";
import type { Settings } from "../../../saves";
import { createBar, el, fill, setText } from "../../kit";
import { figure } from "../labels";

const LINES_SHOWN = 4;

export interface Stage {
  readonly element: HTMLElement;
  /** Shows the view after some commands, given the events of each. A jump starts the log afresh. */
  show(view: View, story: readonly (readonly GameEvent[])[], how: "play" | "jump"): void;
}

/** The map, the hero's figures and the log, as the player saw them. */
export function createStage({ zoom, theme }: Settings, signal: AbortSignal): Stage {
  const screen = el("div", { role: "img", "aria-label": "The map" });
  const reducedMotion = document.documentElement.dataset.motion === "reduced";
  const map = createMapView(screen, { zoom, reducedMotion, highContrast: theme === "contrast" });
  signal.addEventListener("abort", () => map.destroy());
  const [health, mana] = [createBar("Health", "health"), createBar("Mana", "mana")];
  const where = el("p", { class: "replay-where" });
  const lines = el("ol", { class: "log plain" });
  let log: LogLine[] = [];

  const status = el("div", { class: "replay-status" }, where, health.element, mana.element);
  return {
    element: el("div", { class: "replay-stage" }, status, screen, lines),
    show(view, story, how) {
      if (how === "jump") log = [];
      for (const events of story) addToLog(log, describeEvents(events));
      map.draw(view, how === "play" ? story.at(-1) : []);
      health.set(view.hero.health, view.hero.maxHealth);
      mana.set(view.hero.mana, view.hero.maxMana);
      setText(where, `Depth ${view.depth}, turn ${figure(view.turn)}`);
      const shown = log.slice(-LINES_SHOWN);
      fill(
        lines,
        shown.map((line) => el("li", { class: line.tone }, lineText(line))),
      );
    },
  };
}
