/** The road to the forge: who would hold it today, and who would storm it. */

import { lookUp } from "../../model/content";
import type { Forge } from "../../model/events";
import { LAST_DEPTH } from "../../model/state";
import type { FrontKind } from "../../model/war-content";
import type { World } from "../../world/world";
import { byStrength, factionNamed, fortuneOf } from "./standing";

/** The last fronts before the forge move twice the strength, so that they can still change who meets there. */
const DECISIVE_DEPTH = 8;

export function stakesAt(depth: number): number {
  return depth >= DECISIVE_DEPTH ? 2 : 1;
}

/** The kinds of front that a faction has won, each of which has a holding. */
export function frontsWonBy(world: World, faction: string): FrontKind[] {
  const holdings = world.state.campaign?.holdings ?? [];
  return holdings
    .filter((each) => each.faction === faction && each.front !== null)
    .map(({ front }) => lookUp(world.content.fronts, front ?? ""));
}

/** The strongest holds the forge, and of equals the one with more holdings. If nobody leads, King Anvil still has it. */
export function forgeToday(world: World): Forge {
  const holdings = world.state.campaign?.holdings ?? [];
  const [first, second] = byStrength(world)
    .map(({ id, strength }) => {
      const held = holdings.filter(({ faction, front }) => faction === id && front !== null);
      return { id, rank: 100 * strength + held.length };
    })
    .sort((a, b) => b.rank - a.rank);
  if (!first || !second || first.rank === second.rank) return { holder: null, stormer: null };
  return { holder: factionNamed(world, first.id), stormer: factionNamed(world, second.id) };
}

/** A leader who is running away with the war drives the others together against it. */
export function coalitionAgainst(world: World): string | null {
  const leader = forgeToday(world).holder?.id;
  return leader && fortuneOf(world, leader) === "ascendant" ? leader : null;
}

function pairOf(world: World): string {
  const { holder, stormer } = forgeToday(world);
  return `${holder?.id} ${stormer?.id}`;
}

/** Once the hero is in the forge, the question is settled. */
export function isSameForge(world: World, other: World): boolean {
  return world.state.tally.deepest >= LAST_DEPTH || pairOf(world) === pairOf(other);
}

/** Notes who would meet at the forge, and returns what reports any change since. */
export function watchForge(world: World): () => void {
  const before = world.state.tally.deepest < LAST_DEPTH && pairOf(world);
  return () => {
    if (before && before !== pairOf(world))
      world.events.push({ type: "forgeChanged", ...forgeToday(world) });
  };
}
