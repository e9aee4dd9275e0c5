/** Followers have names, go for the hero's target, and take two orders: follow and hold. */

import { heal, MAX_HEALTH } from "../../combat";
import { pointOf } from "../../grid/point";
import type { Command, Refusal } from "../model/commands";
import type { Creature } from "../model/state";
import { FOLLOWING } from "../model/state";
import { sideOf } from "../rules/allegiance";
import { describe, heroSees } from "../rules/perception";
import { healthAt } from "../rules/scaling";
import { statOf } from "../rules/traits";
import { armyOf, isCaptain, openFront, roleOf } from "../war/battle/parties";
import {
  canMarch,
  creatureById,
  freshName,
  hasCondition,
  isClimbing,
  isFollower,
  kindOf,
} from "../world/creatures";
import type { World } from "../world/world";
import type { Plan } from "./plan";
import { NO_TIME } from "./plan";

const SWORN_FOLLOWERS = 1;

export function followersOf({ state }: World): Creature[] {
  return state.level.monsters.filter(
    (monster) => isFollower(monster) && !hasCondition(monster, "charmed"),
  );
}

/** Only faction members take up room. Those who owe the hero alone come as they are found. */
export function followerRoom(world: World): number {
  const sworn = followersOf(world).filter(({ birthFaction }) => birthFaction !== null);
  return Math.max(0, SWORN_FOLLOWERS + statOf(world, world.state.hero, "followers") - sworn.length);
}

export function whyNotEnlist(world: World, ally: Creature): Refusal | null {
  if (sideOf(world, ally) !== "ally" || !heroSees(world, ally)) return { reason: "needsAlly" };
  const front = openFront(world);
  // One who has followed before has a name, and no post in the camp.
  const isGuard = front && ally.name === null && roleOf(world, ally.birthFaction);
  const isNeeded = isGuard || (front && armyOf(world, ally));
  if (
    isNeeded ||
    hasCondition(ally, "charmed") ||
    isCaptain(world, ally) ||
    !canMarch(kindOf(world, ally))
  ) {
    return { reason: "onDuty" };
  }
  return ally.birthFaction !== null && followerRoom(world) === 0 ? { reason: "partyFull" } : null;
}

type Order = Extract<Command, { type: "order" }>["order"];

function obey(world: World, ally: Creature, order: Order): void {
  if (order === "dismiss") {
    ally.duty = { kind: "holding", post: pointOf(ally) };
    return;
  }
  if (ally.master === null) ally.name ??= freshName(world, ally.id);
  ally.duty = { kind: "following", post: order === "hold" ? pointOf(ally) : null };
}

export function planOrder(world: World, order: Order, id: number | null): Plan {
  const followers = followersOf(world);
  const chosen = creatureById(world, id);
  if (id !== null && (!chosen || !followers.includes(chosen))) {
    const refusal =
      chosen && order === "follow"
        ? whyNotEnlist(world, chosen)
        : ({ reason: "needsAlly" } as const);
    if (refusal) return refusal;
  }
  const whom = chosen ? [chosen] : followers;
  if (whom.length === 0) return { reason: "noFollowers" };
  return () => {
    for (const ally of whom) obey(world, ally, order);
    world.events.push({ type: "ordered", order, whom: whom.map((ally) => describe(world, ally)) });
    return NO_TIME;
  };
}

/** Those with names grow with the depth, and get their breath back on the way down. */
export function promote(world: World, follower: Creature): void {
  follower.duty = FOLLOWING;
  if (follower.master !== null) return;
  follower.name ??= freshName(world, follower.id);
  follower.rank = Math.max(follower.rank, world.state.tally.deepest);
  follower.level = Math.max(follower.level, follower.rank);
  const due = Math.min(MAX_HEALTH, healthAt(world, kindOf(world, follower), follower.rank));
  follower.maxHealth = Math.max(follower.maxHealth, due);
  if (!isClimbing(world.state)) heal(follower, follower, Math.floor(follower.maxHealth / 2));
}
