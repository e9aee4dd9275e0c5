import type { Treasure } from "../../engine";
import { GLYPHS } from "../glyphs";

export const TREASURES: readonly Treasure[] = [
  {
    type: "gold",
    id: "gold",
    name: "gold",
    text: "It buys wares, sharpening, wards, preparations for battle, blessings and pardons.",
    glyph: GLYPHS.coins,
    colour: "#ffd54f",
    depths: null,
    price: 0,
  },
  {
    type: "coffer",
    id: "coffer",
    name: "coffer",
    text: "Step on it, and take one of three things.",
    glyph: GLYPHS.coffer,
    colour: "#e59bff",
    depths: null,
    price: 0,
  },
  {
    type: "relic",
    id: "relic",
    name: "Heart of the Forge",
    text: "Carry it up and out. Once you lift it, the whole dungeon will know.",
    glyph: GLYPHS.gem,
    colour: "#fff59d",
    depths: null,
    price: 0,
  },
];
