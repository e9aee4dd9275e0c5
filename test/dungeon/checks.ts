import { expect } from "vitest";
import type { Layout, LayoutStyle } from "../../src/engine";
import { distanceMap, UNREACHED } from "../../src/grid/paths";
import { neighbours, pointAt } from "../../src/grid/point";

export const STYLES: LayoutStyle[] = ["digger", "cellular", "uniform", "halls"];

export function floorOf({ rows }: Layout) {
  return rows.flatMap((row, y) => [...row].flatMap((tile, x) => (tile === "." ? [{ x, y }] : [])));
}

/** What the engine asks of any layout: a rectangle, walled all round, with all floor connected. */
export function expectSound(layout: Layout) {
  const { rows } = layout;
  const size = { width: rows[0].length, height: rows.length };
  const rowShape = new RegExp(`^#[#.]{${size.width - 2}}#$`);
  expect(rows.filter((row) => !rowShape.test(row))).toEqual([]);
  expect(rows[0] + rows.at(-1)).not.toContain(".");

  const floor = floorOf(layout);
  const walks = distanceMap(size, floor[0], (index) => {
    const { x, y } = pointAt(size, index);
    return rows[y][x] === ".";
  });
  expect(walks.filter((steps) => steps !== UNREACHED)).toHaveLength(floor.length);
}

export function deadEnds(layout: Layout) {
  const ways = (tile) => neighbours(tile).filter(({ x, y }) => layout.rows[y][x] === ".");
  return floorOf(layout).filter((tile) => ways(tile).length < 2);
}

/** The masses of rock, pillars aside, that can be walked all the way round. */
export function countLoops({ rows }: Layout) {
  const width = rows[0].length;
  const rock = new Set([...rows.join("")].flatMap((tile, index) => (tile === "#" ? [index] : [])));
  const around = [-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1];
  let masses = 0;
  for (const start of rock) {
    rock.delete(start);
    const mass = [start];
    for (const index of mass) {
      mass.push(...around.map((step) => index + step).filter((next) => rock.delete(next)));
    }
    if (mass.length > 3) masses++;
  }
  return masses - 1;
}

export function expectGoodLocalLayout(layout: Layout) {
  expectSound(layout);
  expect([layout.source, layout.rows[0].length, layout.rows.length]).toEqual(["local", 30, 34]);
  expect(floorOf(layout).length).toBeGreaterThanOrEqual(300);
  expect(floorOf(layout).length).toBeLessThanOrEqual(430);
  expect(deadEnds(layout)).toEqual([]);
  expect(countLoops(layout)).toBeGreaterThanOrEqual(1);
}
