import { areAllies } from "../../combat";
import { type Point, stepsBetween, tilesBetween } from "../../grid/point";
import { aim, whyNotAim } from "../effects/powers";
import type { Ability } from "../model/content";
import { isViolent, type Power } from "../model/effects";
import { type Creature, TURN } from "../model/state";
import { guardOf, isGuarded, isNesting, otherNests, vacancies } from "../rules/guards";
import { isImmune } from "../rules/traits";
import { abilitiesOf, hasCondition, isHero } from "../world/creatures";
import { canSee, isClearGround } from "../world/tiles";
import type { World } from "../world/world";
import { announce, covers, useAbility } from "./windups";

/** A healer spends its finite store only on wounds worth the name. */
const WORTH_HEALING = 70;

function alliesOf(world: World, monster: Creature): Creature[] {
  const { hero, level } = world.state;
  return [hero, ...level.monsters].filter(
    (other) => other !== monster && areAllies(monster, other),
  );
}

/** Whether the power's only point is a condition that the target has, or cannot get. */
function isPointless(world: World, power: Power, target: Creature): boolean {
  return power.effects.every(
    (effect) =>
      effect.kind === "condition" &&
      (hasCondition(target, effect.condition) || isImmune(world, target, effect.condition)),
  );
}

function candidates(world: World, monster: Creature, ability: Ability, foe?: Creature): Point[] {
  const useful = (target: Creature): boolean =>
    !isPointless(world, ability.power, ability.power.aim === "self" ? monster : target);
  if (ability.target === "woundedAlly") {
    return alliesOf(world, monster).filter(
      (ally) => ally.health * 100 <= ally.maxHealth * WORTH_HEALING,
    );
  }
  if (!foe) return [];
  switch (ability.target) {
    case "foe":
      return [foe].filter(useful);
    case "distantFoe":
      return stepsBetween(monster, foe) > 2 ? [foe].filter(useful) : [];
    case "foeInLine":
      return (foe.x === monster.x || foe.y === monster.y) && stepsBetween(monster, foe) > 1
        ? [foe]
        : [];
    case "fightingAlly":
      return alliesOf(world, monster).filter(
        (ally) => (isHero(ally) || ally.mind.kind === "hunting") && useful(ally),
      );
    case "nest":
      return otherNests(world, monster);
    case "vacancy":
      return vacancies(world, monster);
    case "corpse":
      return world.state.level.corpses.filter((corpse) => isClearGround(world, corpse));
  }
}

function isInStance(world: World, monster: Creature, { stance }: Ability): boolean {
  if (stance === undefined) return true;
  if (stance === "guarded") return isGuarded(world, monster);
  return isNesting(world, monster) === (stance === "nesting");
}

function isReady(world: World, monster: Creature, ability: Ability): boolean {
  const record = monster.abilities.find(({ id }) => id === ability.id);
  if (monster.phase < (ability.phase ?? 0)) return false;
  if (!isInStance(world, monster, ability)) return false;
  if (ability.target === "nest" && (record?.used ?? 0) >= monster.phase) return false;
  return (
    !record || (record.readyAt <= world.state.clock && record.used < (ability.uses ?? Infinity))
  );
}

function spend(world: World, monster: Creature, ability: Ability): void {
  const used = (monster.abilities.find(({ id }) => id === ability.id)?.used ?? 0) + 1;
  const readyAt = world.state.clock + (ability.windup + ability.cooldown) * TURN;
  const others = monster.abilities.filter(({ id }) => id !== ability.id);
  monster.abilities = [...others, { id: ability.id, readyAt, used }];
}

/** A boss aims at the hero first, and announces nothing at anyone else if a miss would expose it. */
function foeFor(
  world: World,
  monster: Creature,
  ability: Ability,
  quarry?: Creature,
): Creature | undefined {
  const { hero } = world.state;
  const guard = guardOf(world, monster);
  if (!guard || !quarry) return quarry;
  if (canSee(world, monster, hero) && !hasCondition(hero, "hidden")) return hero;
  return guard.kind === "dodge" && ability.windup > 0 ? undefined : quarry;
}

/** Uses or announces the first ability that has a target. Returns whether there was one. */
export function tryAbilities(world: World, monster: Creature, quarry?: Creature): boolean {
  for (const ability of abilitiesOf(world, monster)) {
    if (!isReady(world, monster, ability)) continue;
    const { power } = ability;
    const foe = foeFor(world, monster, ability, quarry);
    const target = candidates(world, monster, ability, foe).find(
      (point) =>
        tilesBetween(monster, point) <= power.range && !whyNotAim(world, monster, power, point),
    );
    if (!target) continue;
    const aimed = aim(world, monster, power, target);
    if (isViolent(power) && !covers(aimed.area, target)) continue;
    if (ability.windup === 0) useAbility(world, monster, ability, aimed);
    else if (!announce(world, monster, ability, aimed)) continue;
    spend(world, monster, ability);
    return true;
  }
  return false;
}
