import { areAllies } from "../../combat";
import { disc, stepsBetween, tilesBetween } from "../../grid/point";
import type { ConditionKind } from "../model/effects";
import type { Means } from "../model/events";
import type { Creature } from "../model/state";
import { isWater } from "../model/terrain";
import type { Circumstance } from "../model/traits";
import { hasCondition, isHero, isRoused } from "../world/creatures";
import { creatureAt, terrainAt } from "../world/tiles";
import type { World } from "../world/world";
import { areEnemies } from "./allegiance";

/** A moment as the holder of a trait meets it. */
export interface Situation {
  readonly holder: Creature;
  readonly other: Creature | null;
  /** How the damage in question comes; null when there is none. */
  readonly means: Means["kind"] | null;
  /** Whether the two count as side by side, wherever they stand now. */
  readonly closesIn?: boolean;
}

const HOLDS: readonly ConditionKind[] = ["webbed", "stunned", "slowed"];
const AFFLICTIONS: readonly ConditionKind[] = ["burning", "poisoned"];
const FAR_TILES = 4;

export const isWounded = (creature: Creature): boolean => creature.health * 2 < creature.maxHealth;

/** Those on the eight tiles round a creature. */
function company(world: World, creature: Creature): Creature[] {
  return disc(creature, 1.5)
    .map((point) => creatureAt(world, point))
    .filter((other): other is Creature => other !== undefined && other !== creature);
}

export function isEngaged(world: World, creature: Creature): boolean {
  return company(world, creature).some(
    (near) =>
      stepsBetween(creature, near) === 1 && isRoused(near) && areEnemies(world, creature, near),
  );
}

function holdsLightBlade({ state, content }: World): boolean {
  const held = content.items.get(state.sheet.worn.weapon ?? "");
  return held?.type === "gear" && held.weapon?.sort === "light";
}

function isUnaware({ holder, other }: Situation): boolean {
  return other !== null && !isHero(other) && (!isRoused(other) || hasCondition(holder, "hidden"));
}

function holdsOfOther(
  when: Circumstance,
  { holder, closesIn = false }: Situation,
  other: Creature,
): boolean {
  switch (when) {
    case "afar":
      return !closesIn && tilesBetween(holder, other) >= FAR_TILES;
    case "adjacent":
      return closesIn || stepsBetween(holder, other) === 1;
    case "otherDistracted":
      return !isHero(other) && other.mind.kind === "hunting" && other.mind.quarry !== holder.id;
    case "otherHeld":
      return HOLDS.some((kind) => hasCondition(other, kind));
    case "otherAfflicted":
      return AFFLICTIONS.some((kind) => hasCondition(other, kind));
    case "otherWounded":
      return isWounded(other);
    default:
      return when === "otherAnnouncing" && other.windup !== null;
  }
}

export function holds(world: World, when: Circumstance, situation: Situation): boolean {
  const { holder, other, means } = situation;
  switch (when) {
    case "always":
      return true;
    case "weapon":
    case "collision":
      return means === when;
    case "spell":
      return means === "spell" || means === "ability";
    case "wounded":
      return isWounded(holder);
    case "besideAlly":
      return company(world, holder).some((near) => areAllies(holder, near));
    case "outnumbered":
      return company(world, holder).filter((near) => areEnemies(world, holder, near)).length > 1;
    case "engaged":
      return isEngaged(world, holder);
    case "backstab":
      return means === "weapon" && holdsLightBlade(world) && isUnaware(situation);
    case "otherInWater":
      return other !== null && holds(world, "inWater", { ...situation, holder: other });
    case "inWater":
      return isWater(terrainAt(world, holder));
    case "inGrass":
      return terrainAt(world, holder) === "grass";
    default:
      return other !== null && holdsOfOther(when, situation, other);
  }
}
