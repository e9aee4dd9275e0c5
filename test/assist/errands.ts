import { expect } from "vitest";
import { boldLeg, hazardAt, startErrand } from "../../src/assist";
import { localEntry, startGame } from "../../src/bot";
import { stepFrom } from "../../src/grid/point";
import { observe, step } from "../engine/game";
import { content } from "../engine/stage";

/** Carries an errand out as the page does, checking that no step enters a known hazard. */
export function runErrand(state, errand) {
  let view = observe(state, content);
  let events = [];
  const automation = startErrand(errand, view);
  for (let steps = 0; ; steps++) {
    const { command, stop } = automation.next(view, events);
    if (stop) return { stop, steps };
    if (command.type === "move" && hazardAt(view, stepFrom(view.hero, command.direction))) {
      throw new Error("Automation stepped into a known hazard");
    }
    ({ events } = step(state, command, content));
    if (!events) throw new Error("Automation sent a command that was refused");
    view = observe(state, content);
  }
}

const ENDINGS = ["atStairs", "wayBlocked"];

/** Presses explore until it leads no further. A foe that stops it is taken off the map, and a battle is waited out. */
export function expectExploreToEnd(number) {
  const state = startGame(
    { seed: `explore-${number}`, heroClass: "fighter", quest: "descent" },
    content,
  );
  state.tally.deepest = number % 10;
  state.phase = "needsLayout";
  step(state, localEntry(state, content), content);
  const { level } = state;
  let reason = "";
  for (let presses = 0; presses < 100 && !ENDINGS.includes(reason); presses++) {
    ({ reason } = runErrand(state, { kind: "explore" }).stop);
    expect(["tooLong", "circling"]).not.toContain(reason);
    const foes = observe(state, content).creatures.filter(({ side }) => side === "foe");
    level.monsters = level.monsters.filter((monster) => !foes.some(({ id }) => id === monster.id));
    state.hero.health = 1000;
    if (reason === "atField" && !step(state, { type: "signal" }, content).ok)
      step(state, { type: "wait" }, content);
    if (reason === "wayBlocked" && foes.length > 0) reason = "";
    // Fire, gas and announced attacks pass, so a player would wait and press again.
    if (
      reason === "wayBlocked" &&
      (level.clouds.length > 0 || level.monsters.some(({ windup }) => windup))
    ) {
      step(state, { type: "wait" }, content);
      reason = "";
    }
  }
  expect(ENDINGS).toContain(reason);
  expect(state.phase).toBe("playing");
  const view = observe(state, content);
  // Generation never blocks the way to the stairs, but a spider can spin a web across it.
  const route = boldLeg(view, "heed").route;
  const meetsWeb = route.some((point) => hazardAt(view, point)?.kind === "web");
  expect(reason === "atStairs" || meetsWeb).toBe(true);
  return reason;
}
