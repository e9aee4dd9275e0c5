/**
 * How a monster spends a turn. Its `mind` is what it is attending to, and changes with what it sees
 * and hears; its `duty` is what it goes back to when no enemy is in sight. A turn is the first of
 * these that applies: land an announced attack (`windups`), sleep on, call its army's move (`army-moves`), fight the nearest enemy that
 * it notices (`senses`, then `tactics`, which tries its `abilities` first), get out of harm's way,
 * do its duty (`duties`), or search where it last knew of an enemy. Noticing takes a turn of its own, so the
 * hero always hears of a foe before it strikes. No plan outlives a turn: `steering` finds each step
 * afresh, so a monster needs no repair when the ground changes.
 */

import type { Point } from "../../grid/point";
import { pointOf, samePoint } from "../../grid/point";
import { pick } from "../../grid/random";
import { handOverLoot } from "../effects/theft";
import { type Creature, FOLLOWING, GUARDING, HERO_ID, TURN } from "../model/state";
import { hunt, SEARCH_TURNS } from "../rules/alarm";
import { sideOf } from "../rules/allegiance";
import { heroSees, report } from "../rules/perception";
import type { Errand } from "../war/battle/orders";
import { errandOf, isPassive } from "../war/battle/orders";
import {
  abilitiesOf,
  canMarch,
  hasCondition,
  isFollower,
  isRoused,
  isSwimming,
  kindOf,
} from "../world/creatures";
import type { World } from "../world/world";
import { tryAbilities } from "./abilities";
import { tryArmyMove } from "./army-moves";
import { assail, follow, goTo, returnToPost, track } from "./duties";
import { findQuarry, isWokenByHero } from "./senses";
import { safeSteps, stepTo, wayFrom, wayOutOfHarm, wayTo } from "./steering";
import { fight, strideOf } from "./tactics";
import { landWindup } from "./windups";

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

/** Where it last knew of an enemy. */
function lastAlarm({ mind }: Creature): Point | null {
  if (mind.kind === "hunting") return mind.lastSeen;
  return mind.kind === "searching" ? mind.at : null;
}

function idle(world: World, monster: Creature, errand: Errand | null): number {
  const { hero } = world.state;
  const { mind, duty } = monster;
  const swimsOn = isSwimming(world, monster) && isRoused(monster);
  if (!swimsOn && stepTo(world, monster, wayOutOfHarm(world, monster))) return TURN;
  if (hasCondition(monster, "frightened")) {
    stepTo(world, monster, wayFrom(world, monster, lastAlarm(monster) ?? hero));
    return TURN;
  }
  if (duty.kind === "following") return follow(world, monster, duty.post);
  if (duty.kind === "tracking" && sideOf(world, monster) === "foe") {
    monster.mind = { kind: "searching", at: lastAlarm(monster) ?? pointOf(hero), turnsLeft: 1 };
    return track(world, monster);
  }
  if (duty.kind === "underOrders") {
    monster.mind = GUARDING;
    return errand ? goTo(world, monster, errand.to) : TURN;
  }
  if (mind.kind === "hunting") return search(world, monster, mind.lastSeen, SEARCH_TURNS);
  if (mind.kind === "searching") return search(world, monster, mind.at, mind.turnsLeft);
  if (mind.kind === "wandering") wander(world, monster, mind.from);
  return duty.kind === "holding" ? goTo(world, monster, duty.post) : TURN;
}

/** Returns the clock time that the turn took. */
export function takeTurn(world: World, monster: Creature): number {
  const { mind, duty } = monster;
  if (mind.kind === "disguised" || hasCondition(monster, "stunned")) return TURN;
  const errand = errandOf(world, monster);
  if (isPassive(world, monster)) {
    const place = duty.kind === "holding" ? duty.post : errand?.to;
    return place ? goTo(world, monster, place) : TURN;
  }

  if (monster.windup) {
    landWindup(world, monster);
    return TURN;
  }
  if (monster.mind.kind === "asleep") {
    if (isWokenByHero(world, monster)) monster.mind = GUARDING;
    return TURN;
  }
  handOverLoot(world, monster);
  if (hasCondition(monster, "charmed") && canMarch(kindOf(world, monster)))
    monster.duty = FOLLOWING;
  if (isFollower(monster) && stepTo(world, monster, wayOutOfHarm(world, monster))) return TURN;
  if (tryArmyMove(world, monster)) return TURN;
  const quarry = findQuarry(world, monster, errand);
  const assault =
    assail(world, monster, errand, quarry) ?? returnToPost(world, monster, errand, quarry);
  if (assault !== null) return assault;
  if (!quarry) {
    const canTend = abilitiesOf(world, monster).length > 0;
    const tends =
      canTend && (isRoused(monster) || heroSees(world, monster)) && tryAbilities(world, monster);
    return tends ? TURN : idle(world, monster, errand);
  }
  const surprised = !isRoused(monster) && !isFollower(monster);
  hunt(world, monster, quarry);
  if (!surprised) return fight(world, monster, quarry);
  if (quarry.id === HERO_ID) report(world, monster, (who) => ({ type: "noticed", who }));
  return TURN;
}
