import { type Point, pointOf } from "../../grid/point";
import { attackOn, makeAttack } from "../effects/attacks";
import { whyNotAim } from "../effects/powers";
import type { Refusal } from "../model/commands";
import { type Effect, isViolent, type Power } from "../model/effects";
import type { Creature } from "../model/state";
import { alertGroup, makeNoise } from "../rules/alarm";
import { sideOf } from "../rules/allegiance";
import { endCondition } from "../rules/conditions";
import { hasRule, statOf, trigger } from "../rules/traits";
import { canSee, creatureAt } from "../world/tiles";
import type { World } from "../world/world";
import { maxMana } from "./figures";
import { NO_TIME, type Plan } from "./plan";

const DIN_OF_BATTLE = 4;

function isWatched(world: World, victim: Creature): boolean {
  return world.state.level.monsters.some(
    (friend) =>
      friend.group === victim.group &&
      friend.mind.kind !== "asleep" &&
      canSee(world, friend, victim),
  );
}

/** Runs an action of the hero's. If it does harm, it ends hiding and is heard. */
export function actAloud(world: World, power: Power, target: Point, action: () => void): void {
  const { hero } = world.state;
  const victim = creatureAt(world, target);
  action();
  if (!isViolent(power)) return;
  endCondition(world, hero, "hidden");
  if (victim && sideOf(world, victim) !== "ally" && victim !== hero)
    world.state.sheet.target = victim.id;
  makeNoise(world, hero, DIN_OF_BATTLE - 2 * statOf(world, hero, "stealth"), "fight");
  // Even a killing shot tells the target's friends where it came from, and so does a stab that one sees.
  if (victim && (power.range > 1 || isWatched(world, victim)))
    alertGroup(world, victim.group, hero);
}

/** Refuses to waste a pure cure or a pure draught of mana on a full meter. */
export function whyWasted(world: World, power: Power, target: Point): Refusal | null {
  const { hero, sheet } = world.state;
  const only = (kind: Effect["kind"]): boolean =>
    power.shape.kind === "single" && power.effects.every((effect) => effect.kind === kind);
  const patient = power.aim === "self" ? hero : creatureAt(world, target);
  if (only("heal") && patient?.health === patient?.maxHealth) return { reason: "fullHealth" };
  return only("mana") && sheet.mana >= maxMana(world) ? { reason: "fullMana" } : null;
}

export function planAttack(world: World, at: Point, percent = 100): Plan {
  const { hero, sheet, tally } = world.state;
  const target = pointOf(at);
  const attack = attackOn(world, hero, target, percent);
  const refusal = whyNotAim(world, hero, attack.power, target);
  if (refusal) return refusal;
  if (attack.shoots && sheet.ammo === 0) return { reason: "noAmmo" };
  return () => {
    const { kills } = tally;
    if (attack.shoots) sheet.ammo -= 1;
    actAloud(world, attack.power, target, () => makeAttack(world, hero, attack, target));
    trigger(world, hero, "attack");
    return tally.kills > kills && hasRule(world, "freeKills") ? NO_TIME : attack.time;
  };
}
