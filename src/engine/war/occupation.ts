/** What the war lays over a level when the hero arrives, and clears away when the hero leaves. */

import type { Point } from "../../grid/point";
import { samePoint } from "../../grid/point";
import { pick } from "../../grid/random";
import { chart } from "../hero/knowledge";
import { nextDepth } from "../levels/base";
import { siteTiles, wayToField } from "../levels/field";
import { lurkingSpots } from "../levels/residents";
import type { Site } from "../levels/site";
import { siteFor } from "../levels/site";
import { lookUp } from "../model/content";
import { isClimbing } from "../world/creatures";
import type { World } from "../world/world";
import { quietLevel } from "./beginning";
import { breakContract } from "./contracts";
import { holdsCaptive } from "./deeds";
import { sendNemesis } from "./forge";
import { startFeud } from "./ledger";
import { muster, postGuards } from "./muster";
import { abandonFront, settlePassedUp } from "./outcome";
import { announceFront } from "./sides";
import type { Sign } from "./signs";
import { signsFor } from "./signs";
import { ASCENDANT, byStrength, HERO_PARTY, isFriend, openFront, strengthOf } from "./standing";
import { postToll } from "./toll";
import { reportAll } from "./witnesses";

const FIRST_PATROL = 2;
const PATROL = 2;

/** The front behind the staircase that the hero has taken, and the one passed up. */
export interface Choice {
  readonly taken: Sign | undefined;
  readonly passedUp: Sign | undefined;
}

/** What taking the stairs costs: every witness speaks, and an open contract is broken. */
export function settleAccounts(world: World): void {
  const front = openFront(world);
  reportAll(world);
  if (front) breakContract(world, front, "deserted");
}

/** Reads the signs before anything is settled, so that the hero gets what they said. */
export function leaveLevel(world: World): Choice {
  const { hero, level, war } = world.state;
  const signs = isClimbing(world.state) ? [] : signsFor(world, nextDepth(world.state));
  const isFork = level.fork !== null && samePoint(hero, level.fork);
  const [taken, other] = isFork ? signs.reverse() : signs;
  const front = openFront(world);
  settleAccounts(world);
  if (front) abandonFront(world, front);
  war.here = quietLevel();
  return { taken, passedUp: level.fork ? other : undefined };
}

/** A patrol and the captives belong to the factions of the other war, who have their own accounts with the hero. */
function sendOutsiders(site: Site, { holder, attacker }: Sign): void {
  const { world, rng } = site;
  const { level } = world.state;
  const outsiders = byStrength(world).filter(({ id }) => id !== holder && id !== attacker);
  for (const prop of level.props) {
    if (holdsCaptive(lookUp(world.content.props, prop.kind)))
      prop.patron = pick(rng, outsiders)?.id ?? null;
  }
  const faction = pick(rng, outsiders);
  const [spot] = lurkingSpots(site, level.up);
  if (faction && spot && level.depth >= FIRST_PATROL) postGuards(site, faction.id, spot, PATROL);
}

/** The camps, the field and the way there are on the map, one input away. */
export function chartFront(world: World): void {
  const { level } = world.state;
  if (!level.field) return;
  chart(level, [...siteTiles(level.field), ...wayToField(level, level.up)]);
}

export function occupyLevel(world: World, { taken, passedUp }: Choice): void {
  const { level, war } = world.state;
  const site = siteFor(world, "occupation");
  if (passedUp) settlePassedUp(world, passedUp);
  if (taken && level.field) {
    war.lastFront = taken.kind.id;
    war.here.front = muster(site, taken, level.field);
    sendOutsiders(site, taken);
    postToll(site);
    if (level.depth > 1) {
      chartFront(world);
      announceFront(world, war.here.front);
    }
  }
  if (!war.isOver) sendNemesis(site);
}

/** On the climb each level is held by whoever the war left holding it, or else by the strongest. */
export function garrisonLevel(site: Site, entrance: Point, exit: Point): void {
  const { world } = site;
  const { level, war } = world.state;
  const holder =
    war.holdings.find(({ depth }) => depth === level.depth)?.faction ?? byStrength(world)[0]?.id;
  const strength = holder ? strengthOf(world, holder) : 0;
  if (holder && strength > 0) {
    const isEscort = isFriend(world, holder);
    const count = !isEscort && strength >= ASCENDANT ? 2 : 1;
    const group = postGuards(site, holder, isEscort ? entrance : exit, count);
    if (!isEscort) startFeud(world, HERO_PARTY, group);
  }
  if (!war.isOver) sendNemesis(site);
}
