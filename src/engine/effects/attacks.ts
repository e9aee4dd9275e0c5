import { RANGE_METRES } from "../../combat";
import { METRES_PER_TILE, type Point, stepsBetween } from "../../grid/point";
import { heroWeapon } from "../hero/figures";
import type { Weapon } from "../model/content";
import type { Power } from "../model/effects";
import { type Creature, TURN } from "../model/state";
import { hasRule } from "../rules/traits";
import { isHero, kindOf } from "../world/creatures";
import type { World } from "../world/world";
import { usePower } from "./powers";

/** At arm's length a bow is only a stick, for hero and monster alike. */
const BASH_PERCENT = 45;
/** A monster's shot takes two turns, which is the time to close in or take cover. */
const MONSTER_SHOT_TIME = 2 * TURN;

export interface Attack {
  readonly power: Power;
  readonly verb: string;
  readonly shoots: boolean;
  readonly time: number;
}

function weaponOf(world: World, creature: Creature): Weapon {
  if (isHero(creature)) return heroWeapon(world);
  const { fighter, damage, verb } = kindOf(world, creature);
  const time = fighter === "ranged" ? MONSTER_SHOT_TIME : TURN;
  return { fighter, damage, verb, time, shape: { kind: "single" }, lunges: false };
}

function isQuickOnTheDraw(world: World): boolean {
  return world.state.sheet.ammo > 0 && hasRule(world, "pointBlank");
}

export function attackOn(world: World, attacker: Creature, target: Point, percent = 100): Attack {
  const weapon = weaponOf(world, attacker);
  const isTooClose = weapon.fighter === "ranged" && stepsBetween(attacker, target) === 1;
  const bashes = isTooClose && !(isHero(attacker) && isQuickOnTheDraw(world));
  return {
    power: {
      aim: "foe",
      range: RANGE_METRES[weapon.fighter] / METRES_PER_TILE,
      shape: bashes ? { kind: "single" } : weapon.shape,
      effects: [{ kind: "strike", percent: bashes ? BASH_PERCENT : percent }],
      tint: "steel",
    },
    verb: bashes ? "bashes" : weapon.verb,
    shoots: weapon.fighter === "ranged" && !bashes,
    time: bashes ? TURN : weapon.time,
  };
}

export function makeAttack(world: World, attacker: Creature, attack: Attack, target: Point): void {
  usePower(world, attacker, attack.power, target, {
    action: { kind: attack.shoots ? "shoot" : "attack" },
    means: { kind: "weapon", verb: attack.verb },
  });
}
