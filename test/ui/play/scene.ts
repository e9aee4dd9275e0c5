/** Saves of small drawn levels, for tests of the play screen in jsdom and in a browser. */
import { contentFor } from "../../../src/content";
import { type GameState, lookUp, type Setup } from "../../../src/engine";
import { lookAround } from "../../../src/engine/hero/knowledge";
import { bareLevel } from "../../../src/engine/levels/generate";
import { realign } from "../../../src/engine/rules/allegiance";
import { addMonster, addProp } from "../../../src/engine/rules/presence";
import { createWorld, type World } from "../../../src/engine/world/world";
import { indexOf, type Point } from "../../../src/grid/point";
import { edited, visit } from "../../saves/visit";

const content = contentFor([]);
const SIDE = 24;
/** Out of sight, for the staircases that a drawing leaves out. */
const CELLAR = { x: 22, y: 22 };

type Place = (world: World, at: Point) => void;

const monster =
  (id: string, details = {}): Place =>
  (world, at) =>
    addMonster(world, lookUp(content.monsters, id), at, details);

const prop =
  (id: string, details = {}): Place =>
  (world, at) =>
    addProp(world, id, at, details);

const terrain =
  (kind): Place =>
  ({ state: { level } }, at) => {
    level.tiles[indexOf(level, at)] = kind;
  };

const LEGEND: Record<string, Place> = {
  "@": ({ state }, at) => Object.assign(state.hero, at),
  "+": terrain("door"),
  "%": terrain("web"),
  ">": (world, at) => {
    world.state.level.down = at;
    terrain("stairsDown")(world, at);
  },
  "^": ({ state }, at) =>
    state.level.traps.push({ kind: "spike_trap", ...at, seen: true, laidByHero: false }),
  "!": ({ state }, at) =>
    state.level.items.push({ item: "mana_potion", count: 1, ...at, seen: true, dropped: false }),
  r: monster("rat", { mood: "asleep" }),
  O: monster("ogre", { mood: "hunting", tracking: true, quarry: 0 }),
  g: monster("goblin_archer", { mood: "asleep" }),
  "3": prop("powder_keg"),
  "|": prop("banner", { patron: "wardens" }),
  "&": prop("stall", { patron: "wardens", stock: [{ item: "plate_armour", count: 1 }] }),
  _: prop("shrine", { charges: 2 }),
};

export interface SceneOptions extends Partial<Setup> {
  readonly change?: (state: GameState) => void;
}

export async function sceneSave(drawing: string, options: SceneOptions = {}, tab = visit(null)) {
  const { change, ...setup } = options;
  const lines = drawing.trim().split(/\n\s*/);
  const rows = Array.from({ length: SIDE }, (_, y) =>
    (lines[y] ?? "").padEnd(SIDE, "#").replace(/[^#]/g, "."),
  );
  const run = await tab.start(setup);
  run.close();
  return edited(tab.saved(run.id).envelope, ({ state }) => {
    state.level = bareLevel({ source: "local", rows }, 1, content);
    state.level.tiles[indexOf(state.level, CELLAR)] = "floor";
    Object.assign(state.level, { up: CELLAR, down: CELLAR });
    const world = createWorld(state, content);
    lines.forEach((line, y) => {
      for (const [x, mark] of [...line].entries()) LEGEND[mark]?.(world, { x, y });
    });
    change?.(state);
    realign(world);
    lookAround(world);
  });
}

export function carrying(...items: string[]) {
  return (state: GameState) => state.sheet.pack.push(...items.map((item) => ({ item, count: 1 })));
}
