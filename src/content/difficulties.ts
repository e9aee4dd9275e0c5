import type { Difficulty, Ordeal, Tuning } from "../engine";
import { NORMAL } from "./tuning";

export interface DifficultyKind {
  readonly name: string;
  readonly text: string;
  readonly tuning: Tuning;
}

/** Monsters and bosses hit for this percentage of what they do on normal. */
function hitting(percent: number): Tuning["monsters"] {
  const scaled = (usual: number): number => Math.round((usual * percent) / 100);
  const { damage, bossDamage } = NORMAL.monsters;
  return { ...NORMAL.monsters, damage: scaled(damage), bossDamage: scaled(bossDamage) };
}

function ordeal(damage: number, ...ordeals: Ordeal[]): Tuning {
  return { ...NORMAL, ordeals, score: 100 + 25 * ordeals.length, monsters: hitting(damage) };
}

/** They differ in no figure that builds a level, so a seed gives the same dungeon on each. */
export const DIFFICULTY_KINDS: Readonly<Record<Difficulty, DifficultyKind>> = {
  gentle: {
    name: "Gentle",
    text: "The same game with more room for error: foes hit softer, you grow stronger, and you heal faster. It scores half.",
    tuning: {
      ...NORMAL,
      score: 50,
      monsters: hitting(38),
      hero: { ...NORMAL.hero, damagePerLevel: 12 },
      recovery: {
        ...NORMAL.recovery,
        kill: { ...NORMAL.recovery.kill, health: 65 },
        depth: { ...NORMAL.recovery.depth, health: 500 },
        climb: { ...NORMAL.recovery.climb, health: 200 },
      },
    },
  },
  normal: { name: "Normal", text: "Fair, and hard to win without a plan.", tuning: NORMAL },
  ordeal1: {
    name: "Ordeal I",
    text: "Foes hit harder, and the din of a clash brings every wild thing on the level to you.",
    tuning: ordeal(124, "din"),
  },
  ordeal2: {
    name: "Ordeal II",
    text: "As the first, and once a front is decided the Grief comes down the stairs after you.",
    tuning: ordeal(140, "din", "pursuit"),
  },
  ordeal3: {
    name: "Ordeal III",
    text: "As the second, and you cannot drink while a foe stands beside you.",
    tuning: ordeal(158, "din", "pursuit", "harrying"),
  },
};
