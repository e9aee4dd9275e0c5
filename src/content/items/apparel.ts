import type { Gear } from "../../engine";
import { GLYPHS } from "../glyphs";
import { armour, around, bonus, damage, immune, on, stat } from "../vocabulary";

type ApparelEntry = Pick<Gear, "id" | "name" | "text" | "depths" | "price" | "traits">;

function suit(entry: ApparelEntry): Gear {
  return {
    type: "gear",
    slot: "armour",
    weapon: null,
    mastery: null,
    glyph: GLYPHS.armour,
    colour: "#a9c0d4",
    ...entry,
  };
}

function trinket(entry: ApparelEntry): Gear {
  return {
    type: "gear",
    slot: "trinket",
    mastery: null,
    weapon: null,
    glyph: GLYPHS.ring,
    colour: "#7fe3d4",
    ...entry,
  };
}

export const APPAREL: readonly Gear[] = [
  suit({
    id: "leather_jerkin",
    name: "leather jerkin",
    text: "Light, and no hindrance.",
    depths: [1, 2],
    price: 50,
    traits: [armour(10)],
  }),
  suit({
    id: "chain_mail",
    name: "chain mail",
    text: "Sturdy, but it jingles.",
    depths: [1, 5],
    price: 100,
    traits: [armour(18), stat("stealth", -1)],
  }),
  suit({
    id: "sage_robe",
    name: "sage's robe",
    text: "Stops next to nothing, and strengthens every spell.",
    depths: [1, 8],
    price: 110,
    traits: [armour(5), stat("maxMana", 25), bonus(20, "spell")],
  }),
  suit({
    id: "shadow_cloak",
    name: "shadow cloak",
    text: "Thin, and hard to notice.",
    depths: [2, 9],
    price: 120,
    traits: [armour(12), stat("stealth", 1)],
  }),
  suit({
    id: "spiked_coat",
    name: "spiked coat",
    text: "Cuts whoever strikes you from beside you. Hard to bandage under.",
    depths: [3, 9],
    price: 140,
    traits: [armour(16), on("struck", "other", [damage(12)], "adjacent"), stat("healing", -10)],
  }),
  suit({
    id: "pavise_harness",
    name: "pavise harness",
    text: "Proof against what comes from afar, and little else.",
    depths: [3, 10],
    price: 140,
    traits: [armour(10), armour(40, "afar")],
  }),
  suit({
    id: "berserker_pelt",
    name: "berserker's pelt",
    text: "No protection at all, and you hit much harder.",
    depths: [4, 10],
    price: 150,
    traits: [bonus(30)],
  }),
  suit({
    id: "plate_armour",
    name: "plate armour",
    text: "The best protection there is. Loud, and spells come hard in it.",
    depths: [5, 10],
    price: 200,
    traits: [armour(30), stat("stealth", -1), stat("manaCost", 30)],
  }),
  suit({
    id: "salamander_hide",
    name: "salamander hide",
    text: "Fire cannot touch you, but it goes soft in water.",
    depths: [6, 10],
    price: 190,
    traits: [armour(26), immune("fire"), armour(-40, "inWater")],
  }),
  trinket({
    id: "owl_charm",
    name: "owl charm",
    text: "Shows traps and disguises from far off, and quiets your step.",
    depths: [1, 6],
    price: 70,
    traits: [stat("perception", 4), stat("stealth", 1)],
  }),
  trinket({
    id: "miser_coin",
    name: "miser's coin",
    text: "You find half as much gold again.",
    depths: [1, 5],
    price: 70,
    traits: [stat("gold", 50)],
  }),
  trinket({
    id: "deep_quiver",
    name: "deep quiver",
    text: "Holds eight more shots, and steadies the long ones.",
    depths: [1, 8],
    price: 90,
    traits: [stat("quiver", 8), bonus(10, "afar")],
  }),
  trinket({
    id: "healer_locket",
    name: "healer's locket",
    text: "All your healing does a quarter more.",
    depths: [1, 10],
    price: 140,
    traits: [stat("healing", 25)],
  }),
  trinket({
    id: "ring_of_focus",
    name: "ring of focus",
    text: "Your spells cost a fifth less.",
    depths: [1, 10],
    price: 130,
    traits: [stat("manaCost", -20)],
  }),
  trinket({
    id: "anchor_stone",
    name: "anchor stone",
    text: "Nothing pushes, pulls or slows you.",
    depths: [2, 10],
    price: 100,
    traits: [immune("push"), immune("slowed"), armour(5)],
  }),
  trinket({
    id: "serpent_ring",
    name: "serpent ring",
    text: "Poison passes you by, so you can fight inside your own gas and anyone's.",
    depths: [3, 10],
    price: 130,
    traits: [immune("poison"), bonus(20, "otherAfflicted")],
  }),
  trinket({
    id: "heron_feather",
    name: "heron feather",
    text: "In water or grass you take 35% less.",
    depths: [3, 8],
    price: 90,
    traits: [armour(35, "inWater"), armour(35, "inGrass")],
  }),
  trinket({
    id: "war_horn",
    name: "war horn",
    text: "One more ally follows you, and all of them fight harder.",
    depths: [2, 10],
    price: 140,
    traits: [stat("followers", 1), stat("followerDamage", 15)],
  }),
  trinket({
    id: "phoenix_ember",
    name: "phoenix ember",
    text: "Below half health, a blow on you bursts into flame round you.",
    depths: [6, 10],
    price: 180,
    traits: [on("struck", "self", [around(1.5, "fire", damage(35, "fire"))], "wounded")],
  }),
];
