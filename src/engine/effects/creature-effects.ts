import { distanceMap } from "../../grid/paths";
import { pointAt, pointOf } from "../../grid/point";
import { pick } from "../../grid/random";
import { changeMana } from "../hero/progress";
import type { TileEffect } from "../model/effects";
import type { Creature } from "../model/state";
import { isWalkable } from "../model/terrain";
import { retaliate, unmask } from "../rules/alarm";
import { isFriendly } from "../rules/cause";
import { cleanse, inflict, isBoon } from "../rules/conditions";
import { mend } from "../rules/damage";
import { moveTo, push } from "../rules/movement";
import { hasCondition, isBoss, isHero } from "../world/creatures";
import { cloudAt, isClearGround } from "../world/tiles";
import { type Cause, percentOf, queueDeed, type World } from "../world/world";
import { stealFromHero } from "./theft";

export type CreatureEffect = Extract<
  TileEffect,
  { kind: "heal" | "mana" | "condition" | "cleanse" | "push" | "banish" | "steal" | "detonate" }
>;

const BANISHED_STEPS = 14;

function isHelpful(effect: CreatureEffect): boolean {
  if (effect.kind === "condition") return isBoon(effect.condition);
  if (effect.kind === "mana") return effect.amount > 0;
  return effect.kind === "heal" || effect.kind === "cleanse";
}

/** Always to somewhere that can be walked to, so nobody is shut in a vault. */
export function banish(world: World, creature: Creature): void {
  const { level, rng } = world.state;
  if (isBoss(world, creature)) return;
  const isOpen = (index: number): boolean =>
    isWalkable(level.tiles[index]) && !world.on.props[index];
  const far = [...distanceMap(level, creature, isOpen).entries()]
    .filter(([, steps]) => steps >= BANISHED_STEPS)
    .map(([index]) => pointAt(level, index))
    .filter((point) => isClearGround(world, point) && !cloudAt(world, point));
  const destination = pick(rng, far);
  if (destination) moveTo(world, creature, destination, "teleport");
}

function apply(world: World, cause: Cause, effect: CreatureEffect, target: Creature): void {
  const { actor } = cause;
  switch (effect.kind) {
    case "heal":
      // The hero's health never grows, so the hero's healing does not either.
      mend(
        world,
        cause,
        target,
        percentOf(effect.amount, actor && isHero(actor) ? 100 : cause.scale),
      );
      break;
    case "mana": {
      const amount = isHero(target) ? changeMana(world, effect.amount) : 0;
      if (amount !== 0) world.events.push({ type: "manaChanged", amount });
      break;
    }
    case "condition":
      inflict(world, target, {
        kind: effect.condition,
        turns: effect.turns,
        strength: percentOf(effect.strength ?? 0, cause.scale),
        maker: cause.owner,
        culprit: cause.culprit,
      });
      break;
    case "cleanse":
      cleanse(world, target);
      break;
    case "push":
      push(world, cause, target, effect.distance);
      break;
    case "banish":
      banish(world, target);
      break;
    case "detonate":
      if (hasCondition(target, "burning") || cloudAt(world, target)?.kind === "flame") {
        const { radius, effects } = effect;
        world.reactions.push({ cause, effects, at: pointOf(target), radius, tint: "fire" });
      }
      break;
    case "steal":
      if (actor && isHero(target)) stealFromHero(world, actor);
      break;
  }
}

/** Help reaches only the owner's side, and harm only everyone else. What is nobody's reaches all. */
export function affect(world: World, cause: Cause, effect: CreatureEffect, target: Creature): void {
  const helpful = isHelpful(effect);
  if (cause.owner && isFriendly(world, cause, target) !== helpful) return;
  // Only what is alight is touched by a detonation, and then by its blast.
  if (!helpful && cause.actor && effect.kind !== "detonate") {
    unmask(world, target);
    queueDeed(world, "harm", cause, target);
    retaliate(world, target, cause.actor);
  }
  apply(world, cause, effect, target);
}
