import type { Point } from "../../grid/point";
import { between, chance, pick } from "../../grid/random";
import type { ItemKind, Want } from "../model/content";
import { LAST_DEPTH, type Stack } from "../model/state";
import { addTo, putDown } from "../rules/stacks";
import { spans } from "./regions";
import type { Site } from "./site";

/** Deeper than this, a level with a front has life potions only to sell or to win. */
const LAST_FREE_CURE = 4;
const MISSILES_IN_A_BUNDLE = 3;

function sortOf(kind: ItemKind): Want | null {
  if (kind.type === "consumable") return kind.group;
  if (kind.type === "trinket") return kind.type;
  if (kind.type !== "gear") return null;
  return kind.slot === "weapon" ? (kind.weapon?.fighter ?? null) : kind.slot;
}

/** One of a sort, drawn at random from those that belong at this depth. */
export function draw(site: Site, ...sorts: readonly Want[]): Stack[] {
  const sort = pick(site.rng, sorts);
  if (sort === "gold") return gold(site);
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
  const count = between(site.rng, 6, 14);
  return [{ item: site.world.content.roles.gold, count }];
}

/** A coffer, which opens into a pick of three. */
export function treasure(site: Site): Stack[] {
  return [{ item: site.world.content.roles.coffer, count: 1 }];
}

export function oddment(site: Site): Stack[] {
  return chance(site.rng, 85) ? gold(site) : draw(site, "mana", "fire", "poison", "missile");
}

/** There is always more than the hero can pay for. */
export function wares(site: Site): Stack[] {
  const stock: Stack[] = [];
  const drawn = [
    ...draw(site, "life"),
    ...draw(site, "mana"),
    ...draw(site, "fire", "poison"),
    ...draw(site, "scroll"),
    ...draw(site, "scroll"),
    ...draw(site, "melee", "ranged", "armour", "trinket"),
  ];
  for (const { item } of drawn) addTo(stock, item);
  return stock;
}

/**
 * The same share on every level of every seed; only which item of each sort is left to chance.
 * Gear never lies about.
 */
export function supplies(site: Site): Stack[] {
  const isEven = site.rank % 2 === 0;
  const hasFront = site.world.state.level.field !== null;
  return [
    ...gold(site),
    ...(hasFront && site.rank > LAST_FREE_CURE ? [] : draw(site, "life")),
    ...(isEven || site.rank === 1 ? draw(site, "mana") : []),
    ...(isEven ? [] : draw(site, "fire", "poison", "scroll", "missile")),
  ];
}

/** What the fight off the way is worth. */
export function detourPrize(site: Site): Stack[] {
  return site.rank % 2 === 0 ? treasure(site) : [...draw(site, "scroll"), ...gold(site)];
}

export function scatter(site: Site, stacks: readonly Stack[], spots: readonly Point[]): void {
  for (const [index, stack] of stacks.entries()) {
    const spot = spots[index % spots.length];
    if (spot) putDown(site.world, spot, stack);
  }
}
