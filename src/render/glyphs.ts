import type { CloudKind, Intent, Signal, Terrain } from "../engine";

export const HERO_GLYPH = "@";
export const FRONT_GLYPH = "×";
export const CORPSE_GLYPH = "¬";

export const TERRAIN_GLYPHS: Readonly<Record<Terrain, string>> = {
  wall: "#",
  floor: ".",
  door: "+",
  openDoor: "'",
  stairsDown: ">",
  stairsUp: "<",
  grass: '"',
  water: "~",
  web: "%",
  oil: ",",
  ash: ".",
};

/** From Latin-1, which every monospaced font has, as props use up what is left of ASCII. */
export const CLOUD_GLYPHS: Readonly<Record<CloudKind, string>> = {
  flame: "§",
  poison: "°",
  smoke: "÷",
};

/** Shown at a creature's shoulder. One with no badge is awake, and going about its business. */
export const INTENT_BADGES: Readonly<Partial<Record<Intent, string>>> = {
  asleep: "z",
  searching: "?",
  windingUp: "!",
  fleeing: "«",
  stunned: "*",
  fighting: "×",
};

/** Each is followed by the turns that are left. */
export const SIGNAL_BADGES: Readonly<Record<Signal, string>> = { alarm: "!", withdrawal: "«" };
