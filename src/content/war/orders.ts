/** Short words for orders and goals, so that fronts and contracts read like descriptions. */

import type { Effect, FieldChange, Goal, Name, Order, Role, Tint } from "../../engine";
import { CLASH_TURNS } from "../../engine";

export const goTo = (target: Name, when?: Goal): Order => ({ kind: "goTo", target, when });
export const guard = (target: Name, when?: Goal): Order => ({ kind: "guard", target, when });
export const attack = (target: Name, when?: Goal): Order => ({ kind: "attack", target, when });

export const all = (...goals: Goal[]): Goal => ({ kind: "all", goals });
export const either = (...goals: Goal[]): Goal => ({ kind: "any", goals });
export const not = (goal: Goal): Goal => ({ kind: "not", goal });
export const forTurns = (turns: number, goal: Goal = all()): Goal => ({
  kind: "forTurns",
  turns,
  goal,
});
export const turnsPass = (turns: number): Goal => ({ kind: "turnsPass", turns });
export const gone = (who: Name): Goal => ({ kind: "gone", who });
export const routed = (who: Name): Goal => ({ kind: "routed", who });
export const roused = (who: Name): Goal => ({ kind: "roused", who });
export const near = (who: Name, to: Name, steps: number): Goal => ({
  kind: "near",
  who,
  to,
  steps,
});
export const wounded = (who: Name): Goal => ({ kind: "wounded", who });
export const killed = (who: Name, count = 1): Goal => ({ kind: "killed", who, count });
export const outdamaged = (who: Name): Goal => ({ kind: "outdamaged", who });

export function outnumbers(who: Role, at: Name, tiles: number): Goal {
  return { kind: "outnumbers", who, at, tiles };
}

export const backs = (side: Role): Goal => ({ kind: "backs", side });
export const SHARE: Goal = { kind: "share" };
export const WON: Goal = { kind: "won" };
export const OVER: Goal = { kind: "over" };
export const TIME_IS_UP = turnsPass(CLASH_TURNS);

export function reinforce(at: Name, ...monsters: (string | null)[]): FieldChange {
  return { kind: "reinforce", at, monsters };
}

export function ground(at: Name, radius: number, tint: Tint, ...effects: Effect[]): FieldChange {
  return { kind: "ground", at, radius, tint, effects };
}

export function troops(who: Name, ...effects: Effect[]): FieldChange {
  return { kind: "troops", who, effects };
}
