/** Scenes drawn as small maps. Letters stand for whatever the legend says; `@` is the hero. */

import { joinFaction } from "../../src/combat";
import { contentFor } from "../../src/content";
import { createGame, lookUp } from "../../src/engine";
import { refit } from "../../src/engine/hero/figures";
import { lookAround } from "../../src/engine/hero/knowledge";
import { furnish } from "../../src/engine/levels/decor";
import { bareLevel } from "../../src/engine/levels/generate";
import { realign } from "../../src/engine/rules/allegiance";
import { addMonster } from "../../src/engine/rules/presence";
import { addTo } from "../../src/engine/rules/stacks";
import { emptyBattle, setStance } from "../../src/engine/war/battle/parties";
import { createCampaign } from "../../src/engine/war/campaign/beginning";
import { createWorld } from "../../src/engine/world/world";
import { createRng } from "../../src/grid/random";
import { foresee, observe, preview, step } from "./game";

const shipped = contentFor([]);
/** A class with no traits that knows every spell, so that a test sees one thing at a time. */
const PLAIN = {
  ...lookUp(shipped.classes, "fighter"),
  id: "plain",
  traits: [],
  items: [],
  mana: 200,
  spells: [...shipped.spells.keys()].map((spell) => ({ spell, level: 1 })),
};
/** Monsters deal what the tables say, so that retuning the game moves no figure in a scene. */
const PLAIN_MONSTERS = { ...shipped.tuning.monsters, damage: 100, damagePerDepth: 18 };
export const content = {
  ...shipped,
  classes: new Map([...shipped.classes, ["plain", PLAIN]]),
  tuning: { ...shipped.tuning, monsters: PLAIN_MONSTERS },
};

const TERRAIN = {
  "#": "wall",
  "+": "door",
  '"': "grass",
  "~": "water",
  "%": "web",
  ",": "oil",
  ":": "chasm",
  "=": "bridge",
  "≈": "deepWater",
  "≋": "lava",
  "░": "darkness",
  ">": "stairsDown",
  "<": "stairsUp",
};
const WALL = "#".repeat(20);
export const ARENA = {
  source: "local",
  rows: [WALL, ...Array(18).fill(`#${".".repeat(18)}#`), WALL],
};

/** Already after the hero. */
export const foe = (monster, details = {}) => ({
  monster,
  details: { mind: { kind: "hunting", quarry: 0, lastSeen: { x: 1, y: 1 } }, ...details },
});
export const idle = (monster, details = {}) => ({ monster, details });
/** Of a faction, and at peace with the hero unless favour says otherwise. Any other member is in a feud. */
export const member = (monster, details = {}) => ({ monster, details, isPeaceful: true });
export const sleeper = (monster, details = {}) =>
  idle(monster, { mind: { kind: "asleep" }, ...details });
export const ally = (monster, details = {}) => idle(monster, { birthFaction: null, ...details });
export const INERT = { readyAt: 1e9 };
/** A foe with full health and no traits, which never acts. */
export const dummy = (details = {}) => foe("ogre", { maxHealth: 1000, ...INERT, ...details });
/** A foe that does nothing but hit. */
export const bruiser = (details = {}) => foe("sellsword", { maxHealth: 1000, ...details });
export const prop = (id, patron = null) => ({ prop: id, patron });
export const trap = (id) => ({ trap: id });
export const item = (id, count = 1) => ({ item: id, count });
export const corpse = { corpse: true };
/** A named tile of floor, or of other terrain. */
export const spot = (terrain = "floor") => ({ terrain });

function place(world, entry, at) {
  const { level } = world.state;
  if (entry.terrain) level.tiles[at.y * level.width + at.x] = entry.terrain;
  if (entry.trap) level.traps.push({ kind: entry.trap, ...at, seen: false, laidByHero: false });
  if (entry.item)
    level.items.push({ item: entry.item, count: entry.count, ...at, seen: false, dropped: false });
  if (entry.corpse) level.corpses.push(at);
  if (entry.prop) {
    furnish(
      { world, rng: createRng("stage"), rank: 1, reserved: new Set(), sealed: new Set() },
      entry.prop,
      at,
      entry.patron,
    );
    return level.props.at(-1);
  }
  if (!entry.monster) return at;
  const { health, ...details } = entry.details;
  const monster = addMonster(world, lookUp(content.monsters, entry.monster), at, details);
  monster.health = health ?? monster.health;
  if (!entry.isPeaceful) setStance(world, 0, monster.group, "war");
  return monster;
}

const openings = new Map();

/** Without its level, which the scene replaces. Generating one for every scene would be slow. */
function newGame(heroClass, quest) {
  const hero = { name: "Tess", heroClass, quest, difficulty: "normal" };
  const setup = { seed: "stage", seeded: true, ...hero, brewed: [] };
  const key = heroClass + quest;
  if (!openings.has(key)) openings.set(key, { ...createGame(setup, ARENA, content), level: null });
  return structuredClone(openings.get(key));
}

/** The first of each pair of spells that the hero has reached. */
function firstChoices({ kind, level }) {
  const choices = content.classes
    .get(kind)
    .spells.filter((each) => each.isChoice && each.level <= level);
  return choices.filter((_, index) => index % 2 === 0).map(({ spell }) => spell);
}

