/** Brings the `GameState` inside a save from one format to the next. */

import * as v from "valibot";
import { contentFor } from "../content";
import type { Content, War } from "../engine";
import {
  BANDS,
  createWar,
  type Duty,
  FOLLOWING,
  HERO_ID,
  LAST_DEPTH,
  type Mind,
  NO_DUTY,
  TRACKING,
} from "../engine";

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

/** In pairs of rivals. */
const OLD_FACTIONS = ["wardens", "cult", "coven", "hand"];

type OldState = v.InferOutput<typeof oldState>;
type OldCreature = v.InferOutput<typeof oldCreature>;
type OldLevel = v.InferOutput<typeof oldLevel>;

function mindOf({ mood, goal, quarry, patience, x, y }: OldCreature): Mind {
  if (mood === "wandering") return { kind: mood, from: goal };
  if (mood !== "hunting" && mood !== "searching") return { kind: mood };
  const at = goal ?? { x, y };
  if (mood === "hunting" && quarry !== null) return { kind: mood, quarry, lastSeen: at };
  return { kind: "searching", at, turnsLeft: patience };
}

function dutyOf({ following, tracking }: OldCreature): Duty {
  if (following) return FOLLOWING;
  return tracking ? TRACKING : NO_DUTY;
}

function migrateCreature(creature: OldCreature): object {
  return { ...creature, mind: mindOf(creature), duty: dutyOf(creature), name: null };
}

/** It stays as it is, but for hunters who had not come yet, and the greetings of retired set pieces. */
function migrateLevel(level: OldLevel, { setPieces, roles }: Content): object {
  return {
    ...level,
    fork: null,
    field: null,
    puzzles: [],
    landmarks: level.landmarks.filter(({ piece }) => setPieces.has(piece)),
    arrivals: level.arrivals.filter(({ monsters }) => monsters.includes(roles.pursuer)),
    monsters: level.monsters.map(migrateCreature),
    clouds: level.clouds.map((cloud) => ({ ...cloud, culprit: cloud.maker?.id ?? null })),
  };
}

/** The spells that each class learned at levels 3 and 7, before there was a choice. */
const OLD_SPELLS = [
  "charge",
  "earthshaker",
  "volley",
  "thicket",
  "fireball",
  "lightning",
  "smite",
  "rally",
  "throw_voice",
  "fan_of_knives",
];

/** The hero keeps every spell learned. What sharpened any weapon now sharpens each that they own. */
function sheetOf({ setup, hero, sheet }: OldState, { classes, items }: Content): object {
  const { weapon: count, armour } = sheet.enchantments;
  const owned = new Set([sheet.worn.weapon ?? "", ...sheet.pack.map(({ item }) => item)]);
  const weapons = [...items.values()]
    .filter((kind) => count > 0 && owned.has(kind.id) && kind.type === "gear" && kind.weapon)
    .map(({ id }) => ({ item: id, count }));
  const spells = (classes.get(setup.heroClass)?.spells ?? [])
    .filter(({ spell, level }) => level <= hero.level && OLD_SPELLS.includes(spell))
    .map(({ spell }) => spell);
  const blank = { cooldowns: [], trophies: [], picks: [], target: null };
  return { ...sheet, ...blank, spells, enchantments: { weapons, armour } };
}

/** The run keeps its pairs and its oaths, and joins the war on its next level, unless it has reached the last. */
function warOf({ setup, hero, sheet, level, tally }: OldState, content: Content): War {
  const war = createWar(setup.seed, content, OLD_FACTIONS);
  war.isOver = tally.deepest >= LAST_DEPTH;
  for (const standing of war.factions) {
    const rivalry = war.rivalries.find(({ sides }) => sides.includes(standing.id));
    const isRival = rivalry?.sides.some((side) => hero.factions.includes(side));
    if (hero.factions.includes(standing.id)) standing.favour = BANDS.trusted;
    else if (isRival || sheet.forsaken.includes(standing.id)) standing.favour = BANDS.hostile;
  }
  // Members of other factions who kept no truce were foes, and a feud is now what makes them so.
  const strangers = OLD_FACTIONS.filter((faction) => !hero.factions.includes(faction));
  const foes = level.monsters.filter(
    ({ truce, birthFaction }) => !truce && strangers.includes(birthFaction ?? ""),
  );
  war.here.feuds = [...new Set(foes.map(({ group }) => group))].map((group) => [HERO_ID, group]);
  return war;
}

/**
 * From format 1 to format 2. What it gives is then checked against `stateSchema`, which also drops
 * the retired fields. Anything that it throws counts as a damaged save.
 */
export function stateToFormat2(state: unknown): unknown {
  const old = v.parse(oldState, state);
  const content = contentFor([]);
  return {
    ...old,
    setup: { ...old.setup, difficulty: "normal" },
    sheet: sheetOf(old, content),
    war: warOf(old, content),
    hero: migrateCreature(old.hero),
    level: migrateLevel(old.level, content),
    above: old.above.map((level) => migrateLevel(level, content)),
  };
}
