import fc from "fast-check";
import { expect, test } from "vitest";
import { distanceMap, findPath, UNREACHED } from "../../src/grid/paths";
import { indexOf, metresBetween, pointAt } from "../../src/grid/point";
import { below, createRng, shuffled } from "../../src/grid/random";
import { clearLine, fieldOfView } from "../../src/grid/sight";
import { TileSet } from "../../src/grid/tile-set";

const SIZE = { width: 24, height: 18 };
const AREA = SIZE.width * SIZE.height;
const SEEDED = { seed: 1, numRuns: 25 };
const tile = fc.nat(AREA - 1);
const rubble = fc
  .array(fc.nat(3), { minLength: AREA, maxLength: AREA })
  .map((rolls) => (index) => rolls[index] === 0);

test("sight is symmetric, and agrees with the line of fire", () => {
  fc.assert(
    fc.property(rubble, tile, (blocks, start) => {
      const from = pointAt(SIZE, start);
      const seen = new Set(fieldOfView(SIZE, from, blocks));
      const all = [...Array(AREA).keys()];
      const seeing = all.filter((index) =>
        fieldOfView(SIZE, pointAt(SIZE, index), blocks).includes(start),
      );
      const inLine = all.filter((index) => clearLine(SIZE, from, pointAt(SIZE, index), blocks));
      expect(new Set(seeing)).toEqual(seen);
      expect(new Set(inLine)).toEqual(seen);
    }),
    SEEDED,
  );
});

test("sight reaches exactly 20 m, and a wall hides what is behind it", () => {
  const from = { x: 2, y: 2 };
  const open = () => false;
  expect(metresBetween(from, { x: 10, y: 8 })).toBe(20);
  expect(clearLine(SIZE, from, { x: 10, y: 8 }, open)).not.toBeNull();
  expect(clearLine(SIZE, from, { x: 12, y: 3 }, open)).toBeNull();
  const pillar = (index) => index === indexOf(SIZE, { x: 3, y: 2 });
  expect(clearLine(SIZE, from, { x: 3, y: 2 }, pillar)).not.toBeNull();
  expect(clearLine(SIZE, from, { x: 4, y: 2 }, pillar)).toBeNull();
});

test("a path is found exactly when one exists, and is a shortest one", () => {
  fc.assert(
    fc.property(rubble, tile, tile, (blocks, start, end) => {
      const from = pointAt(SIZE, start);
      const steps = distanceMap(SIZE, from, (index) => !blocks(index))[end];
      const path = findPath(SIZE, {
        from,
        towards: pointAt(SIZE, end),
        isGoal: (index) => index === end,
        cost: (index) => (blocks(index) ? Infinity : 1),
      });
      expect(path?.length ?? UNREACHED).toBe(steps);
    }),
    { ...SEEDED, numRuns: 200 },
  );
});

test("a tile set holds what was added and nothing else, even off the level", () => {
  fc.assert(
    fc.property(fc.array(tile), tile, (first, later) => {
      const set = new TileSet(SIZE, first);
      set.add(later);
      const asked = Array.from({ length: AREA + 64 }, (_, index) => index - 32);
      expect(new Set(asked.filter((index) => set.has(index)))).toEqual(new Set([...first, later]));
    }),
    SEEDED,
  );
});

test("a random stream goes on the same after being saved, and neighbouring seeds differ", () => {
  const rng = createRng("seed", 1);
  below(rng, 10);
  const cards = [...Array(20).keys()];
  const restored = JSON.parse(JSON.stringify(rng));
  const deal = shuffled(rng, cards);
  expect(shuffled(restored, cards)).toEqual(deal);
  expect(shuffled(createRng("seed", 2), cards)).not.toEqual(deal);
  expect(deal.toSorted((a, b) => a - b)).toEqual(cards);
});
