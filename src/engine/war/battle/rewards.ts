/** The war's wages: gold, experience, and one pick of three. */

import { gainGold } from "../../hero/inventory";
import { offerPick } from "../../hero/picks";
import { gainExperience } from "../../hero/progress";
import type { Wage } from "../../model/state";
import type { PrizeKind } from "../../model/war-content";
import type { World } from "../../world/world";
import { historyOf } from "../campaign/standing";

export function forDepth({ state }: World, amount: number): number {
  return amount * (state.level.depth + 1);
}

export interface Wages {
  readonly gold: number;
  readonly experience: number;
  readonly picks: readonly PrizeKind["options"][];
}

export function pay(world: World, from: Wage | "feud" | "defeat", wages: Wages): void {
  const { gold, experience, picks } = wages;
  gainGold(world, gold);
  world.events.push({ type: "paid", from, gold, experience, picks: picks.length });
  world.state.tally.slaying += experience;
  gainExperience(world, experience);
  if (from === "feud" || from === "defeat") return;
  const serial = historyOf(world).length;
  for (const [index, sorts] of picks.entries()) offerPick(world, from, sorts, serial + index);
}
