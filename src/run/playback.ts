/** Plays a recording through the engine again, and checks it against its hashes. */

import { contentFor } from "../content";
import { localLayout } from "../dungeon/local";
import {
  type Content,
  createGame,
  Game,
  type GameEvent,
  type GameState,
  hashState,
  type Layout,
  layoutNeeded,
  layoutStyleAt,
  openingEvents,
  type View,
} from "../engine";
import { capitalise, describeEvents, type LogLine, lineText } from "../log";
import { cellsOf } from "../render/picture";
import { type Recording, recordingSchema } from "../saves/bodies";
import { Fault } from "../saves/fault";
import { checkShape } from "../saves/json";
import { isEnding } from "./phases";
import type { Chapter, Picture, Replay, Status } from "./replay";
import { addToLog } from "./story";

const LINES_GIVEN = 20;

interface Arrival extends Chapter {
  readonly events: readonly GameEvent[];
  /** As JSON, which takes far less memory than the objects. */
  readonly state: string;
}

function outcomeOf({ won, phase, depth, turn, score }: View): string {
  const points = `${score.total.toLocaleString("en-GB")} points`;
  if (phase === "dead" && !won) return `a death at depth ${depth}, with ${points}`;
  if (isEnding(phase)) return `${won ? "a victory" : "a lost battle"}, with ${points}`;
  const soFar = won ? "a victory, and on" : "only";
  return `${soFar} as far as turn ${turn.toLocaleString("en-GB")}, where the recording ends`;
}

function markFor(event: GameEvent): string | null {
  switch (event.type) {
    case "clashBegan":
    case "talksBegan":
      return capitalise(event.front.name);
    case "bossRoused":
      return capitalise(event.who.name);
    case "betrayed":
      return "Betrayal";
    case "defeated":
      return "Death";
    default:
      return null;
  }
}

export function openReplay(recording: unknown): Playback {
  return new Playback(checkShape(recordingSchema, recording));
}

export class Playback implements Replay {
  readonly content: Content;
  readonly chapters: Arrival[] = [];
  readonly marks: Chapter[] = [];
  position = 0;
  /** Those of the command that was played last. */
  events: readonly GameEvent[] = [];
  /** Whether any level came from the Web API, and so has to be taken on trust. */
  #usesApi = false;
  #log: LogLine[] = [];
  /** Events are put into words only when someone reads the log. */
  #untold: (readonly GameEvent[])[] = [];
  readonly recording: Recording;
  readonly #hashes: ReadonlyMap<number, string>;
  #state: GameState;
  #game: Game;
  /** Commands up to here have been checked, and are not checked again. */
  #furthest = 0;

  /** Like `advance`, throws if the recording is not of a real game. */
  constructor(recording: Recording) {
    this.recording = recording;
    this.#hashes = new Map(recording.checks.map(({ after, hash }) => [after, hash]));
    this.content = contentFor(recording.setup.brewed, recording.setup.difficulty);
    this.#checkLayout(recording.layout, 1);
    this.#state = createGame(recording.setup, recording.layout, this.content);
    this.#game = new Game(this.#state, this.content);
    this.#addChapter(openingEvents(this.#state, this.content));
  }

  get length(): number {
    return this.recording.commands.length;
  }

  observe(): View {
    return this.#game.view;
  }

  hash(): string {
    return hashState(this.#state);
  }

  status(): Status {
    for (const events of this.#untold.splice(0)) addToLog(this.#log, describeEvents(events));
    const { depth, turn, hero } = this.observe();
    return {
      depth,
      turn,
      health: { value: hero.health, maximum: hero.maxHealth },
      mana: { value: hero.mana, maximum: hero.maxMana },
      log: this.#log.slice(-LINES_GIVEN).map((line) => ({ text: lineText(line), tone: line.tone })),
    };
  }

  picture(highContrast: boolean): Picture {
    const view = this.observe();
    const hero = { x: view.hero.x, y: view.hero.y };
    return { width: view.width, hero, cells: cellsOf(view, highContrast) };
  }

  verdict(): string {
    const trust = this.#usesApi ? " Web API levels are taken on trust." : "";
    return `Verified: ${outcomeOf(this.observe())}.${trust}`;
  }

  advance(): void {
    const command = this.recording.commands[this.position];
    if (!command) return;
    const isNew = ++this.position > this.#furthest;
    const needed = layoutNeeded(this.#state, this.content);
    if (isNew && needed && command.type === "enter")
      this.#checkLayout(command.layout, needed.depth);
    const result = this.#game.step(command);
    if (!result.ok) throw new Fault(`the rules refuse its command ${this.position}`);
    this.events = result.events;
    this.#untold.push(result.events);
    if (!isNew) return;

    this.#furthest = this.position;
    const expected = this.#hashes.get(this.position);
    if (expected !== undefined && expected !== this.hash()) {
      throw new Fault(`by command ${this.position} it is not the game that was recorded`);
    }
    for (const title of result.events.flatMap((event) => markFor(event) ?? [])) {
      this.marks.push({ position: this.position, title });
    }
    if (result.events.some(({ type }) => type === "arrived")) this.#addChapter(result.events);
  }

  seek(position: number): void {
    const target = Math.max(0, Math.min(position, this.length));
    const chapter = this.chapters.findLast((each) => each.position <= target);
    if (!chapter) return;
    this.#state = JSON.parse(chapter.state);
    this.#game = new Game(this.#state, this.content);
    this.position = chapter.position;
    this.#log = [];
    this.#untold = [chapter.events];
    while (this.position < target) this.advance();
  }

  /** Otherwise a victory could be had on levels drawn for the purpose. */
  #checkLayout(layout: Layout, depth: number): void {
    const { seed, seeded } = this.recording.setup;
    if (layout.source === "api" && !seeded) {
      this.#usesApi = true;
      return;
    }
    const genuine = localLayout(seed, depth, layoutStyleAt(depth, this.content));
    if (genuine.rows.join() !== layout.rows.join()) {
      throw new Fault(`its level ${depth} is not the one that its seed gives`);
    }
  }

  #addChapter(events: readonly GameEvent[]): void {
    const { depth, climbing } = this.observe();
    const state = JSON.stringify(this.#state);
    const title = climbing ? `Up to ${depth}` : `Depth ${depth}`;
    this.chapters.push({ position: this.position, title, events, state });
  }
}
