/** What the page tells the worker. Places are in tiles, and colours are `#rrggbb`. */
import type { Point, Size } from "../../grid/point";

/** The ways in which a tile moves while nothing happens. */
export const STIRS = [
  "flame",
  "hearth",
  "lava",
  "water",
  "gas",
  "smoke",
  "abyss",
  "glimmer",
  "twinkle",
  "threat",
  "melee",
  "torch",
  "dust",
  "spores",
  "mist",
  "embers",
] as const;
export type Stir = (typeof STIRS)[number];

/** The indices of the tiles that stir in each way. */
export type Stirring = Partial<Record<Stir, number[]>>;

type Shape =
  | { readonly shape: "missile" | "strike"; readonly from: Point }
  | { readonly shape: "blast"; readonly area: readonly Point[] }
  /** `size` is how many tiles across it grows. */
  | { readonly shape: "ring"; readonly size: number }
  | { readonly shape: "shatter" | "fall" | "doom"; readonly glyph: string }
  | { readonly shape: "mend" };

/** The picture of one event. Times are in milliseconds. */
export type Burst = Shape & {
  readonly at: Point;
  readonly colour: string;
  readonly delay: number;
  readonly duration: number;
};

export type Order =
  /** A new level: whatever was showing is forgotten. */
  | { readonly type: "clear"; readonly size: Size }
  | { readonly type: "show"; readonly stirring: Stirring; readonly bursts: readonly Burst[] }
  | { readonly type: "rest"; readonly atOnce: boolean };
