import { samePoint, stepsBetween, tilesBetween } from "../../grid/point";
import { pick } from "../../grid/random";
import { type Creature, HERO_ID, TURN } from "../model/state";
import { hunt } from "../rules/alarm";
import { sideOf } from "../rules/allegiance";
import { statOf } from "../rules/traits";
import { heroSees, witness } from "../rules/witness";
import { hasCondition, isRoused, kindOf } from "../world/creatures";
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
  if (monster.following || kindOf(world, monster).tactics === "rooted") return;
  if (tilesBetween(monster, hero) > RALLY_TILES || sideOf(world, monster) !== "ally") return;
  const sworn = level.monsters.filter(
    (other) => other.following && other.birthFaction !== null && !hasCondition(other, "charmed"),
  );
  const hasRoom = sworn.length < SWORN_FOLLOWERS + statOf(world, hero, "followers");
  monster.following = hasRoom || hasCondition(monster, "charmed");
}

/** Never straight back, so that it gets somewhere. While it wanders, `goal` is where it came from. */
function wander(world: World, monster: Creature): void {
  const cameFrom = monster.goal;
  const onward = safeSteps(world, monster).filter(
    (step) => !cameFrom || !samePoint(step, cameFrom),
  );
  monster.goal = { x: monster.x, y: monster.y };
  stepTo(world, monster, pick(world.state.rng, onward));
}

function search(world: World, monster: Creature): number {
  monster.mood = "searching";
  monster.quarry = null;
  const { goal } = monster;
  if (goal && stepTo(world, monster, wayTo(world, monster, goal))) {
    monster.patience = Math.max(0, monster.patience - 1);
    if (monster.patience > 0) return strideOf(world, monster);
  }
  // With the place reached or out of reach, it looks about for a little and gives up.
  monster.patience = Math.max(0, monster.patience - 3);
  if (monster.patience === 0) {
    monster.mood = "guarding";
    monster.goal = null;
  }
  return TURN;
}

function seekHero(world: World, monster: Creature, waits: boolean): number {
  monster.quarry = null;
  if (waits) return TURN;
  const { hero } = world.state;
  const next = heroSees(world, monster) ? wayTo(world, monster, hero) : wayToHero(world, monster);
  return stepTo(world, monster, next) ? strideOf(world, monster) : TURN;
}

function idle(world: World, monster: Creature): number {
  const { hero } = world.state;
  if (stepTo(world, monster, wayOutOfHarm(world, monster))) return TURN;
  if (hasCondition(monster, "frightened")) {
    stepTo(world, monster, wayFrom(world, monster, monster.goal ?? hero));
    return TURN;
  }
  if (monster.following) {
    monster.mood = "guarding";
    const isAtHeel = stepsBetween(monster, hero) <= HEEL_STEPS && heroSees(world, monster);
    return seekHero(world, monster, isAtHeel);
  }
  if (monster.tracking && sideOf(world, monster) === "foe") {
    monster.mood = "searching";
    return seekHero(world, monster, hasCondition(hero, "hidden"));
  }
  if (isRoused(monster)) return search(world, monster);
  if (monster.mood === "wandering") wander(world, monster);
  return TURN;
}

/** Returns the clock time that the turn took. */
export function takeTurn(world: World, monster: Creature): number {
  if (monster.mood === "disguised" || hasCondition(monster, "stunned")) return TURN;
  if (monster.windup) {
    landWindup(world, monster);
    return TURN;
  }
  if (monster.mood === "asleep") {
    if (isWokenByHero(world, monster)) monster.mood = "guarding";
    return TURN;
  }
  considerFollowing(world, monster);
  const quarry = findQuarry(world, monster);
  if (!quarry) {
    const tends = heroSees(world, monster) && tryAbilities(world, monster);
    return tends ? TURN : idle(world, monster);
  }
  const surprised = !isRoused(monster) && !monster.following;
  hunt(world, monster, quarry);
  if (!surprised) return fight(world, monster, quarry);
  // Noticing takes its turn, so the hero always hears of a foe before it strikes.
  if (quarry.id === HERO_ID) witness(world, monster, (who) => ({ type: "noticed", who }));
  return TURN;
}
