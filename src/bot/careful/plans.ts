/** The careful bot's plans: for each build of each class, what to take, and why. */
import type { View } from "../../engine";
import { hashText } from "../../grid/random";

/** Talents, then trophies, then trinkets, each with the best first. */
const WISHES: Readonly<Record<string, string>> = {
  // Every blow is a shove, and a shove that meets something stuns a crowd.
  Ram: `shockwave heavy_hands soul_siphon momentum running_start war_cry spoiler
    cracked_hourglass dancers_spur sextons_bell`,
  // It wants to be surrounded, and a shove would undo that.
  Bulwark: `unbowed in_the_thick soul_siphon momentum war_cry last_stand running_start
    lodestone anvil_heart leech_crown phoenix_ember`,
  // A shot at a stuck foe costs no arrow, and whatever keeps a crowd off buys more volleys.
  Trapper: `tripwire first_blood soul_siphon boot_heel momentum fresh_bait war_cry
    pied_pipe gilded_tongue sextons_bell`,
  // Each kill from afar pays for the next.
  Hunter: `clean_kill pack_hunter first_blood momentum boot_heel war_cry soul_siphon
    leech_crown wax_double cracked_hourglass deep_quiver`,
  // Burning feeds a pyre and a flashover, and mana potions become blasts.
  Flame: `kindling pyre first_blood war_cry spell_guard sidestep quick_hands
    dragons_gullet gilded_tongue twin_wick tinderbox serpent_ring`,
  // It casts in the middle of its own flood, on foes who cannot leave it.
  Tide: `undertow wellspring war_cry spell_guard spoiler first_blood sidestep
    cracked_hourglass leech_crown anvil_heart weeping_stone heron_feather`,
  // Each spell swings its mace, and the mace pays for the next spell.
  Crusader: `hallowed_arms soul_siphon radiance war_cry momentum running_start last_stand
    cracked_hourglass lodestone dragons_gullet healer_locket`,
  // A spirit that falls pays for most of the next, and a maddened foe is one more body in the fight.
  Host: `martyrdom soul_siphon war_cry zeal momentum running_start spoiler
    pied_pipe gilded_tongue lodestone war_horn`,
  // A stab or a first wound holds the foe, and every blow on it then counts twice.
  Assassin: `knife_work first_blood sap momentum running_start soul_siphon war_cry
    wax_double dancers_spur leech_crown burr_brooch`,
  // Poison does the killing, so it spreads it and plays for time.
  Poisoner: `envenom miasma soul_siphon momentum war_cry first_blood running_start
    pied_pipe sextons_bell dragons_gullet serpent_ring`,
};

/** Each run follows one of its class's builds. These are the ids of all that it wishes for, in order. */
export function planOf({ hero, setup }: View): string[] {
  const { builds } = hero.heroClass;
  const build = builds[(hashText(`build ${setup.seed}`) >>> 8) % builds.length];
  return build ? [...build.spells, ...(WISHES[build.name]?.split(/\s+/) ?? [])] : [];
}
