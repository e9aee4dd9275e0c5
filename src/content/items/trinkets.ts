import type { Trinket } from "../../engine";
import { GLYPHS } from "../glyphs";
import { armour, around, bonus, condition, cover, damage, immune, on, stat } from "../vocabulary";

function trinket(entry: Omit<Trinket, "type" | "glyph" | "colour">): Trinket {
  return { type: "trinket", glyph: GLYPHS.ring, colour: "#7fe3d4", ...entry };
}

export const TRINKETS: readonly Trinket[] = [
  trinket({
    id: "owl_charm",
    name: "owl charm",
    text: "Shows traps and disguises from far off, quiets your step, and guides a stab in the back.",
    depths: [1, 6],
    price: 70,
    traits: [stat("perception", 4), stat("stealth", 1), bonus(80, "backstab")],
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
    traits: [stat("quiver", 8), bonus(30, "afar")],
  }),
  trinket({
    id: "healer_locket",
    name: "healer's locket",
    text: "Your potions, spells and shrines heal a third more.",
    depths: [1, 10],
    price: 140,
    traits: [stat("healing", 33)],
  }),
  trinket({
    id: "ring_of_focus",
    name: "ring of focus",
    text: "Your spells cost a quarter less.",
    depths: [1, 10],
    price: 130,
    traits: [stat("manaCost", -25)],
  }),
  trinket({
    id: "anchor_stone",
    name: "anchor stone",
    text: "Nothing pushes, pulls or slows you, and a crowd hurts you less.",
    depths: [2, 10],
    price: 100,
    traits: [immune("push"), immune("slowed"), armour(20, "outnumbered")],
  }),
  trinket({
    id: "serpent_ring",
    name: "serpent ring",
    text: "Poison passes you by, so you can fight inside your own gas and anyone's.",
    depths: [3, 10],
    price: 130,
    traits: [immune("poison"), bonus(45, "otherAfflicted")],
  }),
  trinket({
    id: "heron_feather",
    name: "heron feather",
    text: "In water or grass you take 35% less, and a foe in water takes 35% more from you.",
    depths: [3, 8],
    price: 90,
    traits: [armour(35, "inWater"), armour(35, "inGrass"), bonus(35, "otherInWater")],
  }),
  trinket({
    id: "war_horn",
    name: "war horn",
    text: "You can bind one more spirit, and your allies fight harder.",
    depths: [2, 10],
    price: 140,
    traits: [stat("followers", 1), stat("followerDamage", 40)],
  }),
  trinket({
    id: "tinderbox",
    name: "tinderbox",
    text: "Wounding an unhurt foe sets it alight, and the ground that it crosses.",
    depths: [2, 10],
    price: 120,
    traits: [on("firstWound", "other", [condition("burning", 4, 9)])],
  }),
  trinket({
    id: "weeping_stone",
    name: "weeping stone",
    text: "Whatever you kill leaves a pool of water, which drowns fire and washes webs away.",
    depths: [2, 10],
    price: 100,
    traits: [on("kill", "other", [around(1.5, "frost", cover("water"))])],
  }),
  trinket({
    id: "burr_brooch",
    name: "burr brooch",
    text: "Whoever strikes you from beside you is slowed.",
    depths: [3, 10],
    price: 140,
    traits: [on("struck", "other", [condition("slowed", 2)], "adjacent")],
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
