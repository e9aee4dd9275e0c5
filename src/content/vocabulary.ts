/** Short words for effects, powers and traits, so that the tables read like descriptions. */
import type {
  Aim,
  Circumstance,
  CloudKind,
  ConditionKind,
  Effect,
  Element,
  Occasion,
  Power,
  Rule,
  Shape,
  Stat,
  Terrain,
  Tint,
  Trait,
} from "../engine";

export function damage(amount: number, element: Element = "physical"): Effect {
  return { kind: "damage", amount, element };
}
export const strike = (percent: number): Effect => ({ kind: "strike", percent });
export const heal = (amount: number): Effect => ({ kind: "heal", amount });
export const mana = (amount: number): Effect => ({ kind: "mana", amount });
export const push = (distance: number): Effect => ({ kind: "push", distance });
export const noise = (radius: number): Effect => ({ kind: "noise", radius });
export const cover = (terrain: Terrain): Effect => ({ kind: "terrain", terrain });
export function convert(replacing: Terrain, terrain: Terrain): Effect {
  return { kind: "terrain", terrain, replacing };
}
export const hasten = (turns: number): Effect => ({ kind: "hasten", turns });
export const ignite: Effect = { kind: "ignite" };

export function condition(kind: ConditionKind, turns: number, strength?: number): Effect {
  return { kind: "condition", condition: kind, turns, strength };
}

export function cloud(kind: CloudKind, turns: number, strength: number, spread = 0): Effect {
  return { kind: "cloud", cloud: kind, turns, strength, spread };
}

export function summon(monster: string, count = 1): Effect {
  return { kind: "summon", monster, count };
}

export function around(radius: number, tint: Tint, ...effects: Effect[]): Effect {
  return { kind: "area", around: "target", radius, tint, effects };
}

export const SINGLE: Shape = { kind: "single" };
export const burst = (radius: number): Shape => ({ kind: "burst", radius });
export const line = (length: number): Shape => ({ kind: "line", length });
export const wall = (reach: number): Shape => ({ kind: "wall", reach });
export const cross = (reach: number): Shape => ({ kind: "cross", reach });

/** For a monster's power aimed at `self`, `range` is how near a foe must be before it is used. */
export function power(
  aim: Aim,
  range: number,
  shape: Shape,
  tint: Tint,
  ...effects: Effect[]
): Power {
  return { aim, range, shape, tint, effects };
}

export function onSelf(tint: Tint, ...effects: Effect[]): Power {
  return power("self", 0, SINGLE, tint, ...effects);
}

export function bonus(percent: number, when: Circumstance = "always"): Trait {
  return { kind: "bonus", when, percent };
}

export function armour(percent: number, when: Circumstance = "always"): Trait {
  return { kind: "armour", when, percent };
}

export function immune(to: Extract<Trait, { kind: "immune" }>["to"]): Trait {
  return { kind: "immune", to };
}

export function rule(name: Rule): Trait {
  return { kind: "rule", rule: name };
}

export function stat(name: Stat, amount: number): Trait {
  return { kind: "stat", stat: name, amount };
}

export function on(
  occasion: Occasion,
  at: "self" | "other",
  effects: readonly Effect[],
  when: Circumstance = "always",
): Trait {
  return { kind: "trigger", on: occasion, when, at, effects };
}
