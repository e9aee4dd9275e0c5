/** The war's wages: gold and experience. */

import { gainGold } from "../../hero/inventory";
import { gainExperience } from "../../hero/progress";
import type { Wage } from "../../model/events";
import type { World } from "../../world/world";

export interface Wages {
  readonly gold: number;
  readonly experience: number;
}

/** With no campaign behind a battle, there is nobody to pay them. */
export function pay(world: World, from: Wage, { gold, experience }: Wages): void {
  if (!world.state.campaign) return;
  gainGold(world, gold);
  world.events.push({ type: "paid", from, gold, experience });
  world.state.tally.slaying += experience;
  gainExperience(world, experience);
}
