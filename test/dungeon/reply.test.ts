import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeReply } from "../../src/dungeon/reply";
import { expectSound, floorOf } from "./checks";
import { roomsMap } from "./stand-in";

const filled = (cell, width = 48, height = 32) =>
  Array.from({ length: height }, () => Array(width).fill(cell));

const altered = (change) => roomsMap().map((row, y) => row.map((cell, x) => change(cell, x, y)));

function lostFloor(map, layout) {
  return map.flatMap((row, y) => row.filter((cell, x) => cell === 0 && layout.rows[y][x] !== "."));
}

test.each([
  [20, 20],
  [128, 20],
  [20, 128],
  [128, 128],
])("a sound map of %i by %i keeps its shape and all its floor", (width, height) => {
  const map = roomsMap(width, height);
  const layout = decodeReply({ map, _width: height, _height: width });
  expect([layout.source, layout.rows[0].length, layout.rows.length]).toEqual([
    "api",
    width,
    height,
  ]);
  expect(lostFloor(map, layout)).toEqual([]);
  expectSound(layout);
});

test("a long way round gains a shortcut", () => {
  const horseshoe = filled(1, 40, 20);
  for (let x = 1; x < 39; x++) horseshoe[5][x] = horseshoe[8][x] = 0;
  horseshoe[6][38] = horseshoe[7][38] = 0;
  expect(decodeReply({ map: horseshoe }).rows[6].slice(0, 38)).toContain(".");
});

test("split floor is joined, and none of it lost", () => {
  const map = altered((cell, x, y) => (x === 18 || y === 14 ? 1 : cell));
  const layout = decodeReply({ map });
  expectSound(layout);
  expect(lostFloor(map, layout)).toEqual([]);
});

test.each([
  ["an open border", altered((cell, x, y) => (x === 0 || y === 28 ? 0 : cell))],
  ["ragged rows", roomsMap().map((row, y) => row.slice(0, row.length - (y % 5)))],
  ["an empty row", roomsMap().with(10, [])],
  ["nulls and text", altered((cell, x, y) => [null, "0", {}][(x * 7 + y) % 23] ?? cell)],
])("a map with %s is mended", (_fault, map) => {
  const layout = decodeReply({ map });
  expectSound(layout);
  expect(floorOf(layout).length).toBeGreaterThan(600);
});

test.each([
  ["null", null],
  ["an error object", { message: "Not Found" }],
  ["a map that is text", { map: "...." }],
  ["a row that is null", { map: roomsMap().with(3, null) }],
  ["an empty map", { map: [] }],
  ["empty rows", { map: filled(0, 0) }],
  ["solid rock", { map: filled(1) }],
  ["bare floor", { map: filled(0) }],
  ["a chessboard", { map: altered((_cell, x, y) => (x + y) % 2) }],
  ["one small room", { map: altered((cell, x, y) => (x < 9 && y < 7 ? cell : 1)) }],
  ["19 columns", { map: roomsMap(19, 30) }],
  ["19 rows", { map: roomsMap(30, 19) }],
  ["129 columns", { map: roomsMap(129, 30) }],
  ["129 rows", { map: roomsMap(30, 129) }],
])("%s is unusable", (_fault, reply) => {
  expect(decodeReply(reply)).toBeNull();
});

test("any noise gives a sound layout", () => {
  const cell = fc.constantFrom(0, 0, 0, 1, null);
  const row = fc.array(cell, { minLength: 20, maxLength: 40, size: "max" });
  const map = fc.array(row, { minLength: 20, maxLength: 40, size: "max" });
  fc.assert(
    fc.property(map, (map) => expectSound(decodeReply({ map }))),
    { seed: 1, numRuns: 60, unbiased: true },
  );
});
