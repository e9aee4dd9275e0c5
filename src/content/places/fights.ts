/**
 * The wild's fights. Each is a group with its ground, and poses one problem, which its text names.
 * The hero may come at one from any side. Its gold marks where the prize goes, if it is a detour.
 */

import type { Drawing, Marker, SetPiece } from "../../engine";
import { COMMON, drawing, placed, sleeper, terrain, upon } from "./drawings";

const awake = (monster: string): Marker => ({ kind: "monster", monster, asleep: false });
const trap = (id: string): Marker => ({ kind: "trap", trap: id });

/** A monster is drawn with its own letter. */
const LEGEND: Drawing["legend"] = {
  ...COMMON,
  1: placed("sarcophagus"),
  2: placed("urn"),
  4: placed("puffball"),
  5: placed("rubble"),
  x: trap("spike_trap"),
  "'": terrain("bones"),
  r: awake("rat"),
  b: awake("bat"),
  j: awake("jelly"),
  g: awake("goblin_archer"),
  f: awake("bloat"),
  O: awake("ogre"),
  F: awake("shrieker"),
  M: sleeper("mimic"),
  S: awake("spider"),
  q: awake("boar"),
  v: awake("wolf"),
  l: upon("water", awake("leech")),
  m: awake("spore_mother"),
  C: awake("stone_crab"),
  k: awake("skeleton"),
  N: awake("necromancer"),
  e: awake("gazer"),
  G: awake("ghoul"),
  V: awake("wraith"),
  J: awake("banshee"),
  U: awake("slag_brute"),
  i: awake("imp"),
  L: awake("salamander"),
  X: awake("golem"),
};

interface Fight extends Pick<SetPiece, "id" | "name" | "text" | "depths"> {
  readonly map: string;
  /** What its characters stand for, where that is not the usual. */
  readonly legend?: Drawing["legend"];
}

const CELLARS: readonly Fight[] = [
  {
    id: "larder",
    name: "larder",
    text: "Rats swarm in a larder. In the open they surround you, and in a gap they come one by one.",
    depths: [1, 2],
    map: `
      r.#.r.
      .r$r.2
      r.#.#.`,
  },
  {
    id: "roost",
    name: "roost",
    text: "Bats roost round a gas bloat. Burst it while they are still beside it.",
    depths: [1, 3],
    map: `
      ::.b.:
      :b.fb.
      b.$b::`,
  },
  {
    id: "shooting_gallery",
    name: "shooting gallery",
    text: "Archers stand behind barricades, with rats to keep you in the open. They keep their powder too near.",
    depths: [1, 3],
    map: `
      .8.r.8.
      .g.3.g.
      .8r$.8.`,
  },
  {
    id: "oil_store",
    name: "oil store",
    text: "Jellies sleep among leaking oil barrels. A blade splits them, and a fire would not.",
    depths: [2, 3],
    map: `
      0j,j0
      ,j,,,
      0$,j;`,
    legend: { j: upon("oil", sleeper("jelly")) },
  },
  {
    id: "ogres_ledge",
    name: "ogre's ledge",
    text: "An ogre holds a ledge, with archers behind it. Its sweep hits its friends as hard as you.",
    depths: [2, 3],
    map: `
      ::.g.::
      :..O$.:
      ::r.g::`,
  },
  {
    id: "gaol",
    name: "gaol",
    text: "Somebody is rattling a cage. The gaolers sleep, but their shrieker does not.",
    depths: [2, 3],
    map: `
      ##.F##
      #O{.g#
      ..$.g.`,
    legend: { O: sleeper("ogre"), g: sleeper("goblin_archer") },
  },
  {
    id: "hoard",
    name: "trapped floor",
    text: "Archers want you to run at them. The floor between is very clean.",
    depths: [2, 3],
    map: `
      g.x..b
      .x$$x.
      b..x.g`,
  },
  {
    id: "treasury",
    name: "treasury",
    text: "Three chests, some bats, and an archer who hopes that you will come past them.",
    depths: [2, 3],
    map: `
      ##g##
      M.$.M
      b.(.b`,
  },
];

