/** Captains who come to the hero: the nemesis on any level, and those who storm the forge. */

import { distanceMap } from "../../grid/paths";
import type { Point } from "../../grid/point";
import { pointAt, pointOf } from "../../grid/point";
import { between, pick } from "../../grid/random";
import { bossAt } from "../levels/regions";
import { memberKind, settleMonster } from "../levels/residents";
import type { Site } from "../levels/site";
import { siteFor } from "../levels/site";
import type { Creature, Duty } from "../model/state";
import { LAST_DEPTH, TRACKING, TURN } from "../model/state";
import { isWalkable } from "../model/terrain";
import type { Standing } from "../model/war";
import { isBoss, isClimbing, isRoused, nameOf } from "../world/creatures";
import { tilesNear } from "../world/tiles";
import type { World } from "../world/world";
import { removeFrom } from "../world/world";
import { settleCaptain } from "./captains";
import { startFeud } from "./ledger";
import {
  byStrength,
  captainOf,
  factionNamed,
  HERO_PARTY,
  isFriend,
  membersLeft,
  roleOf,
  standingOf,
} from "./standing";

const NEMESIS_DELAY = [40, 80] as const;
const NEMESIS_DELAY_ON_THE_CLIMB = [6, 12] as const;
/** Turns in which the hero has the last boss alone, to see how it must be fought. */
const FIRST_STORMING = 7;
/** Turns between one party's storming in and the next. */
const STORMING_INTERVAL = 4;
/** The fighters who come with a captain. */
const ESCORT = 2;
const ENTRANCE_STEPS = 8;

/** A nemesis whose faction holds this level's front is in its army already, and a boss's level is left to the boss. */
export function sendNemesis(site: Site): void {
  const { world, rng } = site;
  const { state, content } = world;
  const { nemesis, here } = state.war;
  const standing = standingOf(world, nemesis?.faction ?? null);
  if (!nemesis || !standing || bossAt(state.level.depth, content) !== null) return;
  world.events.push({
    type: "nemesisNear",
    name: captainOf(world, standing).name,
    escapes: nemesis.escapes,
  });
  if (here.front && roleOf(here.front, nemesis.faction)) return;
  const [least, most] = isClimbing(state) ? NEMESIS_DELAY_ON_THE_CLIMB : NEMESIS_DELAY;
  here.coming.push({
    faction: nemesis.faction,
    at: state.clock + between(rng, least, most) * TURN,
  });
}

function stormForge(world: World): void {
  const { war, clock } = world.state;
  const strongest = byStrength(world)
    .slice(0, 2)
    .map(({ id }) => id);
  const factions = new Set([...strongest, ...(war.nemesis ? [war.nemesis.faction] : [])]);
  war.here.stormed = true;
  for (const [index, faction] of [...factions].entries()) {
    war.here.coming.push({
      faction,
      at: clock + (FIRST_STORMING + index * STORMING_INTERVAL) * TURN,
    });
  }
}

/** Within sight of the fight if it can be, but with no free blow at the hero. */
function entranceNear(site: Site): Point {
  const { hero, level } = site.world.state;
  const steps = distanceMap(level, hero, (index) => isWalkable(level.tiles[index]), ENTRANCE_STEPS);
  const far = [...steps.keys()].filter((index) => steps[index] === ENTRANCE_STEPS);
  const index = pick(site.rng, far);
  return index === undefined ? level.up : pointAt(level, index);
}

function bringParty(
  site: Site,
  standing: Standing,
  near: Point,
  fighters: number,
  duty: Duty,
): Creature[] {
  const { state } = site.world;
  const details = { group: state.nextId++, duty, readyAt: state.clock + TURN };
  return tilesNear(site.world, near, 1 + fighters).flatMap((spot, index) => {
    if (index === 0) return settleCaptain(site, standing, spot, details);
    const kind = memberKind(site, standing.id);
    return kind ? settleMonster(site, kind, spot, details) : [];
  });
}

/** Friends come for the boss. The rest want the forge for themselves, and fight everyone in it. */
function storm(site: Site, standing: Standing): void {
  const { world } = site;
  const { level, hero } = world.state;
  const friendly = isFriend(world, standing.id);
  const boss = level.monsters.find((monster) => isBoss(world, monster));
  const isInvited = byStrength(world).slice(0, 2).includes(standing);
  const earlier = membersLeft(world).filter(
    ({ birthFaction }) => !friendly || !isFriend(world, birthFaction ?? ""),
  );
  const orders = { kind: "marching", to: pointOf(boss ?? hero), target: null } as const;
  const duty = standing.betrayed ? TRACKING : orders;
  const [captain] = bringParty(site, standing, entranceNear(site), isInvited ? ESCORT : 0, duty);
  if (!captain) return;
  if (!friendly) startFeud(world, HERO_PARTY, captain.group);
  for (const { group } of earlier) startFeud(world, group, captain.group);
  const faction = factionNamed(world, standing.id);
  world.events.push({ type: "forgeStormed", faction, captain: nameOf(world, captain), friendly });
}

function hunt(site: Site, standing: Standing): void {
  const { state } = site.world;
  const stairs = isClimbing(state) ? state.level.down : state.level.up;
  const [captain] = bringParty(
    site,
    standing,
    stairs,
    standing.strength > 0 ? ESCORT : 0,
    TRACKING,
  );
  if (!captain) return;
  const escapes = state.war.nemesis?.escapes ?? 0;
  site.world.events.push({ type: "nemesisCame", name: nameOf(site.world, captain), escapes });
}

export function advanceComings(world: World): void {
  const { war, level, clock } = world.state;
  const { here } = war;
  const isLastFight =
    level.depth === LAST_DEPTH &&
    level.monsters.some((monster) => isBoss(world, monster) && isRoused(monster));
  if (isLastFight && !here.stormed) stormForge(world);
  for (const coming of here.coming.filter(({ at }) => at <= clock)) {
    removeFrom(here.coming, coming);
    const standing = standingOf(world, coming.faction);
    if (standing) (here.stormed ? storm : hunt)(siteFor(world, `coming ${standing.id}`), standing);
  }
}
