/**
 * The short games that hold today's rules still: see docs/saves.md. A scene is a real game with two
 * short cuts. Its hero starts deep in the dungeon, and a bout puts any monster in front of them.
 */

import { localEntry, startGame } from "../../src/bot";
import { contentFor } from "../../src/content";
import {
  type Command,
  type Content,
  type Difficulty,
  type GameEvent,
  type GameState,
  hashState,
  lookUp,
  type Quest,
} from "../../src/engine";
import { addMonster, removeMonster } from "../../src/engine/rules/presence";
import { addTo } from "../../src/engine/rules/stacks";
import { tilesNear } from "../../src/engine/world/tiles";
import { createWorld } from "../../src/engine/world/world";
import { observe, preview, step } from "../engine/game";

export interface Opening {
  readonly seed: string;
  readonly heroClass: string;
  readonly quest: Quest;
  readonly difficulty: Difficulty;
  readonly depth: number;
  /** The faction that leads the war, and so holds the forge. */
  readonly leader?: string;
  readonly heroLevel: number;
  readonly spells: readonly string[];
  readonly items: readonly string[];
}

/** Clears the level, restores the hero, and brings a monster with a wounded friend and a corpse. */
export interface Bout {
  readonly type: "bout";
  readonly monster: string;
  readonly friend: string;
  readonly rank: number;
  readonly talents: readonly string[];
  readonly trophies: readonly string[];
  readonly items: readonly string[];
}

/** `enter` has no layout, since the seed gives it. */
export type Move = Exclude<Command, { type: "enter" }> | { readonly type: "enter" } | Bout;

const CHECK_EVERY = 50;
/** Counted outwards from the hero: about three steps away in the open. */
const BOUT_TILES = 20;
const BOUT_MANA = 200;

/** A monster is met when it acts, or is hit if it has no blow. A boss must fall in its own lair. */
function metIn(event: GameEvent, content: Content, inBout: boolean): string[] {
  if (event.type === "acted" && event.action.kind === "cast") {
    return [`spell ${event.action.what.id}`];
  }
  const isHarmless = event.type === "damaged" && content.monsters.get(event.who.kind)?.damage === 0;
  if (event.type === "acted" || isHarmless) return [`monster ${event.who.kind}`];
  if (event.type === "died" && !inBout) return [`boss ${event.who.kind}`];
  if (event.type === "frontEnded" && event.how !== "left" && event.how !== "passedUp") {
    return [`front ${event.front.id}`];
  }
  return event.type === "won" ? [`victory ${event.quest}`] : [];
}

export class Scene {
  readonly content: Content;
  readonly state: GameState;
  readonly moves: Move[] = [];
  /** Names such as "spell firebolt" and "front convoy". */
  readonly met = new Set<string>();
  readonly #checks: string[] = [];
  /** All damage and healing so far. The state alone forgets how hard a dead monster was hit. */
  #amounts = 0;
  #inBout = false;

  constructor(opening: Opening) {
    this.content = contentFor([], opening.difficulty);
    this.state = startGame(opening, this.content);
    const { state } = this;
    while (state.level.depth < opening.depth) {
      // On every level, or the fronts on the way down would undo the lead.
      for (const faction of opening.leader ? state.campaign.factions : [])
        faction.strength = faction.id === opening.leader ? 6 : 1;
      state.phase = "needsLayout";
      if (!this.#send({ type: "enter" })) throw new Error("The next level cannot be entered");
    }
    this.met.clear();
    this.met.add(`difficulty ${opening.difficulty}`);
    // A battle deals its own hero.
    if (opening.quest === "battle") return;
    state.hero.level = opening.heroLevel;
    state.sheet.spells = [...opening.spells];
    for (const item of opening.items) addTo(state.sheet.pack, item);
  }

  /** One for each stretch of the moves, the last of them included. */
  get checks(): string[] {
    return [...this.#checks, this.#check()];
  }

  observe() {
    return observe(this.state, this.content);
  }

  preview(command: Command) {
    return preview(this.state, command, this.content);
  }

  /** False if the rules refuse the move, which then changes nothing. */
  play(move: Move): boolean {
    if (move.type === "bout") {
      this.#checks.push(this.#check());
      this.#stage(move);
    } else if (!this.#send(move)) {
      return false;
    }
    this.moves.push(move);
    if (this.moves.length % CHECK_EVERY === 0) this.#checks.push(this.#check());
    return true;
  }

  #check(): string {
    return `${this.moves.length}: ${hashState(this.state)} ${this.#amounts}`;
  }

  #send(move: Exclude<Move, Bout>): boolean {
    const command = move.type === "enter" ? localEntry(this.state, this.content) : move;
    const result = command && step(this.state, command, this.content);
    if (!result?.ok) return false;
    for (const event of result.events) {
      if ("amount" in event) this.#amounts += event.amount;
      for (const name of metIn(event, this.content, this.#inBout)) this.met.add(name);
    }
    return true;
  }

  #stage(bout: Bout): void {
    this.#inBout = true;
    const { hero, sheet, level } = this.state;
    const world = createWorld(this.state, this.content);
    for (const monster of [...level.monsters]) removeMonster(world, monster);
    Object.assign(hero, { health: hero.maxHealth, conditions: [] });
    Object.assign(sheet, { mana: BOUT_MANA, cooldowns: [], target: null, pack: [] });
    Object.assign(sheet, { talents: [...bout.talents], trophies: [...bout.trophies] });
    for (const item of bout.items) addTo(sheet.pack, item);

    const [corpseAt, friendAt, monsterAt] = tilesNear(world, hero, BOUT_TILES).slice(-3);
    const [, friend] = [
      [bout.monster, monsterAt],
      [bout.friend, friendAt],
    ].map(([kind, at]) =>
      addMonster(world, lookUp(this.content.monsters, kind), at, {
        birthFaction: "wild",
        rank: bout.rank,
        mind: { kind: "hunting", quarry: hero.id, lastSeen: { x: hero.x, y: hero.y } },
      }),
    );
    friend.health = Math.ceil(friend.maxHealth / 2);
    level.corpses = [corpseAt];
  }
}
