/**
 * What each talent and thing is worth to each class, in about the percentage of wounds that it saves
 * beside the worst of its kind. A 0 is for what that class does not use. The figures are from bot runs
 * with builds drawn at random: `test/soak/builds.soak.ts` prints today's.
 */
import type { HeroView } from "../../engine";

const CLASSES = ["fighter", "ranger", "wizard", "cleric", "rogue"];

const WORTH: Readonly<Record<string, readonly number[]>> = {
  // Talents.
  boot_heel: [0, 9, 0, 0, 0],
  clean_kill: [0, 17, 0, 0, 0],
  envenom: [0, 0, 0, 0, 6],
  first_blood: [3, 15, 4, 3, 4],
  fresh_bait: [0, 4, 0, 0, 0],
  hallowed_arms: [0, 0, 0, 4, 0],
  heavy_hands: [16, 0, 0, 0, 0],
  in_the_thick: [15, 0, 0, 0, 0],
  kindling: [0, 0, 5, 0, 0],
  knife_work: [0, 0, 0, 0, 1],
  last_stand: [3, 10, 3, 6, 2],
  martyrdom: [0, 0, 0, 56, 0],
  miasma: [0, 0, 0, 0, 3],
  momentum: [4, 8, 0, 1, 8],
  pack_hunter: [0, 8, 0, 0, 0],
  pyre: [0, 0, 1, 0, 0],
  quick_hands: [7, 4, 3, 1, 1],
  radiance: [0, 0, 0, 23, 0],
  running_start: [7, 0, 0, 9, 8],
  sap: [0, 0, 0, 0, 2],
  shockwave: [3, 0, 0, 0, 0],
  sidestep: [6, 1, 13, 9, 4],
  soul_siphon: [4, 3, 8, 7, 3],
  spell_guard: [0, 0, 6, 0, 0],
  spoiler: [6, 9, 3, 4, 4],
  tripwire: [0, 15, 0, 0, 0],
  unbowed: [1, 0, 0, 0, 0],
  undertow: [0, 0, 11, 0, 0],
  war_cry: [10, 12, 8, 12, 15],
  wellspring: [0, 0, 13, 0, 0],
  zeal: [0, 0, 0, 12, 0],
  // Trophies.
  anvil_heart: [12, 13, 18, 15, 6],
  cracked_hourglass: [18, 6, 19, 13, 4],
  dancers_spur: [16, 14, 10, 12, 5],
  dragons_gullet: [14, 7, 15, 17, 5],
  gilded_tongue: [13, 1, 18, 12, 7],
  leech_crown: [36, 24, 21, 15, 37],
  lodestone: [8, 1, 14, 9, 1],
  pied_pipe: [11, 22, 16, 13, 9],
  sextons_bell: [17, 14, 18, 18, 12],
  twin_wick: [1, 5, 1, 1, 4],
  wax_double: [13, 10, 9, 12, 6],
  // Trinkets.
  anchor_stone: [9, 10, 8, 5, 6],
  burr_brooch: [6, 5, 4, 6, 8],
  deep_quiver: [1, 2, 7, 1, 8],
  healer_locket: [8, 3, 1, 5, 6],
  heron_feather: [8, 8, 14, 8, 5],
  miser_coin: [4, 5, 1, 1, 7],
  owl_charm: [4, 1, 6, 6, 3],
  phoenix_ember: [7, 9, 4, 5, 4],
  ring_of_focus: [16, 12, 18, 21, 11],
  serpent_ring: [1, 1, 1, 4, 3],
  tinderbox: [5, 4, 8, 1, 3],
  war_horn: [5, 8, 4, 9, 8],
  weeping_stone: [3, 11, 2, 6, 5],
  // Weapons.
  battle_axe: [27, 0, 0, 16, 0],
  crossbow: [0, 34, 0, 0, 0],
  dagger: [4, 0, 0, 1, 16],
  flail: [28, 0, 0, 17, 0],
  flame_tongue: [16, 0, 0, 12, 0],
  frost_brand: [12, 0, 0, 11, 0],
  greatsword: [16, 0, 0, 15, 0],
  longbow: [0, 42, 0, 0, 0],
  mace: [14, 0, 0, 15, 0],
  quarterstaff: [0, 0, 1, 0, 0],
  rapier: [10, 0, 0, 9, 17],
  rowan_wand: [0, 0, 23, 0, 0],
  short_bow: [0, 1, 0, 0, 0],
  sling: [0, 29, 0, 0, 0],
  spear: [18, 0, 0, 15, 0],
  stiletto: [1, 0, 0, 8, 1],
  storm_wand: [0, 0, 21, 0, 0],
  sword: [14, 0, 0, 8, 0],
  thirsting_blade: [30, 0, 0, 19, 34],
  war_hammer: [31, 0, 0, 33, 0],
  // Armour.
  berserker_pelt: [13, 19, 12, 18, 7],
  chain_mail: [14, 1, 5, 13, 12],
  leather_jerkin: [7, 2, 1, 1, 2],
  pavise_harness: [4, 4, 8, 7, 12],
  plate_armour: [19, 3, 6, 12, 8],
  sage_robe: [1, 8, 2, 4, 1],
  salamander_hide: [21, 13, 6, 15, 16],
  shadow_cloak: [9, 1, 3, 19, 11],
  spiked_coat: [14, 6, 4, 19, 16],
};

export function worthOf({ heroClass }: HeroView, id: string | undefined): number {
  return WORTH[id ?? ""]?.[CLASSES.indexOf(heroClass.id)] ?? 0;
}
