/** Seeded rooms full of creatures and props, all in plain sight. */
import { isGround, TERRAINS } from "../../src/engine";
import { indexOf } from "../../src/grid/point";
import { between, chance, pick, shuffled } from "../../src/grid/random";
import { content, prop, stage, trap } from "./stage";

export const GROUNDS = TERRAINS.filter(isGround);
export const MONSTERS = [...content.monsters.values()].filter(({ disguise }) => !disguise);

/** The terrain that is not spread as ground, less what would hide somebody. */
const FEATURES = ["chasm", "lava", "deepWater", "bridge"];
const [WIDTH, HEIGHT] = [7, 6];
const PROPS = [...content.props.values()].filter(
  ({ service, blocks }) => !service && blocks !== "sight",
);
const TALENTS = [...content.talents.keys()];

export function lasting(kind, turns = 9, strength = 0) {
  return { kind, turns, strength, maker: null };
}

/** `creatures` are entries of a legend. They, three props and a known trap get a tile each. */
export function skirmish(rng, ground, creatures, hero = {}) {
  const things = [
    ...creatures,
    ...[1, 2, 3].map(() => prop(pick(rng, PROPS).id)),
    trap(pick(rng, [...content.traps.keys()])),
  ];
  const legend = Object.fromEntries(things.map((thing, index) => ["abcdefghijkl"[index], thing]));
  const floor = Array.from({ length: WIDTH * HEIGHT - things.length - 1 }, () => ".");
  const tiles = shuffled(rng, ["@", ...Object.keys(legend), ...floor]).join("");
  const wall = "#".repeat(WIDTH + 2);
  const rows = tiles.match(new RegExp(`.{${WIDTH}}`, "g")).map((row) => `#${row}#`);
  const talents = shuffled(rng, TALENTS).slice(0, 4);
  const scene = stage([wall, ...rows, wall].join("\n"), legend, {
    talents,
    trophies: shuffled(rng, [...content.trophies.keys()]).slice(0, 2),
    sharpened: between(rng, 0, 5),
    level: between(rng, 1, 9),
    health: between(rng, 100, 1000),
    ...hero,
  });
  const { level } = scene.state;
  level.tiles = level.tiles.map((tile) => (tile === "floor" && chance(rng, 80) ? ground : tile));
  const taken = [scene.hero, ...level.monsters, ...level.props, ...level.traps];
  const bare = [...level.tiles.keys()].filter(
    (index) =>
      level.tiles[index] !== "wall" && !taken.some((each) => indexOf(level, each) === index),
  );
  for (const index of shuffled(rng, bare).slice(0, 4)) level.tiles[index] = pick(rng, FEATURES);
  level.known = [...level.tiles];
  for (const each of level.traps) each.seen = true;
  if (chance(rng, 30)) scene.hero.conditions.push(lasting(pick(rng, ["slowed", "hasted"])));
  if (chance(rng, 15)) scene.hero.conditions.push(lasting("burning", 3, 10));
  scene.state.rng.seed = between(rng, 0, 1e9);
  return scene;
}