const CAVES: readonly Fight[] = [
  {
    id: "nest",
    name: "spider's nest",
    text: "Spiders wait for something to stick. Their webs run all the way to a brazier.",
    depths: [4, 6],
    map: `
      %%.%%;
      %S$.S%
      %.S.S%
      %%.%%.`,
  },
  {
    id: "cistern",
    name: "cistern",
    text: "Leeches lie in a pool, where blows hardly hurt them. Make them come out.",
    depths: [4, 6],
    map: `
      .~~~~.
      ~l~~l~
      ~~$(~~
      .~l~l.`,
  },
  {
    id: "grove",
    name: "grove",
    text: "A wolf pack sleeps in grass as dry as tinder. Awake, it is faster than you.",
    depths: [4, 6],
    map: `
      ""v&""
      &v""v"
      ""v$"&
      "&""v"`,
    legend: { v: upon("grass", sleeper("wolf")) },
  },
  {
    id: "boar_run",
    name: "boar run",
    text: "Boars charge along rows and columns. Put a tree or a spike in their line.",
    depths: [4, 6],
    map: `
      q..&..x
      ..x$q..
      q&...&q`,
  },
  {
    id: "vault",
    name: "vault",
    text: "A spider holds you still while an ogre swings. Kill one before you are near the other.",
    depths: [4, 5],
    map: `
      ####S.
      #($.O.
      #...8.
      ####.S`,
  },
  {
    id: "spore_garden",
    name: "spore garden",
    text: "A spore mother buds behind her crabs. Her puffballs would choke them, though not her.",
    depths: [5, 6],
    map: `
      .4C..4.
      ..$m.f.
      .4.C4.C`,
  },
  {
    id: "magazine",
    name: "powder magazine",
    text: "Crabs doze among kegs of powder. Their shells turn a blade, but one shot would do it.",
    depths: [5, 6],
    map: `
      C.3.C.
      ....$.
      .C.3.C`,
    legend: { C: sleeper("stone_crab") },
  },
  {
    id: "wolf_ford",
    name: "wolves' ford",
    text: "Wolves hunt with a spider, whose webs do not hold you for long. Keep deep water at your back.",
    depths: [5, 6],
    map: `
      ≈≈~v.v.
      ≈~.$S.~
      .v..v~≈`,
  },
];

const CRYPT: readonly Fight[] = [
  {
    id: "ossuary",
    name: "ossuary",
    text: "Somebody stands reading to the dead. Whatever you kill before him gets up again.",
    depths: [7, 8],
    map: `
      1Gk.1.
      k.N$.k
      1.G.1G`,
  },
  {
    id: "colonnade",
    name: "colonnade",
    text: "Gazers cover the aisles, and skeletons pin you there. A beam burns whoever is in its line.",
    depths: [7, 8],
    map: `
      e.#.#.k
      .Gk$kG.
      k.#.#.e`,
  },
  {
    id: "charnel_pit",
    name: "charnel pit",
    text: "Ghouls sleep among bones that crack underfoot. They bite the wounded twice as hard.",
    depths: [7, 8],
    map: `
      .G'G'.
      'G'$''
      .2'G'G`,
    legend: { G: sleeper("ghoul") },
  },
  {
    id: "haunted_well",
    name: "haunted well",
    text: "Wraiths drift over a pit, round a gazer. Their touch would part you from your friends.",
    depths: [7, 8],
    map: `
      VG::..
      .::e$k
      k.::GV`,
  },
  {
    id: "shrouded_tomb",
    name: "shrouded tomb",
    text: "Spiders hold you for a gazer's beam, and a ghoul finishes the work. Burn the webs first.",
    depths: [7, 7],
    map: `
      %SG1.%
      ;.e$G.
      %.1.S%`,
  },
  {
    id: "choir",
    name: "choir",
    text: "Banshees sing behind a ring of guards. Their wail spares nobody, so let the guards stand in it.",
    depths: [8, 8],
    map: `
      ;.k.k.;
      .UJ$JU.
      2.k.k.2`,
  },
];

const FORGE: readonly Fight[] = [
  {
    id: "quenching_floor",
    name: "quenching floor",
    text: "Salamanders bask by the lava, with oil all round. Burst a water butt under them.",
    depths: [9, 10],
    map: `
      ,,L≋≋.9
      9.$≋L,,
      ,iU.,L.`,
  },
  {
    id: "stamping_mill",
    name: "stamping mill",
    text: "Imps open you up for the golems' stamp. It runs along rows and columns, and through imps.",
    depths: [9, 10],
    map: `
      i.5..X
      .U$i..
      X..5.i`,
  },
  {
    id: "slag_heap",
    name: "slag heap",
    text: "Slag brutes go berserk when hurt. Wound them all with the keg, and you must finish them all.",
    depths: [9, 10],
    map: `
      5.U..5
      U$.3U.
      5U.i.i`,
  },
  {
    id: "casting_pit",
    name: "casting pit",
    text: "Gazers watch across the lava, and a golem keeps the bridge. Do not meet it there.",
    depths: [9, 10],
    map: `
      e.≋≋≋.U
      .$=X=.i
      e.≋≋≋.i`,
  },
  {
    id: "bellows",
    name: "bellows",
    text: "A banshee drives you back, and a salamander fires the oil that you back into.",
    depths: [9, 10],
    map: `
      0,U.U,,
      ,.J$.L,
      ,,ii,,0`,
  },
  {
    id: "powder_room",
    name: "powder room",
    text: "Two salamanders live among the kegs. One spark from them, or from you, takes the whole room.",
    depths: [9, 10],
    map: `
      3.L.3.U
      .3$3.L.
      i.3..3i`,
  },
  {
    id: "foremans_office",
    name: "foreman's office",
    text: "A necromancer works his ghouls to death, and then again. Their golem cannot be turned or moved.",
    depths: [9, 9],
    map: `
      ##.G#3
      .N$GX.
      ##.G#.`,
  },
];

export const FIGHTS: readonly SetPiece[] = [...CELLARS, ...CAVES, ...CRYPT, ...FORGE].map(
  ({ map, legend, ...entry }) => ({
    ...entry,
    role: "fight",
    rows: drawing(map),
    legend: { ...LEGEND, ...legend },
  }),
);
