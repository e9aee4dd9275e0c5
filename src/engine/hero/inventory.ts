import { samePoint } from "../../grid/point";
import { type Gear, type ItemKind, lookUp, type Slot, type Trinket } from "../model/content";
import type { Stack } from "../model/state";
import { type FloorItem, TURN } from "../model/state";
import { named } from "../rules/perception";
import { addTo, countOf, putDown, takeFrom } from "../rules/stacks";
import { statOf } from "../rules/traits";
import { findLever } from "../war/battle/preparations";
import { percentOf, removeFrom, type World } from "../world/world";
import { refit } from "./figures";
import { openCoffer } from "./picks";
import { NO_TIME, type Plan } from "./plan";
import { takeRelic } from "./relic";

/** The percentage of its price that a second piece of the same gear is worth. */
const SALVAGE = 15;
export const MOST_SPARES = 2;

function salvage(world: World, kind: ItemKind, count: number): void {
  const gold = count * percentOf(kind.price, SALVAGE);
  world.state.sheet.gold += gold;
  world.events.push({ type: "salvaged", item: named(kind), gold });
}

/** One of each is all that anyone can wear, so spares become gold and the bag needs no sorting. */
function salvageSpares(world: World, gear: Gear): boolean {
  const { sheet } = world.state;
  const spares = countOf(sheet.pack, gear.id) - (sheet.worn[gear.slot] === gear.id ? 0 : 1);
  if (spares === 0) return false;
  takeFrom(sheet.pack, gear.id, spares);
  salvage(world, gear, spares);
  return true;
}

/** One spare too many leaves the cheapest of the others on the floor. */
export function makeRoomFor(world: World, newcomer: Gear): void {
  const { hero, sheet } = world.state;
  const others = sheet.pack
    .map(({ item }) => lookUp(world.content.items, item))
    .filter((kind): kind is Gear => kind.type === "gear" && kind.id !== newcomer.id)
    .sort((a, b) => a.price - b.price);
  const [least] = others;
  // For each empty slot, one piece that could fill it is no spare.
  const slots = new Set([newcomer, ...others].map(({ slot }) => slot));
  const wearable = [...slots].filter((slot) => sheet.worn[slot] === null).length;
  if (!least || others.length - wearable < MOST_SPARES) return;
  takeFrom(sheet.pack, least.id);
  putDown(world, hero, { item: least.id, count: 1 }, true);
  world.events.push({ type: "leftBehind", item: named(least) });
}

export function keepTrinket(world: World, trinket: Trinket): void {
  const { trinkets } = world.state.sheet;
  if (trinkets.includes(trinket.id)) salvage(world, trinket, 1);
  else trinkets.push(trinket.id);
}

export function gainGold({ state }: World, amount: number): void {
  state.sheet.gold += amount;
  state.tally.goldFound += amount;
}

export function receive(world: World, { item, count }: Stack): void {
  const kind = lookUp(world.content.items, item);
  if (kind.type === "lever") {
    // With the battle over, it is worth only its metal.
    if (!findLever(world, kind.preparation ?? ""))
      receive(world, { item: world.content.roles.gold, count: kind.price });
    return;
  }
  if (kind.type === "coffer") {
    openCoffer(world);
    return;
  }
  if (kind.type === "trophy") {
    world.state.sheet.trophies.push(item);
    world.events.push({ type: "trophyTaken", trophy: named(kind) });
    refit(world);
    return;
  }
  if (kind.type === "trinket") {
    world.events.push({ type: "pickedUp", item: named(kind), count });
    keepTrinket(world, kind);
    return;
  }
  if (kind.type === "gold") gainGold(world, count);
  else addTo(world.state.sheet.pack, item, count);
  world.events.push({ type: "pickedUp", item: named(kind), count });
  if (kind.type === "gear" && !salvageSpares(world, kind)) makeRoomFor(world, kind);
}

/** Luck with gold counts only for what is found. Stated pay is paid as stated. */
function pickUp(world: World, item: FloorItem): void {
  const { state, content } = world;
  const luck = item.item === content.roles.gold ? statOf(world, state.hero, "gold") : 0;
  removeFrom(state.level.items, item);
  if (item.item === content.roles.relic) takeRelic(world);
  else receive(world, { item: item.item, count: percentOf(item.count, 100 + luck) });
}

function underfoot({ state }: World): FloorItem[] {
  return state.level.items.filter((item) => samePoint(item, state.hero));
}

/** Takes whatever the hero stands on, except what was put down on purpose. */
export function gather(world: World): void {
  for (const item of underfoot(world)) if (!item.dropped) pickUp(world, item);
}

export function planPickUp(world: World): Plan {
  const items = underfoot(world);
  if (items.length === 0) return { reason: "nothingHere" };
  return () => {
    for (const item of items) pickUp(world, item);
    return NO_TIME;
  };
}

export function planDrop(world: World, item: string): Plan {
  const { hero, sheet } = world.state;
  if (countOf(sheet.pack, item) === 0) return { reason: "notCarried" };
  return () => {
    const count = 1;
    takeFrom(sheet.pack, item, count);
    putDown(world, hero, { item, count }, true);
    world.events.push({ type: "dropped", item: named(lookUp(world.content.items, item)), count });
    return NO_TIME;
  };
}

export function wear(world: World, slot: Slot, item: string | null): void {
  const { sheet } = world.state;
  const before = sheet.worn[slot];
  if (item !== null) takeFrom(sheet.pack, item);
  if (before !== null) addTo(sheet.pack, before);
  sheet.worn[slot] = item;
  refit(world);
}

export function planEquip(world: World, item: string): Plan {
  if (countOf(world.state.sheet.pack, item) === 0) return { reason: "notCarried" };
  const kind = lookUp(world.content.items, item);
  if (kind.type !== "gear") return { reason: "notUsable" };
  return () => {
    wear(world, kind.slot, item);
    world.events.push({ type: "equipped", item: named(kind) });
    return TURN;
  };
}

export function planUnequip(world: World, slot: Slot): Plan {
  const item = world.state.sheet.worn[slot];
  if (item === null) return { reason: "nothingWorn" };
  return () => {
    wear(world, slot, null);
    world.events.push({ type: "unequipped", item: named(lookUp(world.content.items, item)) });
    return TURN;
  };
}

export function planChoose(world: World, item: string | null): Plan {
  const { picks } = world.state.sheet;
  const [pick] = picks;
  const option = pick?.options.find((each) => each.item === item);
  if (!pick || (item !== null && !option)) return { reason: "notOffered" };
  return () => {
    if (option) removeFrom(pick.options, option);
    if (option && pick.left > 1 && pick.options.length > 0) pick.left -= 1;
    else picks.shift();
    if (option) receive(world, option);
    return NO_TIME;
  };
}
