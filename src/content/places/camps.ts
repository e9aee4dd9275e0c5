import type { Drawing, PropKind } from "../../engine";
import { GLYPHS } from "../glyphs";
import { COMMON, drawing, placed, terrain, upon } from "./drawings";
import { prop } from "./props";

/** They only stand there, so that no camp is safer than another. */
export const CAMP_PROPS: readonly PropKind[] = [
  prop({
    id: "tent",
    name: "tent",
    text: "Pitched to the inch, as the Wardens pitch them all.",
    glyph: GLYPHS.tent,
    colour: "#f0e0b0",
    health: 400,
  }),
  prop({
    id: "pyre",
    name: "pyre",
    text: "The Cult never lets it go out.",
    glyph: GLYPHS.campfire,
    colour: "#ff7043",
    health: 400,
    glows: true,
  }),
  prop({
    id: "cauldron",
    name: "cauldron",
    text: "The Coven's supper, or its latest guest.",
    glyph: GLYPHS.cauldron,
    colour: "#8be0a0",
    health: 400,
    glows: true,
  }),
  prop({
    id: "crate",
    name: "crate",
    text: "Empty. The Hand has sold what was in it, twice.",
    glyph: GLYPHS.crate,
    colour: "#c9a0dc",
    health: 400,
  }),
];

const LEGEND: Drawing["legend"] = {
  ...COMMON,
  p: terrain("paving"),
  a: terrain("ash"),
  m: terrain("moss"),
  c: terrain("carpet"),
  T: upon("paving", placed("tent")),
  P: upon("ash", placed("pyre")),
  U: upon("moss", placed("cauldron")),
  X: placed("crate"),
};

const camp = (text: string): Drawing => ({ rows: drawing(text), legend: LEGEND });

/** The banner goes in the middle, and the chest and the stall in the western corners. */
export const CAMPS: ReadonlyMap<string, Drawing> = new Map([
  [
    "wardens",
    camp(`
      ppppT
      ppppp
      ppppp
      ppppT
      ppppp
      ppppp
      ppTpT`),
  ],
  [
    "cult",
    camp(`
      ..aaP
      .aaaa
      aaaaa
      aaaaP
      aaaaa
      .aaaa
      ..aaP`),
  ],
  [
    "coven",
    camp(`
      mmm~~
      mmmm~
      ~mmmm
      mmmmU
      mmmmm
      m~mmm
      m~~mU`),
  ],
  [
    "hand",
    camp(`
      ...XX
      .ccc.
      .ccc.
      ccccX
      .ccc.
      .ccc.
      ...XX`),
  ],
]);
