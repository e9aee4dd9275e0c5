/** Saves of small drawn levels, for tests of the play screen in jsdom and in a browser. */
import type { GameState } from "../../../src/engine";
import { foe, item, prop, sleeper, stage, trap } from "../../engine/stage";
import { edited, visit } from "../../saves/visit";

/** A level that can be saved has a least size, and both staircases. */
const SIDE = 24;
const OUT_OF_SIGHT = ["#<.>", ""];

const LEGEND = {
  "^": trap("spike_trap"),
  "!": item("mana_potion"),
  r: sleeper("rat"),
  g: sleeper("goblin_archer"),
  O: foe("ogre"),
  R: foe("old_tallow"),
  "3": prop("powder_keg"),
  "|": prop("banner", "wardens"),
  "&": prop("stall", "wardens"),
  _: prop("shrine"),
};

export interface SceneOptions {
  readonly heroClass?: string;
  readonly level?: number;
  readonly health?: number;
  readonly gold?: number;
  readonly spells?: string[];
  readonly factions?: string[];
  /** False gives the hero the whole map from the start. */
  readonly lost?: boolean;
  readonly change?: (state: GameState) => void;
}

export async function sceneSave(drawing: string, options: SceneOptions = {}, tab = visit(null)) {
  const { change, ...hero } = options;
  const drawn = drawing.trim().split(/\s+/);
  const rows = [...drawn, ...Array(SIDE - drawn.length - 2).fill(""), ...OUT_OF_SIGHT];
  const map = rows.map((row) => row.padEnd(SIDE, "#")).join("\n");
  const { state } = stage(map, LEGEND, { heroClass: "fighter", lost: true, ...hero });
  for (const each of state.level.traps) each.seen = true;
  change?.(state);
  return saveOf(state, tab);
}

/** An ordinary save that holds the state. */
export async function saveOf(state: GameState, tab = visit(null)) {
  const run = await tab.start();
  run.close();
  return edited(tab.saved(run.id).envelope, (save) => Object.assign(save, { state }));
}

export function carrying(...items: string[]) {
  return (state: GameState) => state.sheet.pack.push(...items.map((item) => ({ item, count: 1 })));
}

/** Makes a drawn monster one of a camp that is at peace with the hero. */
export function atPeace(state: GameState, monster: GameState["hero"]) {
  Object.assign(monster, { birthFaction: "wardens", factions: ["wardens"] });
  state.battle.stances = state.battle.stances.filter((pair) => !pair.includes(monster.group));
}
