/** Brings the state inside a save from format 1 to format 2. It holds its own values, and calls no rule of today's. */

import * as v from "valibot";
import { createRng, shuffled } from "../grid/random";

const HERO = 0;
const LAST_DEPTH = 10;
const FIRST_STRENGTH = 4;
const TRUSTED = 2;
const HOSTILE = -2;
const GRIEVANCES = 8;
const PURSUER = "grief";
const RETIRED_PIECES = ["camp", "siege", "skirmish", "stockade"];
const WEAPONS = [
  "sword",
  "dagger",
  "quarterstaff",
  "mace",
  "spear",
  "battle_axe",
  "rapier",
  "war_hammer",
  "greatsword",
  "flail",
  "flame_tongue",
  "frost_brand",
  "thirsting_blade",
  "short_bow",
  "sling",
  "crossbow",
  "longbow",
  "storm_wand",
];

/** Format 1, as far as format 2 differs. Every other field passes through. */
const point = v.object({ x: v.number(), y: v.number() });
const oldCreature = v.looseObject({
  ...point.entries,
  group: v.number(),
  birthFaction: v.nullable(v.string()),
  factions: v.array(v.string()),
  truce: v.boolean(),
  mood: v.picklist(["asleep", "guarding", "wandering", "disguised", "hunting", "searching"]),
  goal: v.nullable(point),
  quarry: v.nullable(v.number()),
  patience: v.number(),
  tracking: v.boolean(),
  following: v.boolean(),
});
const oldLevel = v.looseObject({
  depth: v.number(),
  monsters: v.array(oldCreature),
  landmarks: v.array(v.looseObject({ piece: v.string() })),
  arrivals: v.array(v.looseObject({ monsters: v.array(v.string()) })),
  clouds: v.array(v.looseObject({ maker: v.nullable(v.looseObject({ id: v.number() })) })),
});
const oldState = v.looseObject({
  setup: v.looseObject({ seed: v.string(), heroClass: v.string() }),
  hero: v.looseObject({ ...oldCreature.entries, level: v.number() }),
  sheet: v.looseObject({
    forsaken: v.array(v.string()),
    pack: v.array(v.looseObject({ item: v.string() })),
    worn: v.looseObject({ weapon: v.nullable(v.string()) }),
    enchantments: v.object({ weapon: v.number(), armour: v.number() }),
  }),
  level: oldLevel,
  above: v.array(oldLevel),
  tally: v.looseObject({ deepest: v.number() }),
});

/** With their captains, in pairs of rivals. */
const FACTIONS = {
  wardens: ["aldith", "bertram", "odile"],
  cult: ["cinder", "vesk", "ashlar"],
  coven: ["nettle", "sedge", "gullet"],
  hand: ["quill", "tansy", "fenn"],
};
const RIVALS = [
  ["wardens", "cult"],
  ["coven", "hand"],
];

type OldState = v.InferOutput<typeof oldState>;
type OldCreature = v.InferOutput<typeof oldCreature>;
type OldLevel = v.InferOutput<typeof oldLevel>;

function mindOf({ mood, goal, quarry, patience, x, y }: OldCreature): object {
  if (mood === "wandering") return { kind: mood, from: goal };
  if (mood !== "hunting" && mood !== "searching") return { kind: mood };
  const at = goal ?? { x, y };
  if (mood === "hunting" && quarry !== null) return { kind: mood, quarry, lastSeen: at };
  return { kind: "searching", at, turnsLeft: patience };
}

function dutyOf({ following, tracking }: OldCreature): object {
  if (following) return { kind: "following", post: null };
  return { kind: tracking ? "tracking" : "none" };
}

function migrateCreature(creature: OldCreature): object {
  return { ...creature, mind: mindOf(creature), duty: dutyOf(creature), name: null };
}

