/** Followers go for the hero's target, and take two orders: follow and hold. */

import { heal, MAX_HEALTH } from "../../combat";
import { pointOf } from "../../grid/point";
import type { Command } from "../model/commands";
import type { Creature } from "../model/state";
import { FOLLOWING } from "../model/state";
import { describe } from "../rules/perception";
import { ELITE_LEAD, healthAt } from "../rules/scaling";
import { creatureById, hasCondition, isClimbing, isFollower, kindOf } from "../world/creatures";
import type { World } from "../world/world";
import type { Plan } from "./plan";
import { NO_TIME } from "./plan";

export function followersOf({ state }: World): Creature[] {
  return state.level.monsters.filter(
    (monster) => isFollower(monster) && !hasCondition(monster, "charmed"),
  );
}

type Order = Extract<Command, { type: "order" }>["order"];

function obey(ally: Creature, order: Order): void {
  if (order === "dismiss") {
    ally.duty = { kind: "holding", post: pointOf(ally) };
    return;
  }

  ally.duty = { kind: "following", post: order === "hold" ? pointOf(ally) : null };
}

export function planOrder(world: World, order: Order, id: number | null): Plan {
  const followers = followersOf(world);
  const chosen = creatureById(world, id);
  if (id !== null && (!chosen || !followers.includes(chosen))) return { reason: "needsAlly" };
  const whom = chosen ? [chosen] : followers;
  if (whom.length === 0) return { reason: "noFollowers" };
  return () => {
    for (const ally of whom) obey(ally, order);
    world.events.push({ type: "ordered", order, whom: whom.map((ally) => describe(world, ally)) });
    return NO_TIME;
  };
}

/** Companions grow with the depth, and get their breath back on the way down. */
export function promote(world: World, follower: Creature): void {
  follower.duty = FOLLOWING;
  if (follower.master !== null) return;

  follower.rank = Math.max(follower.rank, world.state.tally.deepest);
  follower.level = Math.max(follower.level, follower.rank + (follower.elite ? ELITE_LEAD : 0));
  follower.abilities = [];
  const due = Math.min(MAX_HEALTH, healthAt(world, kindOf(world, follower), follower.rank));
  follower.maxHealth = Math.max(follower.maxHealth, due);
  if (!isClimbing(world.state)) heal(follower, follower, Math.floor(follower.maxHealth / 2));
}
