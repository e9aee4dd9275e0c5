/** The rules that the ordeals add. Each does nothing unless the run's tuning names it. */

import { pointOf, stepsBetween } from "../../grid/point";
import type { Refusal } from "../model/commands";
import { lookUp } from "../model/content";
import { TRACKING, TURN } from "../model/state";
import type { Ordeal } from "../model/tuning";
import { isWild, kindOf } from "../world/creatures";
import type { World } from "../world/world";
import { SEARCH_TURNS } from "./alarm";
import { sideOf } from "./allegiance";

const PURSUIT_TURNS = 50;

function holds({ content }: World, ordeal: Ordeal): boolean {
  return content.tuning.ordeals.includes(ordeal);
}

/** At the start of a clash. What has not been cleared by then must be fought along with an army. */
export function raiseDin(world: World): void {
  if (!holds(world, "din")) return;
  const { hero, level } = world.state;
  for (const monster of level.monsters) {
    const isFree = monster.duty.kind === "none" && monster.mind.kind !== "disguised";
    if (!isWild(world, kindOf(world, monster)) || !isFree || sideOf(world, monster) !== "foe")
      continue;
    monster.mind = { kind: "searching", at: pointOf(hero), turnsLeft: SEARCH_TURNS };
    monster.duty = TRACKING;
  }
  world.events.push({ type: "dinRaised" });
}

/** When a front is decided. There is time for the stairs and one errand, not for the whole level. */
export function wakePursuer(world: World): void {
  if (!holds(world, "pursuit")) return;
  const { state, content } = world;
  const { id, name } = lookUp(content.monsters, content.roles.pursuer);
  state.level.arrivals.push({ at: state.clock + PURSUIT_TURNS * TURN, monsters: [id] });
  world.events.push({ type: "pursuerWoke", name, turns: PURSUIT_TURNS });
}

export function whyNotDrink(world: World): Refusal | null {
  if (!holds(world, "harrying")) return null;
  const { hero, level } = world.state;
  const isHarried = level.monsters.some(
    (monster) => stepsBetween(hero, monster) === 1 && sideOf(world, monster) === "foe",
  );
  return isHarried ? { reason: "harried" } : null;
}
