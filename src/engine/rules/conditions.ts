import { isAlive } from "../../combat";
import { lookUp } from "../model/content";
import { COMPULSIONS, type ConditionKind } from "../model/effects";
import { REELING_TURNS } from "../model/goals";
import type { Condition, Creature } from "../model/state";
import { TURN } from "../model/state";
import { isWater } from "../model/terrain";
import { fightersOf, partyOf } from "../war/battle/parties";
import { announcedBy, isBoss, isHero } from "../world/creatures";
import { terrainAt } from "../world/tiles";
import { removeFrom, type World } from "../world/world";
import { realign, sideOf } from "./allegiance";
import { named, report } from "./perception";
import { isImmune } from "./traits";

/** Until the army can call again. Any sooner, and an archer would keep it stunned for most of the battle. */
const TURNS_AFTER_SPOILING = 5;

const BOONS: readonly ConditionKind[] = ["hasted", "hidden", "shielded", "empowered", "parrying"];

export function isBoon(kind: ConditionKind): boolean {
  return BOONS.includes(kind);
}

const changesSides = (kind: ConditionKind): boolean => kind === "charmed" || kind === "maddened";

function resists(world: World, creature: Creature, kind: ConditionKind): boolean {
  if (isImmune(world, creature, kind)) return true;
  if (kind === "poisoned") return isImmune(world, creature, "poison");
  if (kind === "burning") {
    return isWater(terrainAt(world, creature)) || isImmune(world, creature, "fire");
  }
  return COMPULSIONS.includes(kind) && (isHero(creature) || isBoss(world, creature));
}

export function interrupt(world: World, creature: Creature): void {
  if (!creature.windup) return;
  creature.windup = null;
  report(world, creature, (who) => ({ type: "interrupted", who }));
}

/**
 * Only an enemy army's move is so easily broken off. A stone is free, so it does no more than that. A wound
 * takes mana, an arrow or a place in reach, and all who were set to follow the move reel.
 */
export function spoilMove(world: World, caller: Creature, by: "stone" | "wound"): void {
  const party = partyOf(world, caller);
  if (!party?.faction || !announcedBy(world, caller)?.isArmyMove || sideOf(world, caller) !== "foe")
    return;
  const faction = named(lookUp(world.content.factions, party.faction));
  report(world, caller, (who) => ({ type: "moveSpoiled", who, faction, by }));
  interrupt(world, caller);
  if (by === "stone") return;
  party.nextMoveAt = world.state.clock + TURNS_AFTER_SPOILING * TURN;
  // In a forecast, those who are out of sight are the real ones, and must not be touched.
  const fighters = fightersOf(world, party).filter(
    (each) => isAlive(each) && !world.unseen.includes(each),
  );
  for (const fighter of fighters) inflictPlain(world, fighter, "stunned", REELING_TURNS);
}

/** The hero's way out may be gone, through no step of theirs, so no announced hit stays heavy. */
export function softenWindups(world: World): void {
  for (const { windup } of world.state.level.monsters) if (windup) windup.avoidable = false;
}

/** A condition that is already there is renewed, never stacked. */
export function inflict(world: World, creature: Creature, condition: Condition): void {
  const { kind, turns } = condition;
  if (resists(world, creature, kind)) return;
  const present = creature.conditions.find((held) => held.kind === kind);
  if (present) {
    present.turns = Math.max(present.turns, turns);
    if (condition.strength >= present.strength) {
      present.strength = condition.strength;
      present.maker = condition.maker;
      present.culprit = condition.culprit;
    }
    return;
  }
  report(world, creature, (who) => ({ type: "conditionBegan", who, condition: kind, turns }));
  creature.conditions.push(condition);
  if (COMPULSIONS.includes(kind)) interrupt(world, creature);
  if (kind === "webbed" && isHero(creature)) softenWindups(world);
  if (changesSides(kind)) realign(world);
}

export function inflictPlain(
  world: World,
  creature: Creature,
  kind: ConditionKind,
  turns: number,
): void {
  inflict(world, creature, { kind, turns, strength: 0, maker: null, culprit: null });
}

export function endCondition(world: World, creature: Creature, kind: ConditionKind): void {
  const condition = creature.conditions.find((held) => held.kind === kind);
  if (!condition) return;
  removeFrom(creature.conditions, condition);
  if (changesSides(kind)) realign(world);
  report(world, creature, (who) => ({ type: "conditionEnded", who, condition: kind }));
}

export function cleanse(world: World, creature: Creature): void {
  for (const { kind } of [...creature.conditions]) {
    if (!isBoon(kind) && kind !== "charmed") endCondition(world, creature, kind);
  }
}
