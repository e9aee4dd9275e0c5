/** The war's wages: gold, experience, and one pick of three. */

import { createRng } from "../../grid/random";
import { wornGear } from "../hero/figures";
import { gainGold, receive } from "../hero/inventory";
import type { Plan } from "../hero/plan";
import { NO_TIME } from "../hero/plan";
import { canEnchant, gainExperience, upgradeOf } from "../hero/progress";
import { draw, gold } from "../levels/loot";
import { lookUp } from "../model/content";
import type { Reward, Stack } from "../model/state";
import type { PrizeKind } from "../model/war-content";
import { countOf } from "../rules/stacks";
import { statOf } from "../rules/traits";
import type { World } from "../world/world";
import { removeFrom } from "../world/world";

/** What the war pays comes from deeper down than what lies on the floor. */
const DEPTHS_AHEAD = 2;
const DRAWS = 6;

export function forDepth({ state }: World, amount: number): number {
  return amount * (state.level.depth + 1);
}

/** Nothing twice, nothing that the hero cannot use, and no gear that is cheaper than what it would replace. */
function isWanted(world: World, { item }: Stack, chosen: readonly Stack[]): boolean {
  const { sheet } = world.state;
  const kind = lookUp(world.content.items, item);
  const upgrade = upgradeOf(kind);
  if (chosen.some((other) => other.item === item)) return false;
  if (kind.type !== "gear") return upgrade === null || canEnchant(world, upgrade);
  const worn = wornGear(world, kind.slot);
  return countOf(sheet.pack, item) === 0 && worn !== kind && kind.price > (worn?.price ?? 0);
}

function offerPick(world: World, from: Reward, sorts: PrizeKind["options"], serial: number): void {
  const { sheet, level, setup, hero } = world.state;
  const rng = createRng(setup.seed, "pick", level.depth, from, serial);
  const site = {
    world,
    rng,
    rank: level.depth + DEPTHS_AHEAD,
    reserved: new Set<number>(),
    sealed: new Set<number>(),
  };
  const options: Stack[] = [];
  for (const [sort, count] of sorts) {
    const draws = Array.from({ length: DRAWS }, () => draw(site, sort)).flat();
    const fallbacks = [...gold(site), ...draw(site, "life"), ...draw(site, "scroll")];
    const stack = [...draws, ...fallbacks].find((each) => isWanted(world, each, options));
    if (stack)
      options.push({ item: stack.item, count: stack.count * (draws.includes(stack) ? count : 1) });
  }
  sheet.picks.push({ from, options, left: 1 + statOf(world, hero, "picks") });
}

export interface Wages {
  readonly gold: number;
  readonly experience: number;
  readonly picks: readonly PrizeKind["options"][];
}

export function pay(world: World, from: Reward | "feud", wages: Wages): void {
  const { gold, experience, picks } = wages;
  gainGold(world, gold);
  world.events.push({ type: "paid", from, gold, experience, picks: picks.length });
  world.state.tally.slaying += experience;
  gainExperience(world, experience);
  if (from === "feud") return;
  const serial = world.state.war.history.length;
  for (const [index, sorts] of picks.entries()) offerPick(world, from, sorts, serial + index);
}

export function planChoose(world: World, item: string): Plan {
  const { picks } = world.state.sheet;
  const [pick] = picks;
  const option = pick?.options.find((each) => each.item === item);
  if (!pick || !option) return { reason: "notOffered" };
  return () => {
    removeFrom(pick.options, option);
    if (pick.left > 1 && pick.options.length > 0) pick.left -= 1;
    else picks.shift();
    receive(world, option);
    return NO_TIME;
  };
}
