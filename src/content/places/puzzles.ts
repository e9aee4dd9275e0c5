/** Each can be solved in at least two ways, and in one of them with only a blade and thrown stones. */

import type { Marker, PropKind, SetPiece } from "../../engine";
import { GLYPHS } from "../glyphs";
import { around, condition, convert, noise, summon } from "../vocabulary";
import { COMMON, drawing, placed, sleeper, terrain, upon } from "./drawings";
import { prop } from "./props";

const champion = (monster: string): Marker => ({
  kind: "monster",
  monster,
  asleep: true,
  elite: true,
});

export const PUZZLE_PROPS: readonly PropKind[] = [
  prop({
    id: "iron_door",
    name: "iron door",
    text: "A blast would open it, or the blow of something huge.",
    glyph: GLYPHS.gate,
    colour: "#b8c4d0",
    health: 80,
    blocks: "shots",
    sturdy: true,
  }),
  prop({
    id: "sluice_gate",
    name: "sluice gate",
    text: "Break it to drain the pool. The whole level will hear.",
    glyph: GLYPHS.lever,
    colour: "#8fd0f0",
    health: 200,
    remains: [around(5, "frost", convert("deepWater", "moss")), noise(24)],
  }),
  prop({
    id: "leaning_pillar",
    name: "leaning pillar",
    text: "Fell it, and it will lie across the chasm.",
    glyph: GLYPHS.pillar,
    colour: "#e0d8c4",
    health: 300,
    remains: [around(2, "steel", convert("chasm", "bridge"))],
  }),
  prop({
    id: "beast_cage",
    name: "beast's cage",
    text: "The ogre inside is mad with hunger, and will go for whoever is nearest.",
    glyph: GLYPHS.beastCage,
    colour: "#ff9a8a",
    health: 60,
    remains: [
      summon("ogre"),
      around(0, "shadow", condition("maddened", 30), condition("empowered", 6)),
    ],
  }),
];

export const PUZZLES: readonly SetPiece[] = [
  {
    id: "strongroom",
    name: "strongroom",
    text: "A prize lies behind an iron door that no blade will open. There is a keg, half a fuse, and an ogre.",
    role: "puzzle",
    depths: [2, 5],
    rows: drawing(`
      ####O...
      #T.I..;.
      ###3....
      ...,,..0`),
    legend: { ...COMMON, I: placed("iron_door"), O: sleeper("ogre") },
  },
  {
    id: "gauntlet",
    name: "gauntlet",
    text: "A champion sleeps by a prize, behind a row of spikes. In a rage it would forget them.",
    role: "puzzle",
    depths: [2, 6],
    rows: drawing(`
      ##########
      8T.E.xxxx+
      ##########`),
    legend: {
      ...COMMON,
      E: champion("ogre"),
      x: { kind: "trap", trap: "spike_trap" },
      "+": terrain("door"),
    },
  },
  {
    id: "menagerie",
    name: "menagerie",
    text: "Wolves sleep round a prize, on dry straw. A brazier stops one way in, and a starving ogre's cage the other.",
    role: "puzzle",
    depths: [2, 6],
    rows: drawing(`
      ######
      #Tz""#
      #"""zK
      #z"""#
      ###;##`),
    legend: { ...COMMON, K: placed("beast_cage"), z: upon("grass", sleeper("wolf")) },
  },
  {
    id: "leech_pool",
    name: "leech pool",
    text: "A prize lies on an island, among leeches that a swimmer can hardly fight. They come to a noise, and the sluice looks rotten.",
    role: "puzzle",
    depths: [4, 8],
    rows: drawing(`
      .≈≈≈≈≈.
      ≈≈≈≈≈≈≈
      ≈≈≈T≈l≈
      ≈l≈≈≈≈≈
      .≈≈S≈≈.`),
    legend: { ...COMMON, S: placed("sluice_gate"), l: upon("deepWater", sleeper("leech")) },
  },
  {
    id: "hermitage",
    name: "hermitage",
    text: "A prize lies on a rock in a chasm. A champion sleeps at the only bridge, close to the edge. A pillar leans at the back.",
    role: "puzzle",
    depths: [5, 10],
    rows: drawing(`
      ..::::::.
      #::.#::::
      P::T#.E==
      #::...:::
      ..::::::.`),
    legend: { ...COMMON, P: placed("leaning_pillar"), E: champion("stone_crab") },
  },
  {
    id: "sappers_rock",
    name: "sappers' rock",
    text: "A prize lies over a chasm, by a pillar that would bridge it. Sappers have left their kegs there, and a trap on this side.",
    role: "puzzle",
    depths: [3, 10],
    rows: drawing(`
      ..::::::.
      ..::3..::
      .X:3P.T::
      ..:::::::`),
    legend: { ...COMMON, P: placed("leaning_pillar"), X: { kind: "trap", trap: "blast_trap" } },
  },
  {
    id: "barrow",
    name: "barrow",
    text: "The dead sleep in the dark beside a prize. Bones lie on the short way in, and they would hear you tread on them.",
    role: "puzzle",
    depths: [7, 10],
    rows: drawing(`
      #########
      #░░T░░░g#
      #%#b#░░g#
      #░░░░░░g#
      ###░##;##`),
    legend: { ...COMMON, b: terrain("bones"), g: upon("darkness", sleeper("ghoul")) },
  },
  {
    id: "crucible",
    name: "crucible",
    text: "A prize lies in a ring of lava, which water would turn to stone. There is water on the island, and in a trap.",
    role: "puzzle",
    depths: [9, 10],
    rows: drawing(`
      .≋≋≋≋≋≋≋.
      ≋≋≋≋s≋≋≋≋
      F≋≋.T9≋≋.
      ≋≋≋≋≋≋≋≋≋
      .≋≋≋≋≋≋≋.`),
    legend: {
      ...COMMON,
      F: { kind: "trap", trap: "flood_trap" },
      s: upon("lava", sleeper("salamander")),
    },
  },
];
