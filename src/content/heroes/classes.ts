import type { ClassKind } from "../../engine";
import { bonus, condition, mana, on, stat } from "../vocabulary";

/** The levels at which a class learns its five spells. */
const SPELL_LEVELS = [1, 1, 3, 5, 7];

function learned(...spells: string[]): ClassKind["spells"] {
  return spells.map((spell, index) => ({ spell, level: SPELL_LEVELS[index] ?? 1 }));
}

export const CLASSES: readonly ClassKind[] = [
  {
    id: "fighter",
    name: "Fighter",
    text: "Holds ground, and knocks foes into walls, traps and each other.",
    colour: "#ff9d7a",
    traitName: "Bruiser",
    traitText: "Slamming a foe into something stuns it, and the impact is doubled.",
    traits: [bonus(100, "collision"), on("slam", "other", [condition("stunned", 2)])],
    mana: 60,
    items: ["sword", "chain_mail", "light_healing_potion"],
    spells: learned("shield_bash", "whirlwind", "charge", "riposte", "earthshaker"),
  },
  {
    id: "ranger",
    name: "Ranger",
    text: "Shoots from afar, and keeps foes there with snares.",
    colour: "#9be08a",
    traitName: "Hawkeye",
    traitText: "You deal 10% more from four tiles away, carry more arrows and spot traps sooner.",
    traits: [bonus(10, "afar"), stat("quiver", 3), stat("perception", 1)],
    mana: 60,
    items: ["short_bow", "leather_jerkin", "light_healing_potion"],
    spells: learned("snare", "vault", "volley", "call_hound", "thicket"),
  },
  {
    id: "wizard",
    name: "Wizard",
    text: "Burns, freezes and walls off whole rooms, while the mana lasts.",
    colour: "#8ec5ff",
    traitName: "Soul tap",
    traitText: "Every foe that a spell of yours kills outright gives back 4 mana.",
    traits: [on("kill", "self", [mana(4)], "spell")],
    mana: 105,
    items: ["quarterstaff", "light_healing_potion", "minor_mana_potion"],
    spells: learned("firebolt", "frost_ring", "fireball", "wall_of_ice", "lightning"),
  },
  {
    id: "cleric",
    name: "Cleric",
    text: "Leads spirits, converts and comrades, and keeps them standing.",
    colour: "#ffe08a",
    traitName: "Shepherd",
    traitText: "You lead one more ally and one more spirit, and allies deal 35% more damage.",
    traits: [stat("followers", 1), stat("followerDamage", 35)],
    mana: 100,
    items: ["mace", "chain_mail", "light_healing_potion"],
    spells: learned("mend", "guardian", "smite", "convert", "rally"),
  },
  {
    id: "rogue",
    name: "Rogue",
    text: "Slips by unseen, stabs sleepers and sets foes on each other.",
    colour: "#d3a8ff",
    traitName: "Backstab",
    traitText: "You are noticed late, and deal far more to the unaware and the distracted.",
    traits: [stat("stealth", 2), bonus(150, "otherUnaware"), bonus(50, "otherDistracted")],
    mana: 80,
    items: ["dagger", "leather_jerkin", "light_healing_potion", "throwing_knife", "throwing_knife"],
    spells: learned("vanish", "sow_discord", "throw_voice", "shadowstep", "fan_of_knives"),
  },
];
