/** Plays a recording through the engine again, and checks it against its hashes. */
import { contentFor } from "../content";
import { localLayout } from "../dungeon";
import {
  type Content,
  createGame,
  type GameEvent,
  type GameState,
  hashState,
  type Layout,
  layoutNeeded,
  layoutStyleAt,
  observe,
  openingEvents,
  step,
  type View,
} from "../engine";
import { Fault, type Recording } from "../saves";

/** The arrival on a level. */
export interface Chapter {
  /** Commands played before it. */
  readonly position: number;
  readonly depth: number;
  readonly climbing: boolean;
  readonly events: readonly GameEvent[];
  /** As JSON, which takes far less memory than the objects. */
  readonly state: string;
}

export class Playback {
  readonly content: Content;
  /** Complete once the recording has been played to its end. */
  readonly chapters: Chapter[] = [];
  position = 0;
  /** Whether any level came from the Web API, and so has to be taken on trust. */
  usesApi = false;
  readonly #recording: Recording;
  readonly #hashes: ReadonlyMap<number, string>;
  #state: GameState;
  /** Commands up to here have been checked, and are not checked again. */
  #furthest = 0;

  /** Like `advance`, throws if the recording is not of a real game. */
  constructor(recording: Recording) {
    this.#recording = recording;
    this.#hashes = new Map(recording.checks.map(({ after, hash }) => [after, hash]));
    this.content = contentFor(recording.setup.brewed);
    this.#checkLayout(recording.layout, 1);
    this.#state = createGame(recording.setup, recording.layout, this.content);
    this.#addChapter(openingEvents(this.#state, this.content));
  }

  get length(): number {
    return this.#recording.commands.length;
  }

  get isAtEnd(): boolean {
    return this.position === this.length;
  }

  observe(): View {
    return observe(this.#state, this.content);
  }

  hash(): string {
    return hashState(this.#state);
  }

  /** Plays one command. */
  advance(): readonly GameEvent[] {
    const command = this.#recording.commands[this.position];
    if (!command) return [];
    const isNew = ++this.position > this.#furthest;
    const needed = layoutNeeded(this.#state, this.content);
    if (isNew && needed && command.type === "enter")
      this.#checkLayout(command.layout, needed.depth);
    const result = step(this.#state, command, this.content);
    if (!result.ok) throw new Fault(`the rules refuse its command ${this.position}`);
    if (!isNew) return result.events;

    this.#furthest = this.position;
    const expected = this.#hashes.get(this.position);
    if (expected !== undefined && expected !== this.hash()) {
      throw new Fault(`by command ${this.position} it is not the game that was recorded`);
    }
    if (result.events.some(({ type }) => type === "arrived")) this.#addChapter(result.events);
    return result.events;
  }

  /** Goes to any position. Gives the events of each command since the arrival on that level. */
  seek(position: number): (readonly GameEvent[])[] {
    const target = Math.max(0, Math.min(position, this.length));
    const chapter = this.chapters.findLast((each) => each.position <= target);
    if (!chapter) return [];
    this.#state = JSON.parse(chapter.state);
    this.position = chapter.position;
    const story = [chapter.events];
    while (this.position < target) story.push(this.advance());
    return story;
  }

  /** Otherwise a victory could be had on levels drawn for the purpose. */
  #checkLayout(layout: Layout, depth: number): void {
    const { seed, seeded } = this.#recording.setup;
    if (layout.source === "api" && !seeded) {
      this.usesApi = true;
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
    this.chapters.push({ position: this.position, depth, climbing, events, state });
  }
}
