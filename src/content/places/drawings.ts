import type { Drawing, Marker, Terrain } from "../../engine";

export const terrain = (kind: Terrain): Marker => ({ kind: "terrain", terrain: kind });
export const placed = (id: string): Marker => ({ kind: "prop", prop: id });
export const sleeper = (monster: string | null): Marker => ({
  kind: "monster",
  monster,
  asleep: true,
});
export const upon = (ground: Terrain, thing: Marker): Marker => ({
  kind: "upon",
  terrain: ground,
  thing,
});
export const drawing = (text: string): string[] => text.trim().split(/\s+/);

/** What the characters of every drawing stand for. A dot is floor. */
export const COMMON: Drawing["legend"] = {
  "#": terrain("wall"),
  '"': terrain("grass"),
  "~": terrain("water"),
  "%": terrain("web"),
  ",": terrain("oil"),
  ":": terrain("chasm"),
  "=": terrain("bridge"),
  "≈": terrain("deepWater"),
  "≋": terrain("lava"),
  "░": terrain("darkness"),
  "(": placed("chest"),
  "&": placed("tree"),
  ";": placed("brazier"),
  "{": placed("cage"),
  _: placed("shrine"),
  0: placed("oil_barrel"),
  3: placed("powder_keg"),
  8: placed("barricade"),
  9: placed("water_butt"),
  "^": { kind: "trap" },
  ">": { kind: "stairs" },
  $: { kind: "gold" },
  T: { kind: "treasure" },
  B: { kind: "boss" },
  M: { kind: "monster", monster: null, asleep: false },
  z: sleeper(null),
};
