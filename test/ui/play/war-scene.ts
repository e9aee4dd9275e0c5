/** Real levels of the war, reached without playing those above, so that no test leans on balance. */

import { localEntry, startGame } from "../../../src/bot";
import { chooseTalent } from "../../../src/bot/careful/build";
import { contentFor } from "../../../src/content";
import { type Command, type GameState, isGround, opposite, type Role } from "../../../src/engine";
import { lookAround } from "../../../src/engine/hero/knowledge";
import { createWorld } from "../../../src/engine/world/world";
import {
  directionTowards,
  disc,
  indexOf,
  type Point,
  samePoint,
  stepsBetween,
} from "../../../src/grid/point";
import { observe, step } from "../../engine/game";

export const content = contentFor([]);

export function viewOf(state: GameState) {
  return observe(state, content);
}

export function send(state: GameState, command: Command) {
  const result = step(state, command, content);
  if (!result.ok) throw new Error(`${command.type} was refused: ${result.refusal.reason}`);
  return result.events;
}

/** Puts the hero on the free tile nearest to a place, and no nearer than `least` steps. */
export function standBy(state: GameState, place: Point, least = 1) {
  const { level } = state;
  const isFree = (tile: Point) =>
    isGround(level.tiles[indexOf(level, tile)]) &&
    ![...level.monsters, ...level.props, ...level.traps, ...level.items].some((thing) =>
      samePoint(thing, tile),
    );
  const [tile] = disc(place, least + 3)
    .filter((each) => isFree(each) && stepsBetween(each, place) >= least)
    .sort((a, b) => stepsBetween(a, place) - stepsBetween(b, place));
  Object.assign(state.hero, tile);
  lookAround(createWorld(state, content));
}

/** Leaves only the factions' own, so that nothing else interrupts a walk. */
function clearTheWild(state: GameState) {
  const { level, battle } = state;
  level.monsters = level.monsters.filter(
    ({ birthFaction, id }) =>
      birthFaction !== "wild" || battle.parties.some(({ members }) => members.includes(id)),
  );
  level.traps = [];
  level.arrivals = [];
}

function goDown(state: GameState, stairs: "down" | "fork" = "down") {
  const { level } = state;
  const way = level[stairs] ?? level.down;
  level.monsters = [];
  standBy(state, way);
  send(state, { type: "move", direction: directionTowards(state.hero, way) });
  const entry = localEntry(state, content);
  return entry ? send(state, entry) : [];
}

export interface WarScene {
  readonly depth?: number;
  /** The id of a kind of front. */
  readonly front?: string;
  readonly heroClass?: string;
  /** Runs just before the last staircase. */
  readonly above?: (state: GameState) => void;
}

/** Only one kind of front is left to be offered, for as long as it takes to go down. */
function goDownTo(state: GameState, front: string) {
  const { campaign } = state;
  const { fought } = campaign;
  campaign.fought = [...content.fronts.keys()].filter((id) => id !== front);
  campaign.passedUp = null;
  goDown(state);
  campaign.fought = [...fought, front];
}

/** The hero has just arrived on a level with a front. */
export function arrive({ depth = 2, front, heroClass = "fighter", above }: WarScene = {}) {
  const state = startGame({ seed: "war 0", heroClass, quest: "descent" }, content);
  state.setup.name = "Ada";
  while (state.level.depth < depth) {
    const isLast = state.level.depth === depth - 1;
    if (isLast) above?.(state);
    if (isLast && front) goDownTo(state, front);
    else goDown(state);
  }
  clearTheWild(state);
  state.sheet.experience = 0;
  // A choice that is owed would open its own dialog over the scene.
  for (let owed = chooseTalent(viewOf(state)); owed; owed = chooseTalent(viewOf(state))) {
    send(state, owed);
  }
  state.sheet.picks = [];
  return state;
}

export function factionOf(state: GameState, role: Role) {
  return viewOf(state).war.front.armies[role].faction;
}

export function standingOf(state: GameState, role: Role) {
  return state.campaign.factions.find(({ id }) => id === factionOf(state, role).id);
}

export function fightersOf(state: GameState, role: Role) {
  const { members } = state.battle.parties.find(({ name }) => name === role);
  return state.level.monsters.filter(({ id }) => members.includes(id));
}

/** Sworn to the holders, who trust the hero, and so made an offer by the attackers. */
export function tempted(scene: WarScene = {}) {
  const state = arrive({ depth: 4, ...scene });
  standingOf(state, "holder").favour = 2;
  send(state, { type: "swear", faction: factionOf(state, "holder").id });
  return state;
}

/** Puts the hero on the field, with a side's enemy at death's door and one blow for a share. */
export function aboutToWin(state: GameState, role: Role = "holder") {
  for (const party of state.battle.parties) party.reserve = 0;
  const [captain, ...enemies] = fightersOf(state, opposite(role));
  // Or they would yield, and their verdict would come before the prize.
  state.level.monsters = state.level.monsters.filter((each) => each !== captain);
  // One more loss is a rout.
  const spare = enemies.splice(3);
  state.level.monsters = state.level.monsters.filter((each) => !spare.includes(each));
  for (const enemy of enemies) enemy.health = 30;
  // The hero's own side calls no move, which could end it before the hero has struck.
  for (const friend of fightersOf(state, role)) friend.readyAt = state.clock + 100_000;
  state.battle.parties.find(({ name }) => name === opposite(role)).health = 5;
  standBy(state, state.level.field, 0);
  return state;
}

/** Nobody stirs or bears witness. */
export function lull({ level }: GameState) {
  for (const monster of level.monsters) {
    monster.conditions = [
      { kind: "stunned", turns: 5000, strength: 0, maker: null, culprit: null },
    ];
  }
}
