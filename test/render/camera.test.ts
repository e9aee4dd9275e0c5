import fc from "fast-check";
import { expect, test } from "vitest";
import { cellSize, centreOf, follow, overview, tileUnder } from "../../src/render/camera";
import { viewOf } from "./views";

const tile = fc.record({ x: fc.nat(127), y: fc.nat(127) });
const viewport = fc.record({
  width: fc.integer({ min: 240, max: 2000 }),
  height: fc.integer({ min: 208, max: 1200 }),
});

test("cells are 16 px or more by default, and larger where the whole circle of sight still fits", () => {
  expect(cellSize({ width: 320, height: 210 }, 1)).toBe(16);
  expect(cellSize({ width: 390, height: 330 }, 1)).toBe(18);
  expect(cellSize({ width: 1200, height: 640 }, 1)).toBe(30);
  expect(cellSize({ width: 1200, height: 640 }, 0.5)).toBe(15);
});

test("a target is always brought on screen, and pointing at it finds it", () => {
  const property = fc.property(tile, tile, viewport, (hero, target, size) => {
    const camera = follow({ hero, terrain: [] }, target, size, cellSize(size, 1));
    const pixel = centreOf(camera, target);
    expect(Math.min(pixel.x, pixel.y, size.width - pixel.x, size.height - pixel.y)).toBeGreaterThan(
      camera.tile / 2,
    );
    expect(tileUnder(camera, pixel)).toEqual(target);
  });
  fc.assert(property, { seed: 1 });
});

test("a target that is already on screen does not move the camera", () => {
  const [view, size] = [
    { hero: { x: 20, y: 20 }, terrain: [] },
    { width: 400, height: 400 },
  ];
  expect(follow(view, { x: 24, y: 17 }, size, 20)).toEqual(follow(view, null, size, 20));
});

test("a wide window trades darkness for known ground, but always shows all that the hero sees", () => {
  const view = viewOf(`@${".".repeat(99)}`);
  const heroAt = (width) => centreOf(follow(view, null, { width, height: 400 }, 20), view.hero).x;
  expect(heroAt(400)).toBe(200);
  expect(heroAt(1200)).toBe(250);
});

test("the overview fits all that is known", () => {
  const camera = overview(viewOf(`@${".".repeat(99)}`), { width: 300, height: 300 }, 16);
  expect(camera.left).toBeGreaterThanOrEqual(0);
  expect(camera.left + 100 * camera.tile).toBeLessThanOrEqual(300);
  expect(camera.tile).toBeGreaterThan(2.9);
});
