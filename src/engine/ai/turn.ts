/**
 * How a monster spends a turn. Its `mind` is what it is attending to, and changes with what it sees
 * and hears; its `duty` is what it goes back to when no enemy is in sight. A turn is the first of
 * these that applies: land an announced attack (`windups`), sleep on, fight the nearest enemy that
 * it notices (`senses`, then `tactics`, which tries its `abilities` first), get out of harm's way,
 * do its duty, or search where it last knew of an enemy. Noticing takes a turn of its own, so the
 * hero always hears of a foe before it strikes. No plan outlives a turn: `steering` finds each step
 * afresh, so a monster needs no repair when the ground changes.
 */

import type { Point } from "../../grid/point";
import { pointOf, samePoint, stepsBetween, tilesBetween } from "../../grid/point";
import { pick } from "../../grid/random";
import { handOverLoot } from "../effects/theft";
import { type Creature, FOLLOWING, GUARDING, HERO_ID, TURN } from "../model/state";
import { hunt, SEARCH_TURNS } from "../rules/alarm";
import { sideOf } from "../rules/allegiance";
import { heroSees, report } from "../rules/perception";
import { statOf } from "../rules/traits";
import { hasCondition, isFollower, isRoused, kindOf } from "../world/creatures";
import type { World } from "../world/world";
import { tryAbilities } from "./abilities";
import { findQuarry, isWokenByHero } from "./senses";
import { safeSteps, stepTo, wayFrom, wayOutOfHarm, wayTo, wayToHero } from "./steering";
import { fight, strideOf } from "./tactics";
import { landWindup } from "./windups";

const SWORN_FOLLOWERS = 1;
const RALLY_TILES = 4;
const HEEL_STEPS = 2;

/** Fellow members fall in behind the hero while there is room, and charmed creatures always do. */
function considerFollowing(world: World, monster: Creature): void {
  const { hero, level } = world.state;
  if (isFollower(monster) || kindOf(world, monster).tactics === "rooted") return;
  if (tilesBetween(monster, hero) > RALLY_TILES || sideOf(world, monster) !== "ally") return;
  const sworn = level.monsters.filter(
    (other) => isFollower(other) && other.birthFaction !== null && !hasCondition(other, "charmed"),
  );
  const hasRoom = sworn.length < SWORN_FOLLOWERS + statOf(world, hero, "followers");
  if (hasRoom || hasCondition(monster, "charmed")) monster.duty = FOLLOWING;
}

/** Never straight back, so that it gets somewhere. */
function wander(world: World, monster: Creature, cameFrom: Point | null): void {
  const onward = safeSteps(world, monster).filter(
    (step) => !cameFrom || !samePoint(step, cameFrom),
  );
  monster.mind = { kind: "wandering", from: pointOf(monster) };
  stepTo(world, monster, pick(world.state.rng, onward));
}

function search(world: World, monster: Creature, at: Point, turnsLeft: number): number {
  monster.mind = { kind: "searching", at, turnsLeft };
  const goesOn = stepTo(world, monster, wayTo(world, monster, at)) && turnsLeft > 1;
  // With the place reached or out of reach, it looks about for a little and gives up.
  const left = turnsLeft - (goesOn ? 1 : 3);
  monster.mind = left > 0 ? { kind: "searching", at, turnsLeft: left } : GUARDING;
  return goesOn ? strideOf(world, monster) : TURN;
}

function seekHero(world: World, monster: Creature): number {
  const { hero } = world.state;
  const next = heroSees(world, monster) ? wayTo(world, monster, hero) : wayToHero(world, monster);
  return stepTo(world, monster, next) ? strideOf(world, monster) : TURN;
}

/** Where it last knew of an enemy. */
function lastAlarm({ mind }: Creature): Point | null {
  if (mind.kind === "hunting") return mind.lastSeen;
  return mind.kind === "searching" ? mind.at : null;
}

function idle(world: World, monster: Creature): number {
  const { hero } = world.state;
  const { mind, duty } = monster;
  if (stepTo(world, monster, wayOutOfHarm(world, monster))) return TURN;
  if (hasCondition(monster, "frightened")) {
    stepTo(world, monster, wayFrom(world, monster, lastAlarm(monster) ?? hero));
    return TURN;
  }
  if (duty.kind === "following") {
    monster.mind = GUARDING;
    const isAtHeel = stepsBetween(monster, hero) <= HEEL_STEPS && heroSees(world, monster);
    if (isAtHeel) return TURN;
    const next = wayTo(world, monster, hero, Infinity);
    return stepTo(world, monster, next) ? strideOf(world, monster) : TURN;
  }
  if (duty.kind === "tracking" && sideOf(world, monster) === "foe") {
    monster.mind = { kind: "searching", at: lastAlarm(monster) ?? pointOf(hero), turnsLeft: 1 };
    return hasCondition(hero, "hidden") ? TURN : seekHero(world, monster);
  }
  if (mind.kind === "hunting") return search(world, monster, mind.lastSeen, SEARCH_TURNS);
  if (mind.kind === "searching") return search(world, monster, mind.at, mind.turnsLeft);
  if (mind.kind === "wandering") wander(world, monster, mind.from);
  return TURN;
}

/** Returns the clock time that the turn took. */
export function takeTurn(world: World, monster: Creature): number {
  if (monster.mind.kind === "disguised" || hasCondition(monster, "stunned")) return TURN;
  if (monster.windup) {
    landWindup(world, monster);
    return TURN;
  }
  if (monster.mind.kind === "asleep") {
    if (isWokenByHero(world, monster)) monster.mind = GUARDING;
    return TURN;
  }
  handOverLoot(world, monster);
  considerFollowing(world, monster);
  const quarry = findQuarry(world, monster);
  if (!quarry) {
    const tends = heroSees(world, monster) && tryAbilities(world, monster);
    return tends ? TURN : idle(world, monster);
  }
  const surprised = !isRoused(monster) && !isFollower(monster);
  hunt(world, monster, quarry);
  if (!surprised) return fight(world, monster, quarry);
  if (quarry.id === HERO_ID) report(world, monster, (who) => ({ type: "noticed", who }));
  return TURN;
}
