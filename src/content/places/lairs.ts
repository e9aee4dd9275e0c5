import type { PropKind, SetPiece } from "../../engine";
import { GLYPHS } from "../glyphs";
import { around, cover, summon } from "../vocabulary";
import { COMMON, drawing, placed, upon } from "./drawings";
import { prop } from "./props";

export const LAIR_PROPS: readonly PropKind[] = [
  prop({
    id: "egg_sac",
    name: "egg sac",
    text: "Mother Silk keeps to a web that has eggs in it. Break it or burn it, and they hatch.",
    glyph: GLYPHS.egg,
    colour: "#f0d8ff",
    health: 200,
    flammable: true,
    remains: [summon("spiderling", 2)],
  }),
  prop({
    id: "cocoon",
    name: "cocoon",
    text: "Somebody inside is still kicking, and will fight for you.",
    glyph: GLYPHS.cocoon,
    colour: "#e8e8f0",
    health: 120,
    remains: [{ kind: "recruit", monster: "sellsword" }],
  }),
  prop({
    id: "quenching_vat",
    name: "quenching vat",
    text: "Burst it within two tiles of King Anvil, or stand beside it and let his hammer do it.",
    glyph: GLYPHS.vat,
    colour: "#7fd0ff",
    health: 300,
    glows: true,
    remains: [around(2.5, "frost", cover("water"))],
  }),
];

export const LAIRS: readonly SetPiece[] = [
  {
    id: "kitchen",
    name: "kitchen",
    text: "You have found Old Tallow's kitchen. The stairs lie behind him.",
    role: "lair",
    depths: [3, 3],
    rows: drawing(`
      9......,;
      .......,,
      .3#...#..
      ....B....
      .........
      ..#...#..
      0.......9
      .........
      ..>...>..
      .........`),
    legend: COMMON,
  },
  {
    id: "nursery",
    name: "nursery",
    text: "Three nests of silk, and Mother Silk in one of them. The other two are where she will run.",
    role: "lair",
    depths: [6, 6],
    rows: drawing(`
      ""...%e%...""
      ".C..%B%...."
      .....%;%.....
      .............
      %%%.......%%%
      e%9.......;%e
      %%%.......%%%
      .............
      ≈≈~.>...>.~≈≈
      ≈≈≈~.....~≈≈≈`),
    legend: {
      ...COMMON,
      B: upon("web", { kind: "boss" }),
      C: placed("cocoon"),
      e: placed("egg_sac"),
    },
  },
  {
    id: "throne",
    name: "throne room",
    text: "King Anvil works among vats of water, which he keeps well clear of. His smiths wait in cages.",
    role: "lair",
    depths: [10, 10],
    rows: drawing(`
      ;.≋≋≋≋≋≋≋≋≋.;
      ..≋≋≋...≋≋≋..
      {.....B.....{
      ...V.....V...
      .............
      ≋=≋≋.....≋≋=≋
      .............
      ....V...V....
      .#.........#.
      3.....>.....3`),
    legend: { ...COMMON, V: placed("quenching_vat") },
  },
];

/** It stands on the way to every lair. */
export const CHAPEL: SetPiece = {
  id: "chapel",
  name: "wayside shrine",
  text: "A shrine glows here, and a pedlar has set up beside it. Both ask only for gold.",
  role: "shrine",
  depths: [1, 10],
  rows: drawing(`
    P...;
    .~_~.
    .~.~.`),
  legend: { ...COMMON, P: placed("stall") },
};