function build(map, legend, hero) {
  const { heroClass = "plain", quest = "descent", depth = 1 } = hero;
  const state = newGame(heroClass, quest);
  const rows = map.trim().split(/\s+/);
  state.level = bareLevel({ source: "local", rows }, depth, content);
  state.campaign = createCampaign("stage", content, ["wardens", "cult", "coven", "hand"]);
  state.battle = emptyBattle();
  for (const standing of state.campaign.factions) standing.favour = hero.favour?.[standing.id] ?? 0;
  state.level.tiles = [...rows.join("")].map((glyph) => TERRAIN[glyph] ?? "floor");
  state.tally.deepest = depth;
  const find = (glyph) => {
    const index = rows.join("").indexOf(glyph);
    return index < 0
      ? null
      : { x: index % state.level.width, y: Math.floor(index / state.level.width) };
  };
  Object.assign(state.hero, find("@"), { level: hero.level ?? 1, health: hero.health ?? 1000 });
  state.level.up = find("<") ?? find("@");
  state.level.down = find(">") ?? find("@");
  if (hero.on) state.level.tiles[state.hero.y * state.level.width + state.hero.x] = hero.on;
  const world = createWorld(state, content);
  const named = { "@": state.hero };
  for (const [glyph, entry] of Object.entries(legend)) {
    if (find(glyph)) named[glyph] = place(world, entry, find(glyph));
  }
  for (const faction of hero.factions ?? []) joinFaction(state.hero, faction);
  for (const id of ["sword", ...(hero.worn ?? [])]) {
    const { type, slot } = lookUp(content.items, id);
    if (type === "trinket") state.sheet.trinkets.push(id);
    else state.sheet.worn[slot] = id;
  }
  state.sheet.enchantments.weapon = hero.sharpened ?? 0;
  Object.assign(state.sheet, {
    trophies: hero.trophies ?? [],
    spells: hero.spells ?? firstChoices(state.hero),
  });
  Object.assign(state.sheet, { talents: hero.talents ?? [], gold: hero.gold ?? 0, mana: 1000 });
  refit(world);
  realign(world);
  if (!hero.lost) state.level.known = [...state.level.tiles];
  lookAround(world);
  state.sheet.mana = hero.mana ?? state.sheet.mana;
  return { state, named };
}

export function stage(map, legend = {}, hero = {}) {
  const { state, named } = build(map, legend, hero);
  const events = [];
  const at = (name) => ({ x: named[name].x, y: named[name].y });
  const total = (type, name) =>
    events
      .filter((event) => event.type === type && event.who.id === named[name].id)
      .reduce((sum, event) => sum + event.amount, 0);
  const scene = {
    state,
    events,
    hero: state.hero,
    at,
    get: (name) => named[name],
    view: () => observe(state, content),
    seen: (name) => scene.view().creatures.find(({ id }) => id === named[name].id),
    preview: (command) => preview(state, command, content),
    foresight: () => foresee(state, content),
    /** The reason for which the command is refused; null, and it is done, if it is not. */
    refusal(command) {
      const result = step(state, command, content);
      if (result.ok) events.push(...result.events);
      return result.ok ? null : result.refusal.reason;
    },
    send(command) {
      const reason = scene.refusal(command);
      if (reason) throw new Error(`${JSON.stringify(command)} was refused: ${reason}`);
      return scene;
    },
    favour: (faction) => state.campaign.factions.find(({ id }) => id === faction).favour,
    give(id, count = 1) {
      addTo(state.sheet.pack, id, count);
      return scene;
    },
    move(...directions) {
      for (const direction of directions) scene.send({ type: "move", direction });
      return scene;
    },
    wait(turns = 1) {
      for (let turn = 0; turn < turns; turn++) scene.send({ type: "wait" });
      return scene;
    },
    attack: (name) => scene.send({ type: "attack", target: at(name) }),
    cast: (spell, name = "@") => scene.send({ type: "cast", spell, target: at(name) }),
    /** Makes every spell ready, with no turn passing. */
    refresh() {
      state.sheet.cooldowns = [];
      return scene;
    },
    use: (id, name = "@") => scene.give(id).send({ type: "use", item: id, target: at(name) }),
    throw: (id, name) => scene.give(id).send({ type: "throw", item: id, target: at(name) }),
    damageTo: (name) => total("damaged", name),
    healingOf: (name) => total("healed", name),
    /** Whether it has come under the condition at any time so far. */
    got: (name, condition) =>
      events.some(
        (event) =>
          event.type === "conditionBegan" &&
          event.who.id === named[name].id &&
          event.condition === condition,
      ),
    has: (name, condition) => named[name].conditions.some(({ kind }) => kind === condition),
    count: (type) => events.filter((event) => event.type === type).length,
    monsters: (kind) => state.level.monsters.filter((monster) => monster.kind === kind),
    tiles: (terrain) => state.level.tiles.filter((tile) => tile === terrain).length,
    clouds: (kind) => state.level.clouds.filter((cloud) => cloud.kind === kind).length,
    cloudOn: (name) =>
      state.level.clouds.find(({ x, y }) => x === at(name).x && y === at(name).y)?.kind,
    stepsTo: (name) => Math.abs(at(name).x - state.hero.x) + Math.abs(at(name).y - state.hero.y),
  };
  return scene;
}

/** An open room, two tiles deep on each side of one drawn row. */
export function room(row) {
  const wall = "#".repeat(row.length + 2);
  const floor = `#${".".repeat(row.length)}#`;
  return [wall, floor, floor, `#${row}#`, floor, floor, wall].join("\n");
}

export function corridor(row) {
  const wall = "#".repeat(row.length + 2);
  return [wall, `#${row}#`, wall].join("\n");
}
