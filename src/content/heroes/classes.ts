import type { ClassKind } from "../../engine";
import { armour, bonus, condition, mana, on, stat } from "../vocabulary";

/** The levels at which a class learns its five spells. */
const SPELL_LEVELS = [1, 1, 3, 5, 7];

/** A pair is a choice of one. */
function learned(...slots: (string | [string, string])[]): ClassKind["spells"] {
  return slots.flatMap((slot, index) =>
    [slot]
      .flat()
      .map((spell) => ({ spell, level: SPELL_LEVELS[index] ?? 1, isChoice: Array.isArray(slot) })),
  );
}

export const CLASSES: readonly ClassKind[] = [
  {
    id: "fighter",
    name: "Fighter",
    text: "Holds ground, and knocks foes into walls, traps and each other.",
    colour: "#ff9d7a",
    traitName: "Bruiser",
    traitText:
      "Slamming a foe into something stuns it, doubles the impact and gives you 4 mana. You take 33% less.",
    traits: [
      armour(33),
      bonus(100, "collision"),
      on("slam", "other", [condition("stunned", 2)]),
      on("slam", "self", [mana(4)]),
    ],
    mana: 70,
    items: ["sword", "chain_mail", "light_healing_potion"],
    spells: learned("shield_bash", "whirlwind", ["charge", "hook"], "riposte", [
      "earthshaker",
      "vengeance",
    ]),
    builds: [
      {
        name: "Ram",
        text: "Keep moving, and put foes into walls and each other.",
        spells: ["charge", "earthshaker"],
        talents: ["heavy_hands", "shockwave"],
      },
      {
        name: "Bulwark",
        text: "Drag foes to you, take their blows, and pay them back.",
        spells: ["hook", "vengeance"],
        talents: ["in_the_thick", "unbowed"],
      },
    ],
  },
  {
    id: "ranger",
    name: "Ranger",
    text: "Shoots from afar, and keeps foes there with snares.",
    colour: "#9be08a",
    traitName: "Hawkeye",
    traitText:
      "You deal 10% more from four tiles away, and a shot at a stuck, stunned or slowed foe gives its arrow back. You travel light, and take 10% more.",
    traits: [
      bonus(10, "afar"),
      armour(-10),
      on("hit", "self", [{ kind: "ammo", amount: 1 }], "otherHeld"),
      stat("quiver", 3),
      stat("perception", 1),
    ],
    mana: 60,
    items: ["short_bow", "leather_jerkin", "light_healing_potion"],
    spells: learned("snare", "vault", ["volley", "hunters_mark"], "call_hound", [
      "thicket",
      "gale_arrow",
    ]),
    builds: [
      {
        name: "Trapper",
        text: "Choose the ground, hold a crowd on it, and rain arrows.",
        spells: ["volley", "thicket"],
        talents: ["tripwire", "fresh_bait"],
      },
      {
        name: "Hunter",
        text: "Bring down one foe at a time, from far off, with a hound at its heels.",
        spells: ["hunters_mark", "gale_arrow"],
        talents: ["pack_hunter", "clean_kill"],
      },
    ],
  },
  {
    id: "wizard",
    name: "Wizard",
    text: "Burns, freezes and walls off whole rooms, while the mana lasts.",
    colour: "#8ec5ff",
    traitName: "Soul tap",
    traitText:
      "Every foe that a spell of yours kills outright gives back 4 mana. Your weapon deals 25% less, and you take 8% more.",
    traits: [on("kill", "self", [mana(4)], "spell"), bonus(-25, "weapon"), armour(-8)],
    mana: 105,
    items: ["quarterstaff", "light_healing_potion", "minor_mana_potion"],
    spells: learned("firebolt", "frost_ring", ["fireball", "whirlpool"], "wall_of_ice", [
      "lightning",
      "flashover",
    ]),
    builds: [
      {
        name: "Flame",
        text: "Set many alight, then set them all off.",
        spells: ["fireball", "flashover"],
        talents: ["kindling", "pyre"],
      },
      {
        name: "Tide",
        text: "Flood the floor, and punish whoever wades in it.",
        spells: ["whirlpool", "lightning"],
        talents: ["undertow", "wellspring"],
      },
    ],
  },
  {
    id: "cleric",
    name: "Cleric",
    text: "Leads spirits, converts and comrades, and keeps them standing.",
    colour: "#ffe08a",
    traitName: "Shepherd",
    traitText:
      "You take 5% less, and can bind one more spirit. Allies deal 20% more, and their kills give you 3 mana.",
    traits: [
      armour(5),
      stat("followers", 1),
      stat("followerDamage", 20),
      on("allyKill", "self", [mana(3)]),
    ],
    mana: 100,
    items: ["mace", "chain_mail", "light_healing_potion"],
    spells: learned("mend", "guardian", ["smite", "onset"], "convert", ["rally", "judgement"]),
    builds: [
      {
        name: "Crusader",
        text: "Stand in the thick of it, where your healing is a weapon.",
        spells: ["smite", "judgement"],
        talents: ["radiance", "hallowed_arms"],
      },
      {
        name: "Host",
        text: "Gather a band, and throw it where it is needed.",
        spells: ["onset", "rally"],
        talents: ["zeal", "martyrdom"],
      },
    ],
  },
  {
    id: "rogue",
    name: "Rogue",
    text: "Slips by unseen, stabs sleepers and sets foes on each other.",
    colour: "#d3a8ff",
    traitName: "Backstab",
    traitText:
      "You are noticed late, and take 48% less. A light blade deals 150% more to the unaware, and you deal 70% more to foes busy with others.",
    traits: [stat("stealth", 2), armour(48), bonus(150, "backstab"), bonus(70, "otherDistracted")],
    mana: 90,
    items: ["dagger", "leather_jerkin", "light_healing_potion", "throwing_knife", "throwing_knife"],
    spells: learned("vanish", "sow_discord", ["throw_voice", "venom_dart"], "shadowstep", [
      "fan_of_knives",
      "cutthroat",
    ]),
    builds: [
      {
        name: "Assassin",
        text: "Turn their heads, open with a stab, and finish what you began.",
        spells: ["throw_voice", "cutthroat"],
        talents: ["sap", "knife_work"],
      },
      {
        name: "Poisoner",
        text: "Poison them all, and keep out of reach while it works.",
        spells: ["venom_dart", "fan_of_knives"],
        talents: ["envenom", "miasma"],
      },
    ],
  },
];
