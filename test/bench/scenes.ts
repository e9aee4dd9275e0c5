/** Saved games to measure, each with the keys to press in it. */

import { chooseAttack, foesInView, hazardAt, startErrand } from "../../src/assist";
import { contentFor } from "../../src/content";
import { localLayout } from "../../src/dungeon";
import {
  type Command,
  type GameEvent,
  type GameState,
  isStairs,
  LAST_DEPTH,
  layoutNeeded,
  opposite,
  type View,
} from "../../src/engine";
import { directionTowards, indexOf, neighbours, pointAt, samePoint } from "../../src/grid/point";
import { describeEvents } from "../../src/log";
import { addToLog } from "../../src/run";
import { RunWriter, type Save } from "../../src/saves";
import { observe, preview, step } from "../engine/game";
import { FakeStorage } from "../saves/storage";
import { botPlays, visit } from "../saves/visit";

export interface Scene {
  readonly storage: FakeStorage;
  readonly state: GameState;
  readonly keys: readonly string[];
}

interface Move {
  readonly key: string;
  readonly command: Command;
}

export const content = contentFor([]);
const ARROWS = { north: "ArrowUp", south: "ArrowDown", east: "ArrowRight", west: "ArrowLeft" };
const WAIT: Move = { key: ".", command: { type: "wait" } };
const TURNS_A_LEVEL = 505;

/** The keys of a scene, of which the first few are pressed but not counted. */
export const WARM_UP = 40;
export const KEYS = WARM_UP + 60;
export const FIGHT_WARM_UP = 4;
const CLASH_TURNS = 30;
/** Both armies are then as large as armies come. */
const GREAT_STRENGTH = 7;

function isFree({ level, hero }: GameState, index: number): boolean {
  const here = (thing) => samePoint(thing, pointAt(level, index));
  const things = [hero, ...level.monsters, ...level.props, ...level.traps];
  return level.tiles[index] === "floor" && !things.some(here);
}

function stepTo(view: View, to): Move {
  const direction = directionTowards(view.hero, to);
  return { key: ARROWS[direction], command: { type: "move", direction } };
}

/** Fights what it sees, unless `peaceful`; else explores; else paces. It never takes the stairs. */
function createPlayer(state: GameState, peaceful = false): () => Move {
  return () => {
    const view = observe(state, content);
    if (!peaceful && foesInView(view).length > 0) {
      const advice = chooseAttack(view, (command) => preview(state, command, content));
      if ("command" in advice) {
        const { command } = advice;
        // Attack would walk on after a foe that its step put out of sight.
        return { key: command.type === "move" ? ARROWS[command.direction] : "f", command };
      }
    }
    const advice = startErrand({ kind: "explore" }, view).next(view, []);
    if ("command" in advice && advice.command.type === "move") {
      return { key: ARROWS[advice.command.direction], command: advice.command };
    }
    const free = neighbours(view.hero).find(
      (at) => isFree(state, indexOf(view, at)) && !hazardAt(view, at),
    );
    return free ? stepTo(view, free) : WAIT;
  };
}

/** Plays a copy. It stops short at a death, or at anything that would open a dialog. */
export function rehearse(
  start: GameState,
  count: number,
  peaceful = false,
  watch?: (view: View) => void,
) {
  const state = structuredClone(start);
  const next = createPlayer(state, peaceful);
  const keys: string[] = [];
  let events = 0;
  while (keys.length < count && observe(state, content).hero.talentOffers.length === 0) {
    const { key, command } = next();
    const result = step(state, command, content);
    if (!result.ok || state.phase !== "playing" || state.hero.level > start.hero.level) break;
    if (state.sheet.picks.length > 0) break;
    keys.push(key);
    events += result.events.length;
    watch?.(observe(state, content));
  }
  return { keys, events };
}

function stage(save: Save, keys: readonly string[]): Scene {
  const storage = new FakeStorage();
  new RunWriter(visit(storage).records, "bench").write(save);
  return { storage, state: save.state, keys };
}

/** A careful bot's run as it stands, recording and all, from the end of level 4's battle on through the wild. */
export async function ordinaryScene(): Promise<Scene> {
  const storage = new FakeStorage();
  const tab = visit(storage);
  const run = await tab.start({ seed: "bench" });
  await botPlays(run, () => run.view.depth === 4 && run.view.war.front.stage === "after");
  run.close();
  const save = protectedCopy(tab.saved(run.id).body);
  new RunWriter(tab.records, run.id).write(save);
  const { keys } = rehearse(save.state, KEYS);
  // Standing still is cheap, and would flatter the figure.
  if (keys.length < KEYS || keys.filter((key) => key === WAIT.key).length > KEYS / 10)
    throw new Error(`The scene has no stretch to measure: ${keys}`);
  return { storage, state: save.state, keys };
}

/** Keeps the hero alive and free of level-ups and choices, so that a scene can be played to its end. */
function protect(state: GameState): void {
  state.hero.health = state.hero.maxHealth;
  state.sheet.enchantments.armour = 20;
  for (const monster of state.level.monsters) monster.worth = 0;
  state.sheet.picks = [];
  state.campaign.captives = [];
  state.level.items = state.level.items.filter(({ item }) => item !== content.roles.coffer);
  for (;;) {
    const { talentOffers, spellOffers } = observe(state, content).hero;
    const [[talent], [spell]] = [talentOffers, spellOffers];
    if (spell) step(state, { type: "study", spell: spell.id }, content);
    else if (talent) step(state, { type: "learn", talent: talent.id }, content);
    else return;
  }
}

function play(save: Save, command: Command): readonly GameEvent[] {
  const result = step(save.state, command, content);
  if (!result.ok) return [];
  addToLog(save.log, describeEvents(result.events));
  return result.events;
}

