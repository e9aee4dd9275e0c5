import type { Gear } from "../../engine";
import { GLYPHS } from "../glyphs";
import { armour, bonus, damage, immune, on, stat } from "../vocabulary";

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

export const SUITS: readonly Gear[] = [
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
];
