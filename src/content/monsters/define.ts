import type { Ability, MonsterKind, Terrain } from "../../engine";

export const FLIES: readonly Terrain[] = ["chasm", "lava", "deepWater"];

type Needed = "id" | "name" | "text" | "glyph" | "colour" | "depths" | "health" | "damage" | "verb";
type MonsterEntry = Pick<MonsterKind, Needed> & Partial<MonsterKind>;

export function monster(entry: MonsterEntry): MonsterKind {
  return {
    faction: "wild",
    fighter: "melee",
    speed: 1,
    tactics: "brawler",
    abilities: [],
    traits: [],
    pack: 1,
    crosses: [],
    timid: false,
    fleeting: false,
    disguise: null,
    guard: null,
    phases: [],
    ...entry,
  };
}

type AbilityEntry = Omit<Ability, "id" | "target" | "windup"> & Partial<Ability>;

/** Saves remember an ability by its id, which is its first name: keep the id if you rename it. */
export function ability(entry: AbilityEntry): Ability {
  return { id: entry.name.replaceAll(" ", "_"), target: "foe", windup: 0, ...entry };
}