/** It stays as it is, but for hunters who had not come yet, and the greetings of retired set pieces. */
function migrateLevel(level: OldLevel): object {
  return {
    ...level,
    fork: null,
    field: null,
    puzzles: [],
    landmarks: level.landmarks.filter(({ piece }) => !RETIRED_PIECES.includes(piece)),
    arrivals: level.arrivals.filter(({ monsters }) => monsters.includes(PURSUER)),
    monsters: level.monsters.map(migrateCreature),
    clouds: level.clouds.map((cloud) => ({ ...cloud, culprit: cloud.maker?.id ?? null })),
  };
}

/** The spells that each class learned at levels 3 and 7, before there was a choice. */
const SPELLS: Readonly<Record<string, readonly string[]>> = {
  fighter: ["charge", "earthshaker"],
  ranger: ["volley", "thicket"],
  wizard: ["fireball", "lightning"],
  cleric: ["smite", "rally"],
  rogue: ["throw_voice", "fan_of_knives"],
};
const SPELL_LEVELS = [3, 7];

/** The hero keeps every spell learned. What sharpened any weapon now sharpens each that they own. */
function sheetOf({ setup, hero, sheet }: OldState): object {
  const { weapon: count, armour } = sheet.enchantments;
  const owned = new Set([sheet.worn.weapon ?? "", ...sheet.pack.map(({ item }) => item)]);
  const weapons = WEAPONS.filter((item) => count > 0 && owned.has(item)).map((item) => ({
    item,
    count,
  }));
  const learned = SPELL_LEVELS.filter((level) => level <= hero.level).length;
  const spells = SPELLS[setup.heroClass]?.slice(0, learned) ?? [];
  const blank = { cooldowns: [], trophies: [], picks: [], target: null };
  return { ...sheet, ...blank, spells, enchantments: { weapons, armour } };
}

/** The run keeps its pairs and its oaths, and joins the war on its next level, unless it has reached the last. */
function warOf({ setup, hero, sheet, level, tally }: OldState): object {
  const rng = createRng(setup.seed, "war");
  const grievances = shuffled(rng, [...Array(GRIEVANCES).keys()]);
  const favourOf = (id: string): number => {
    if (hero.factions.includes(id)) return TRUSTED;
    const isRival = RIVALS.some(
      (sides) => sides.includes(id) && sides.some((side) => hero.factions.includes(side)),
    );
    return isRival || sheet.forsaken.includes(id) ? HOSTILE : 0;
  };
  // Members of other factions who kept no truce were foes, and a feud is now what makes them so.
  const strangers = Object.keys(FACTIONS).filter((faction) => !hero.factions.includes(faction));
  const foes = level.monsters.filter(
    ({ truce, birthFaction }) => !truce && strangers.includes(birthFaction ?? ""),
  );
  const feuds = [...new Set(foes.map(({ group }) => group))].map((group) => [HERO, group]);
  return {
    isOver: tally.deepest >= LAST_DEPTH,
    factions: Object.entries(FACTIONS).map(([id, captains]) => ({
      id,
      strength: FIRST_STRENGTH,
      favour: favourOf(id),
      strengthReason: null,
      favourReason: null,
      captains: shuffled(rng, captains),
      captainsFallen: 0,
      betrayed: false,
    })),
    rivalries: RIVALS.map((sides, index) => ({ sides, grievance: grievances[index] })),
    here: {
      front: null,
      feuds,
      counted: [],
      unreported: [],
      toll: null,
      coming: [],
      stormed: false,
    },
    lastFront: null,
    holdings: [],
    offer: null,
    nemesis: null,
    history: [],
    ending: null,
  };
}

/** Anything that it throws counts as a damaged save. */
export function stateToFormat2(state: unknown): unknown {
  const old = v.parse(oldState, state);

  return {
    ...old,
    setup: { ...old.setup, difficulty: "normal" },
    sheet: sheetOf(old),
    war: warOf(old),
    hero: migrateCreature(old.hero),
    level: migrateLevel(old.level),
    above: old.above.map((level) => migrateLevel(level)),
  };
}
