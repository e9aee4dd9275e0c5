import type { Point } from "../../grid/point";
import { chance, pick } from "../../grid/random";
import { isBossKind, type MonsterKind } from "../model/content";
import { type Creature, LAST_DEPTH } from "../model/state";
import { addMonster, threatOf } from "../rules/presence";
import { isClimbing, isWild } from "../world/creatures";
import { tilesNear } from "../world/tiles";
import { percentOf } from "../world/world";
import { spans } from "./regions";
import { isUnclaimed, type Site } from "./site";

const ELITE_WORTH = 3;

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

export function isFrontRank({ fighter, tactics, timid }: MonsterKind): boolean {
  return fighter === "melee" && tactics === "brawler" && !timid;
}
