/** A pick of three, from the war, a coffer or a boss. */

import { createRng, shuffled } from "../../grid/random";
import { TileSet } from "../../grid/tile-set";
import { draw, gold } from "../levels/loot";
import { lookUp } from "../model/content";
import type { Reward, Stack } from "../model/state";
import type { PrizeKind } from "../model/war-content";
import { statOf } from "../rules/traits";
import { percentOf, type World } from "../world/world";
import { owns, wornGear } from "./figures";

/** What is picked comes from deeper down than what lies on the floor. */
const DEPTHS_AHEAD = 2;
/** Of the price of what is worn. Dear gear is different rather than better. */
const LEAST_PRICE = 70;
const DRAWS = 6;
const TROPHIES_OFFERED = 3;

/** Nothing twice, nothing that the hero has, and no gear that is far cheaper than what it would replace. */
function isWanted(world: World, { item }: Stack, chosen: readonly Stack[]): boolean {
  const kind = lookUp(world.content.items, item);
  if (owns(world, kind) || chosen.some((other) => other.item === item)) return false;
  const worn = kind.type === "gear" ? wornGear(world, kind.slot) : null;
  return !worn || kind.price > percentOf(worn.price, LEAST_PRICE);
}

export function offerPick(
  world: World,
  from: Reward,
  sorts: PrizeKind["options"],
  serial: number,
  picks = 1,
): void {
  const { sheet, level, setup, hero } = world.state;
  const rng = createRng(setup.seed, "pick", level.depth, from, serial);
  const site = {
    world,
    rng,
    rank: level.depth + DEPTHS_AHEAD,
    reserved: new TileSet(world.state.level),
    sealed: new TileSet(world.state.level),
  };
  const options: Stack[] = [];
  for (const [stated, count] of sorts) {
    // A coffer's weapon is of the kind that the hero fights with.
    const sort = from === "coffer" && stated === "melee" ? hero.fighter : stated;
    const draws = Array.from({ length: DRAWS }, () => draw(site, sort)).flat();
    const fallbacks = [...draw(site, "scroll"), ...gold(site), ...draw(site, "life")];
    const stack = [...draws, ...fallbacks].find((each) => isWanted(world, each, options));
    if (stack)
      options.push({ item: stack.item, count: stack.count * (draws.includes(stack) ? count : 1) });
  }
  sheet.picks.push({
    from,
    options,
    left: Math.min(options.length, picks + statOf(world, hero, "picks")),
  });
}

export function openCoffer(world: World): void {
  const { hero, level } = world.state;
  world.events.push({ type: "pickFound", from: "coffer" });
  offerPick(world, "coffer", world.content.coffer, hero.y * level.width + hero.x);
}

export function offerTrophies(world: World): void {
  const { hero, level, setup, sheet } = world.state;
  const waiting = sheet.picks.flatMap(({ options }) => options.map(({ item }) => item));
  const open = [...world.content.items.values()].filter(
    ({ type, id }) => type === "trophy" && !sheet.trophies.includes(id) && !waiting.includes(id),
  );
  const options = shuffled(createRng(setup.seed, "trophies", level.depth), open)
    .slice(0, TROPHIES_OFFERED)
    .map(({ id }) => ({ item: id, count: 1 }));
  if (options.length === 0) return;
  sheet.picks.push({ from: "boss", options, left: 1 + statOf(world, hero, "picks") });
  world.events.push({ type: "pickFound", from: "boss" });
}
