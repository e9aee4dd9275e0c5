import { areAllies, type Character, createCharacter, isAlive } from "../../combat";
import { type Point, pointOf } from "../../grid/point";
import type { Means } from "../model/events";
import type { Creature, Maker, Prop } from "../model/state";
import type { Culprit } from "../model/war";
import { groupOf } from "../war/battle/parties";
import { creatureById } from "../world/creatures";
import type { Cause, World } from "../world/world";
import { damagePercent, powerOf } from "./scaling";

const AT_HAND = { metres: 0 };

/** What a maddened creature does is the choice of whoever maddened it. */
export function culpritOf(world: World, actor: Creature): Culprit | null {
  const madness = actor.conditions.find(({ kind }) => kind === "maddened");
  if (madness) return madness.culprit;
  return { id: actor.id, party: groupOf(actor), side: world.state.battle.front?.side ?? null };
}

export function actionBy(
  world: World,
  actor: Creature,
  means: Means,
  reach: Cause["reach"] = AT_HAND,
): Cause {
  const { id, kind, level, factions } = actor;
  const owner = { id, kind, level, factions: [...factions] };
  const origin = pointOf(actor);
  const scale = powerOf(world, actor);
  return {
    actor,
    owner,
    culprit: culpritOf(world, actor),
    blamed: id,
    means,
    origin,
    scale,
    reach,
    avoidable: false,
    isArmyMove: false,
    closesIn: false,
  };
}

/** A tick of a cloud or a poison, whose strength was fixed when it was made. */
export function lingering(
  owner: Maker | null,
  means: Means,
  origin: Point,
  culprit: Culprit | null,
  scale = 100,
): Cause {
  return {
    actor: null,
    owner,
    culprit,
    blamed: owner?.id ?? culprit?.id ?? null,
    means,
    origin,
    scale,
    reach: AT_HAND,
    avoidable: false,
    isArmyMove: false,
    closesIn: false,
  };
}

/** A trap, or what a broken prop leaves: nobody's, and as strong as the deepest level reached. */
export function hazard(world: World, means: Means, origin: Point, culprit: Culprit | null): Cause {
  const scale = damagePercent(world, world.state.tally.deepest);
  return lingering(null, means, pointOf(origin), culprit, scale);
}

/** The character that the combat rules see. A maker who is gone still counts, as they last were. */
export function attackerOf(world: World, { actor, owner }: Cause): Character | null {
  if (actor && isAlive(actor)) return actor;
  if (!owner) return null;
  const factions = creatureById(world, owner.id)?.factions ?? owner.factions;
  return { ...createCharacter({ level: owner.level, fighter: "ranged" }), factions };
}

/** Whether the target is the owner or the owner's ally, whom help reaches and harm does not. */
export function isFriendly(world: World, cause: Cause, target: Creature | Prop): boolean {
  const attacker = attackerOf(world, cause);
  return attacker !== null && (cause.owner?.id === target.id || areAllies(attacker, target));
}
