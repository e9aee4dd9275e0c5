import type { GameEvent, Hit, Spread, View } from "../engine";
import type { Point } from "../grid/point";
import type { Theme } from "./theme";

export interface MapOptions extends Theme {
  /** Multiplies the cell size that suits the space available. */
  readonly zoom: number;
  readonly reducedMotion: boolean;
}

/** What the player is pointing at. A successful `Forecast` can be spread into one. */
export interface Overlay {
  readonly cursor?: Point;
  /** Marks the cursor as a target that would be refused. */
  readonly refused?: boolean;
  /** The steps of a journey. */
  readonly route?: readonly Point[];
  /** The flight of a missile, and the tiles that it would cover. */
  readonly path?: readonly Point[];
  readonly area?: readonly Point[];
  readonly hits?: readonly Hit[];
  readonly spreads?: readonly Spread[];
}

/** What is about to happen, if the player waits or presses Attack. */
export interface Intents {
  readonly target: Point | null;
  /** Where each foe stands that would hurt the hero, and by how much. */
  readonly blows: readonly (Point & { readonly damage: number })[];
}

export interface MapView {
  /** Shows the view at once, and animates the events that led to it without holding anything up. */
  draw(view: View, events?: readonly GameEvent[]): void;
  /** Stays until it is replaced, or cleared with null. */
  setOverlay(overlay: Overlay | null): void;
  /** Stays until it is replaced. */
  setIntents(intents: Intents): void;
  /** The tile under a pointer, or null outside the level. */
  tileAt(clientX: number, clientY: number): Point | null;
  /** The off-screen tile that the marker under a pointer leads to, if there is one. */
  pinAt(clientX: number, clientY: number): Point | null;
  /** Where the middle of a tile is, in client pixels. Null until something is drawn. */
  centreOf(tile: Point): Point | null;
  /** Keeps a tile on screen, with the hero too if both fit. Null goes back to the hero. */
  panTo(target: Point | null): void;
  /** Shrinks the map until all that is known of the level fits. */
  setOverview(on: boolean): void;
  configure(options: Partial<MapOptions>): void;
  destroy(): void;
}

export interface Sounds {
  play(events: readonly GameEvent[]): void;
  setMuted(muted: boolean): void;
}