/** Clears the way, and gives the step that takes the stairs down. */
function goToStairs(state: GameState): Move {
  const { level, hero } = state;
  level.monsters = level.monsters.filter(
    ({ kind }) => content.monsters.get(kind)?.phases.length === 0,
  );
  const beside = neighbours(level.down).find((at) => {
    const terrain = level.tiles[indexOf(level, at)];
    return (
      terrain !== "wall" && !isStairs(terrain) && !level.props.some((prop) => samePoint(prop, at))
    );
  });
  if (!beside) throw new Error(`No way to the stairs of level ${level.depth}`);
  level.monsters = level.monsters.filter(
    (each) => !samePoint(each, beside) && !samePoint(each, level.down),
  );
  Object.assign(hero, beside, { conditions: [], health: hero.maxHealth });
  level.clouds = [];

  return stepTo(observe(state, content), level.down);
}

function descend(save: Save): void {
  const { state } = save;
  play(save, goToStairs(state).command);
  if (state.phase === "won" || state.phase === "crossroads") play(save, { type: "descend" });
  const needed = layoutNeeded(state, content);
  if (!needed) throw new Error(`The stairs of level ${state.level.depth} led nowhere`);
  play(save, { type: "enter", layout: localLayout(state.setup.seed, needed.depth, needed.style) });
}

/** Plays each level for some 500 turns, with a hero who is healed after every one. */
async function* longRun(lastDepth: number): AsyncGenerator<{ save: Save; turnsHere: number }> {
  const tab = visit(null);
  const save = tab.saved((await tab.start({ seed: "bench" })).id).body;
  const { state } = save;
  for (;;) {
    const next = createPlayer(state);
    for (let turnsHere = 0; turnsHere < TURNS_A_LEVEL; turnsHere++) {
      if (turnsHere % 25 === 0) yield { save, turnsHere };
      if (play(save, next().command).length === 0) play(save, WAIT.command);
      Object.assign(state, { phase: "playing", killedBy: null });
      state.hero.health = state.hero.maxHealth;
    }
    if (state.level.depth === lastDepth) return;
    descend(save);
  }
}

function protectedCopy(save: Save): Save {
  const copy = structuredClone(save);
  protect(copy.state);
  return copy;
}

/** The hero walks about unseen, as nobody could fight for long at depth 100. */
function stroll(save: Save): Scene | null {
  save.state.hero.conditions = [
    { kind: "hidden", turns: 1000, strength: 0, maker: null, culprit: null },
  ];
  const { keys } = rehearse(save.state, KEYS, true);
  return keys.length === KEYS ? stage(save, keys) : null;
}

/** Copies each monster nine times, onto free floor all over the level. */
function crowd(save: Save): Save {
  const { state } = save;
  const { level } = state;
  const free = level.tiles.flatMap((_, index) => (isFree(state, index) ? [index] : []));
  const copies = level.monsters.flatMap((monster) =>
    Array.from({ length: 9 }, () => structuredClone(monster)),
  );
  copies.slice(0, free.length).forEach((copy, index) => {
    const place = free[Math.floor(index * Math.max(1, free.length / copies.length))];
    level.monsters.push({ ...copy, ...pointAt(level, place), id: state.nextId++ });
  });
  return save;
}

/** The next level's clash, from the signal to the last key before it is decided. Null without a front. */
function nextClash(above: Save): { scene: Scene; events: number } | null {
  const save = structuredClone(above);
  const { state } = save;
  for (const faction of state.campaign.factions)
    Object.assign(faction, { strength: GREAT_STRENGTH, favour: 0 });
  descend(save);
  const { front } = state.battle;
  if (!front) return null;
  protect(state);
  const role = opposite(front.favourite);
  const underdog = state.battle.parties.find(({ name }) => name === role);
  Object.assign(state.hero, front.places[`${role}Line`]);
  play(save, WAIT.command);
  play(save, { type: "back", faction: underdog.faction, contract: false });
  play(save, { type: "signal" });
  let turns = 0;
  rehearse(state, CLASH_TURNS, false, ({ war }) => {
    if (war.front?.stage === "clash") turns += 1;
  });
  const { keys, events } = rehearse(state, turns);
  return { scene: stage(save, keys), events };
}

interface PhoneScenes {
  /** Of the clashes on the first ten levels, the one with the most events. */
  readonly clash: Scene;
  /** Beside the stairs of each of the first nine: two waits, and then the step. */
  readonly stairs: readonly Scene[];
}

export async function phoneScenes(): Promise<PhoneScenes> {
  const stairs: Scene[] = [];
  let clash: Scene | null = null;
  let mostEvents = 0;
  for await (const { save, turnsHere } of longRun(LAST_DEPTH - 1)) {
    if (turnsHere !== 500) continue;
    const next = nextClash(save);
    if (next && next.events > mostEvents) [clash, mostEvents] = [next.scene, next.events];
    const copy = protectedCopy(save);
    copy.state.level.monsters = [];
    stairs.push(stage(copy, [WAIT.key, WAIT.key, goToStairs(copy.state).key]));
  }
  if (!clash) throw new Error("The hero came to no clash");
  return { clash, stairs };
}

export async function growthScenes(): Promise<Record<"shallow" | "crowded" | "deep", Scene>> {
  let [shallow, crowded, deep]: (Scene | null)[] = [];
  for await (const { save } of longRun(100)) {
    const { depth } = save.state.level;
    if (depth === LAST_DEPTH) {
      shallow ??= stroll(protectedCopy(save));
      crowded ??= stroll(crowd(protectedCopy(save)));
    }
    if (depth === 100) deep ??= stroll(protectedCopy(save));
  }
  if (!shallow || !crowded || !deep) throw new Error("The hero did not outlive every scene");
  return { shallow, crowded, deep };
}
