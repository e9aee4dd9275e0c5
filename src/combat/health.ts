import { areAllies } from "./factions";
import { isAlive, isCharacter, RANGE_METRES, type Thing } from "./things";

export const LEVEL_GAP = 5;

export type DamageRefusal =
  "prop" | "attackerDead" | "targetDead" | "self" | "ally" | "outOfRange" | "badAmount";

/** `amount` is the full force of the blow, which may be more than the target had left. */
export type DamageResult =
  | { readonly ok: true; readonly amount: number; readonly lethal: boolean }
  | { readonly ok: false; readonly reason: DamageRefusal };

export type HealResult =
  | { readonly ok: true; readonly amount: number }
  | {
      readonly ok: false;
      readonly reason: "prop" | "healerDead" | "targetDead" | "notAlly" | "badAmount";
    };

export interface DamageOptions {
  /** The reach of a spell or throw in metres, in place of the fighter's own. 20 at most. */
  readonly range?: number;
  /** The most that this one blow may take, after the level gap. */
  readonly limit?: number;
}

/** The percentage of a blow that lands, given the two levels. */
function levelGapPercent(attackerLevel: number, targetLevel: number): 50 | 100 | 150 {
  if (targetLevel - attackerLevel >= LEVEL_GAP) return 50;
  if (attackerLevel - targetLevel >= LEVEL_GAP) return 150;
  return 100;
}

function whyNoDamage(
  attacker: Thing,
  target: Thing,
  metres: number,
  range?: number,
): DamageRefusal | null {
  if (!isCharacter(attacker)) return "prop";
  if (!isAlive(attacker)) return "attackerDead";
  if (attacker === target) return "self";
  if (areAllies(attacker, target)) return "ally";
  const reach = Math.min(range ?? RANGE_METRES[attacker.fighter], RANGE_METRES.ranged);
  return metres <= reach ? null : "outOfRange";
}

/** What `dealDamage` would do, without doing it. A null attacker is a hazard that nobody owns. */
export function forecastDamage(
  attacker: Thing | null,
  target: Thing,
  amount: number,
  metres: number,
  options: DamageOptions = {},
): DamageResult {
  const reason = attacker && whyNoDamage(attacker, target, metres, options.range);
  if (reason) return { ok: false, reason };
  if (!isAlive(target)) return { ok: false, reason: "targetDead" };
  if (!isAmount(amount)) return { ok: false, reason: "badAmount" };

  const hasGap = attacker && isCharacter(attacker) && isCharacter(target);
  const percent = hasGap ? levelGapPercent(attacker.level, target.level) : 100;
  const dealt = Math.min(Math.floor((amount * percent) / 100), options.limit ?? Infinity);
  return { ok: true, amount: dealt, lethal: dealt >= target.health };
}

export function dealDamage(
  attacker: Thing | null,
  target: Thing,
  amount: number,
  metres: number,
  options: DamageOptions = {},
): DamageResult {
  const result = forecastDamage(attacker, target, amount, metres, options);
  if (result.ok) target.health = Math.max(0, target.health - result.amount);
  return result;
}

export function heal(healer: Thing, target: Thing, amount: number): HealResult {
  if (!isCharacter(healer) || !isCharacter(target)) return { ok: false, reason: "prop" };
  if (!isAlive(healer)) return { ok: false, reason: "healerDead" };
  if (!isAlive(target)) return { ok: false, reason: "targetDead" };
  if (healer !== target && !areAllies(healer, target)) return { ok: false, reason: "notAlly" };
  if (!isAmount(amount)) return { ok: false, reason: "badAmount" };

  const healed = Math.min(Math.floor(amount), target.maxHealth - target.health);
  target.health += healed;
  return { ok: true, amount: healed };
}

function isAmount(amount: number): boolean {
  return Number.isFinite(amount) && amount >= 0;
}
