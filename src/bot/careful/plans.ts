/** The careful bot's plans: for each build of each class, what else combines with it, and why. */
import type { View } from "../../engine";
import { hashText } from "../../grid/random";

/** Common talents and trophies, by the name of the build that they serve. */
const COMBINATIONS: Readonly<Record<string, readonly string[]>> = {
  // It is always moving, so closing in and dodging should hit, and kills should keep it going.
  Ram: [
    "running_start",
    "sidestep",
    "light_feet",
    "lone_wolf",
    "dancers_spur",
    "sextons_bell",
    "twin_wick",
  ],
  // It wants to be surrounded and under half health, and to live through both.
  Bulwark: [
    "in_the_thick",
    "last_stand",
    "back_to_the_wall",
    "iron_stomach",
    "lodestone",
    "anvil_heart",
    "wax_double",
  ],
  // A slowed foe counts as held, and whatever keeps a crowd off buys more volleys.
  Trapper: [
    "first_blood",
    "light_feet",
    "grenadier",
    "soul_siphon",
    "sextons_bell",
    "pied_pipe",
    "gilded_tongue",
  ],
  // Every bonus falls on one marked foe, and the first shot can be waited for.
  Hunter: [
    "measured_blow",
    "giant_slayer",
    "executioner",
    "fresh_start",
    "leech_crown",
    "wax_double",
    "cracked_hourglass",
  ],
  // Burning that spreads feeds a flashover, and mana potions become blasts.
  Flame: [
    "cruelty",
    "iron_stomach",
    "forager",
    "grenadier",
    "dragons_gullet",
    "twin_wick",
    "gilded_tongue",
  ],
  // It casts in the middle of its own flood, on slowed foes.
  Tide: [
    "spell_guard",
    "first_blood",
    "measured_blow",
    "haggler",
    "cracked_hourglass",
    "leech_crown",
    "anvil_heart",
  ],
  // It casts with foes beside it, and its mace pays for the next spell.
  Crusader: [
    "spell_guard",
    "soul_siphon",
    "in_the_thick",
    "bloodthirst",
    "twin_wick",
    "lodestone",
    "dragons_gullet",
  ],
  // Mercenaries fill its ranks, and a maddened foe is one more body in the fight.
  Host: [
    "haggler",
    "forager",
    "fresh_start",
    "back_to_the_wall",
    "pied_pipe",
    "gilded_tongue",
    "lodestone",
  ],
  // A lunge makes a stab heavier, and a stab that fails to kill leaves the foe under half.
  Assassin: [
    "running_start",
    "executioner",
    "giant_slayer",
    "lone_wolf",
    "wax_double",
    "dancers_spur",
    "leech_crown",
  ],
  // Poison does the killing, so it spreads it and plays for time.
  Poisoner: [
    "cruelty",
    "bloodthirst",
    "last_stand",
    "sidestep",
    "pied_pipe",
    "sextons_bell",
    "dragons_gullet",
  ],
};

/** Each run follows one of its class's builds. These are the ids of all that belongs to it. */
export function planOf({ hero, setup }: View): string[] {
  const { builds } = hero.heroClass;
  const build = builds[(hashText(`build ${setup.seed}`) >>> 8) % builds.length];
  return build ? [...build.spells, ...build.talents, ...(COMBINATIONS[build.name] ?? [])] : [];
}
