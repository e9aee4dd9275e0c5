import type { Point } from "../../grid/point";
import { between, chance, pick } from "../../grid/random";
import type { ItemKind, Want } from "../model/content";
import { LAST_DEPTH, type Stack } from "../model/state";
import { addTo, putDown } from "../rules/stacks";
import { spans } from "./regions";
import type { Site } from "./site";

const MISSILES_IN_A_BUNDLE = 3;
const GEAR_BY_TURNS: readonly (readonly Want[])[] = [["armour"], ["trinket"], ["melee", "ranged"]];

function sortOf(kind: ItemKind): Want | null {
  if (kind.type === "consumable") return kind.group;
  if (kind.type !== "gear") return null;
  return kind.slot === "weapon" ? (kind.weapon?.fighter ?? null) : kind.slot;
}

/** One of a sort, drawn at random from those that belong at this depth. */
export function draw(site: Site, ...sorts: readonly Want[]): Stack[] {
  const sort = pick(site.rng, sorts);
  if (sort === "gold") return gold(site);
  if (sort === "weaponUpgrade" || sort === "armourUpgrade")
    return [{ item: site.world.content.roles[sort], count: 1 }];
  const depth = Math.min(site.rank, LAST_DEPTH);
  const kinds = [...site.world.content.items.values()].filter(
    (kind) => sortOf(kind) === sort && spans(kind.depths, depth),
  );
  // Gear is the deeper of two draws, so that what is found is seldom what was found before.
  const [first, second] = [pick(site.rng, kinds), pick(site.rng, kinds)];
  const isDeeper = second?.type === "gear" && (second.depths?.[0] ?? 0) > (first?.depths?.[0] ?? 0);
  const kind = isDeeper ? second : first;
  return kind ? [{ item: kind.id, count: sort === "missile" ? MISSILES_IN_A_BUNDLE : 1 }] : [];
}

export function gold(site: Site): Stack[] {
  const count = between(site.rng, 10, 22) + 3 * Math.min(site.rank, LAST_DEPTH);
  return [{ item: site.world.content.roles.gold, count }];
}

export function treasure(site: Site): Stack[] {
  return draw(site, "melee", "ranged", "armour", "trinket", "trinket", "scroll", "life");
}

export function oddment(site: Site): Stack[] {
  return chance(site.rng, 70) ? gold(site) : draw(site, "mana", "fire", "poison", "missile");
}

export function wares(site: Site): Stack[] {
  const stock: Stack[] = [];
  const drawn = [
    ...draw(site, "life"),
    ...draw(site, "mana"),
    ...draw(site, "fire", "poison"),
    ...draw(site, "scroll"),
    ...draw(site, "melee", "ranged"),
    ...draw(site, "armour", "trinket"),
  ];
  for (const { item } of drawn) addTo(stock, item);
  return stock;
}

/**
 * The same share on every level of every seed; only which item of each sort is left to chance.
 * Where there is a front, gear and upgrades are its wages and do not lie about.
 */
export function fairShare(site: Site): Stack[] {
  const gear = GEAR_BY_TURNS[site.rank % GEAR_BY_TURNS.length] ?? [];
  const upgrade = site.rank % 2 === 0 ? "weaponUpgrade" : "armourUpgrade";
  const lasting: readonly Want[] = site.world.state.level.field ? [] : [...gear, upgrade];
  return [
    ...draw(site, "life"),
    ...draw(site, "mana"),
    ...draw(site, "fire", "poison", "scroll", "missile"),
    ...lasting.flatMap((sort) => draw(site, sort)),
    ...gold(site),
  ];
}

export function scatter(site: Site, stacks: readonly Stack[], spots: readonly Point[]): void {
  for (const [index, stack] of stacks.entries()) {
    const spot = spots[index % spots.length];
    if (spot) putDown(site.world, spot, stack);
  }
}
