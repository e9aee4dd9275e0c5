import type { Point } from "../../grid/point";
import { chance, pick } from "../../grid/random";
import { isBossKind, type MonsterKind } from "../model/content";
import type { Mind } from "../model/state";
import { ASLEEP, type Creature, GUARDING, LAST_DEPTH } from "../model/state";
import { addMonster, threatOf } from "../rules/presence";
import { isClimbing, isWild, kindOf } from "../world/creatures";
import { tilesNear } from "../world/tiles";
import { percentOf } from "../world/world";
import { isNearSite } from "./field";
import { treasure } from "./loot";
import { spans } from "./regions";
import {
  canBeWalkedRound,
  forArea,
  isOutOfSightOf,
  isUnclaimed,
  openSpots,
  type Site,
} from "./site";

/** The wild keeps this far from the camps and the field, unless it is lured. */
const BERTH_TILES = 2;
const ELITE_WORTH = 3;
const WANDERING: Mind = { kind: "wandering", from: null };
const MINDS = [ASLEEP, ASLEEP, GUARDING, GUARDING, WANDERING];

/** In the endless depths, anything from any region. */
function natives(site: Site, accepts: (kind: MonsterKind) => boolean): MonsterKind[] {
  return [...site.world.content.monsters.values()].filter(
    (kind) =>
      kind.depths !== null &&
      (site.rank > LAST_DEPTH || spans(kind.depths, site.rank)) &&
      accepts(kind),
  );
}

type Accepts = (kind: MonsterKind) => boolean;

export function wildKind(site: Site, accepts: Accepts = () => true): MonsterKind | undefined {
  return pick(
    site.rng,
    natives(site, (kind) => isWild(site.world, kind) && accepts(kind)),
  );
}

export function memberKind(
  site: Site,
  faction: string,
  accepts: Accepts = () => true,
): MonsterKind | undefined {
  const members = natives(site, (kind) => kind.faction === faction);
  return pick(site.rng, members.filter(accepts)) ?? pick(site.rng, members);
}

function crossbreedFor(site: Site, kind: MonsterKind): string | null {
  const likelihood = Math.min(80, 8 * (site.rank - LAST_DEPTH));
  if (likelihood <= 0 || isBossKind(kind) || !chance(site.rng, likelihood)) return null;
  const others = natives(site, (other) => other !== kind && other.abilities.length > 0);
  return pick(site.rng, others)?.id ?? null;
}

export function settleMonster(
  site: Site,
  kind: MonsterKind,
  at: Point,
  details: Partial<Creature>,
): Creature {
  const { wildWorth, memberWorth } = site.world.content.tuning.monsters;
  const worth = threatOf(kind) * (site.rank + 1) * (details.elite ? ELITE_WORTH : 1);
  const monster = addMonster(site.world, kind, at, {
    rank: site.rank,
    worth: isClimbing(site.world.state)
      ? 0
      : percentOf(worth, isWild(site.world, kind) ? wildWorth : memberWorth),
    crossbreed: crossbreedFor(site, kind),
    ...details,
  });
  if (kind.disguise !== null) monster.mind = { kind: "disguised" };
  return monster;
}

export function settleGroup(
  site: Site,
  kinds: readonly MonsterKind[],
  near: Point,
  details: Partial<Creature>,
): Creature[] {
  const { world } = site;
  const group = world.state.nextId;
  const spots = tilesNear(world, near, kinds.length, (point) => isUnclaimed(site, point));
  return kinds.flatMap((kind, index) => {
    const spot = spots[index];
    return spot ? settleMonster(site, kind, spot, { group, ...details }) : [];
  });
}

export const packOf = (kind: MonsterKind | undefined): MonsterKind[] =>
  kind ? Array.from({ length: kind.pack }, () => kind) : [];

function threatOn({ world }: Site): number {
  const kinds = world.state.level.monsters.map((monster) => kindOf(world, monster));
  return kinds.filter((kind) => !isBossKind(kind)).reduce((sum, kind) => sum + threatOf(kind), 0);
}

/** Places for monsters: out of sight of the entrance, unless the level is too small for that. */
export function lurkingSpots(site: Site, entrance: Point): Point[] {
  const spots = openSpots(site).filter(
    (spot) => !isNearSite(site.world.state.level, spot, BERTH_TILES),
  );
  const hidden = spots.filter((spot) => isOutOfSightOf(entrance, spot));
  return hidden.length * 4 > spots.length ? hidden : spots;
}

export function populate(site: Site): void {
  const { rng, rank } = site;
  const { threat, threatPerDepth, eliteChance } = site.world.content.tuning.monsters;
  const spots = lurkingSpots(site, site.world.state.level.up);
  const budget =
    threatOn(site) / 2 + forArea(site, threat + threatPerDepth * Math.min(rank, 2 * LAST_DEPTH));

  const champion = wildKind(site);
  const [lair] = spots;
  if (rank > 1 && champion?.disguise === null && lair && chance(rng, eliteChance)) {
    settleGroup(site, [champion], lair, { elite: true, mind: ASLEEP, loot: treasure(site) });
  }
  for (const spot of spots.slice(1)) {
    if (threatOn(site) >= budget) break;
    const kinds = packOf(wildKind(site));
    // Something that passes for a prop must not stand where no prop would.
    if (kinds[0]?.disguise && !(isUnclaimed(site, spot) && canBeWalkedRound(site, spot))) continue;
    const mind = pick(rng, MINDS) ?? ASLEEP;
    settleGroup(site, kinds, spot, {
      mind: mind === WANDERING && kinds.length > 1 ? GUARDING : mind,
    });
  }
}
