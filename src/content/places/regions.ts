import type { Landform, RegionKind, Terrain } from "../../engine";

type Shape = Omit<Landform, "depths">;

const band = (terrain: Terrain, reach: number): Landform["bands"][number] => ({ terrain, reach });

const RIFT: Shape = {
  spine: "winding",
  length: 22,
  ragged: 1.1,
  bands: [band("chasm", 1.6), band("floor", 2.8)],
  crossing: "bridge",
};

const POND: Shape = {
  spine: "winding",
  length: 6,
  ragged: 1.2,
  bands: [band("deepWater", 1.7), band("water", 2.8), band("grass", 4)],
  crossing: "water",
};

const LAKE: Shape = {
  spine: "winding",
  length: 12,
  ragged: 1.6,
  bands: [band("deepWater", 2.8), band("water", 3.8), band("moss", 4.8)],
  crossing: "water",
};

const ROTUNDA: Shape = {
  spine: "straight",
  length: 1,
  ragged: 0,
  bands: [band("chasm", 2.3), band("paving", 4.5)],
  crossing: "bridge",
};

const GLOOM: Shape = {
  spine: "winding",
  length: 10,
  ragged: 1.5,
  bands: [band("darkness", 2.8)],
  crossing: "bridge",
};

const CHANNEL: Shape = {
  spine: "straight",
  length: 26,
  ragged: 0,
  bands: [band("lava", 1), band("paving", 2.3)],
  crossing: "bridge",
};

const MELT: Shape = {
  spine: "winding",
  length: 7,
  ragged: 1.2,
  bands: [band("lava", 2.2), band("ash", 3.6)],
  crossing: "bridge",
};

export const REGIONS: readonly RegionKind[] = [
  {
    id: "cellars",
    name: "Cellars",
    text: "Old storerooms, split by a chasm and smelling of oil. Somebody is fighting over them.",
    depths: [1, 3],
    layout: "digger",
    masonry: "crumbled",
    landforms: [
      { ...RIFT, depths: [1, 3] },
      { ...POND, depths: [1, 2] },
    ],
    doors: true,
    palette: {
      wall: "#a88763",
      floor: "#5a4630",
      light: "#ffc98a",
      shadow: "#5a5c80",
      air: "dust",
    },
    patches: [
      { terrain: "grass", count: 2, size: 14 },
      { terrain: "water", count: 1, size: 9 },
      { terrain: "oil", count: 1, size: 6 },
    ],
    props: [
      { prop: "oil_barrel", count: 2 },
      { prop: "water_butt", count: 1 },
      { prop: "brazier", count: 2 },
    ],
    boss: { monster: "old_tallow", depth: 3 },
  },
  {
    id: "caves",
    name: "Drowned Caves",
    text: "The walls fall away. Pale trees stand in black water, hung with webs.",
    depths: [4, 6],
    layout: "cellular",
    masonry: null,
    landforms: [
      { ...LAKE, depths: [4, 6] },
      { ...POND, depths: [4, 4] },
      { ...RIFT, length: 16, depths: [5, 5] },
    ],
    doors: false,
    palette: {
      wall: "#5f8f86",
      floor: "#244a44",
      light: "#b8f0d8",
      shadow: "#347890",
      air: "spores",
    },
    patches: [
      { terrain: "water", count: 1, size: 14 },
      { terrain: "grass", count: 3, size: 26 },
      { terrain: "web", count: 2, size: 5 },
    ],
    props: [
      { prop: "tree", count: 4 },
      { prop: "puffball", count: 3 },
    ],
    boss: { monster: "mother_silk", depth: 6 },
  },
  {
    id: "crypt",
    name: "Crypt",
    text: "Bones fill every niche, and in places the dark is too thick for a torch.",
    depths: [7, 8],
    layout: "uniform",
    masonry: "niched",
    landforms: [
      { ...ROTUNDA, depths: [7, 8] },
      { ...GLOOM, depths: [7, 8] },
      { ...GLOOM, depths: [8, 8] },
    ],
    doors: true,
    palette: {
      wall: "#8a86ad",
      floor: "#3a3658",
      light: "#b0c0ff",
      shadow: "#54468c",
      air: "mist",
    },
    patches: [
      { terrain: "web", count: 2, size: 4 },
      { terrain: "ash", count: 2, size: 10 },
      { terrain: "water", count: 1, size: 10 },
    ],
    props: [{ prop: "brazier", count: 1 }],
    boss: null,
  },
  {
    id: "forge",
    name: "Forge",
    text: "The air shakes with hammering. Lava runs in the gutters, and oil lies beside it.",
    depths: [9, 10],
    layout: "halls",
    masonry: "bevelled",
    landforms: [
      { ...CHANNEL, depths: [9, 10] },
      { ...MELT, depths: [9, 10] },
    ],
    doors: true,
    palette: {
      wall: "#907068",
      floor: "#4a302c",
      light: "#ffb078",
      shadow: "#8c4840",
      air: "embers",
    },
    patches: [
      { terrain: "oil", count: 3, size: 12 },
      { terrain: "ash", count: 2, size: 14 },
      { terrain: "water", count: 1, size: 8 },
    ],
    props: [
      { prop: "brazier", count: 4 },
      { prop: "powder_keg", count: 2 },
      { prop: "water_butt", count: 1 },
    ],
    boss: { monster: "king_anvil", depth: 10 },
  },
];
