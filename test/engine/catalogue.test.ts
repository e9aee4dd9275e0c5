import { expect, test } from "vitest";
import { characterOf } from "../../src/render/glyphs";
import { levelOf } from "./level-checks";
import { content } from "./stage";

const GLYPHS = {
  wall: "#",
  door: "+",
  stairsDown: ">",
  stairsUp: "<",
  grass: '"',
  water: "~",
  web: "%",
  oil: ",",
};

function drawing({ width, tiles, traps, props, monsters, items }) {
  const glyphs = tiles.map((terrain) => GLYPHS[terrain] ?? ".");
  const layers = [
    [traps, content.traps],
    [props, content.props],
    [items, content.items],
    [monsters, content.monsters],
  ];
  for (const [things, table] of layers) {
    for (const { x, y, kind, item } of things)
      glyphs[y * width + x] = characterOf(table.get(kind ?? item).glyph, true);
  }
  return glyphs.join("").match(new RegExp(`.{${width}}`, "g"));
}

function listed(label, ids) {
  const counts = [...new Set(ids)]
    .sort()
    .map((id) => `${id} ${ids.filter((each) => each === id).length}`);
  return `  ${label}: ${counts.join(", ")}`;
}

function entry(seed, depth) {
  const { level } = levelOf(seed, depth);
  return [
    `Seed "${seed}", level ${depth}`,
    listed(
      "places",
      level.landmarks.map(({ piece }) => piece),
    ),
    listed(
      "monsters",
      level.monsters.map(({ kind, elite }) => (elite ? `elite ${kind}` : kind)),
    ),
    listed(
      "loot",
      level.items.map(({ item }) => item),
    ),
    listed(
      "traps",
      level.traps.map(({ kind }) => kind),
    ),
    ...(depth % 3 === 1 ? drawing(level) : []),
  ].join("\n");
}

/** After a deliberate change to generation: run `npm run record`, and vitest with `-u`. */
test("the catalogue of seeds has not shifted", async () => {
  const entries = ["lantern", "ember", "1"].flatMap((seed) =>
    Array.from({ length: 10 }, (_, index) => entry(seed, index + 1)),
  );
  await expect(`${entries.join("\n\n")}\n`).toMatchFileSnapshot("./seed-catalogue.txt");
});
