import { expect, test } from "vitest";
import { contentFor } from "../../src/content";
import { castLight } from "../../src/render/light";
import { createLooks } from "../../src/render/looks";
import { coloursAt, paint } from "../../src/render/paint";
import { composeScene } from "../../src/render/scene";
import { creature, viewOf } from "./views";

/** The brightness of a glyph and of its cell along the top row, as the browser will blend them. */
function painted(view, highContrast = false) {
  const scene = composeScene(view, createLooks(view.region, { highContrast }));
  const light = highContrast ? null : new Float32Array(scene.length * 3);
  const [under, over, bloom] = [0, 1, 2].map(() => new Uint8ClampedArray(scene.length * 4));
  if (light) castLight(view, scene, light);
  paint(view, scene, light, { under, over, bloom });
  const colours = (x) => coloursAt({ under, over, bloom }, x);
  const sum = ([red, green, blue]) => red + green + blue;
  return {
    colours,
    ink: (x) => sum(colours(x).ink),
    paper: (x) => sum(colours(x).paper),
    bloom: (x) => bloom[x * 4 + 3],
  };
}

const corridor = "@..............";

test("torchlight falls off, and what is only remembered is dimmer still", () => {
  const { ink } = painted(viewOf(corridor));
  expect(ink(1)).toBeGreaterThan(ink(6) * 1.2);
  expect(ink(6)).toBeGreaterThan(ink(13) * 1.2);
});

test("high contrast has no falloff, but still dims what is remembered", () => {
  const { ink } = painted(viewOf(corridor), true);
  expect(ink(9)).toBe(ink(1));
  expect(ink(13)).toBeLessThan(ink(9));
});

test("fire blooms and lights the tiles around it", () => {
  const lit = painted(viewOf(corridor, { clouds: [{ kind: "flame", x: 8, y: 0 }] }));
  expect(lit.ink(7)).toBeGreaterThan(painted(viewOf(corridor)).ink(7) * 1.3);
  expect(lit.bloom(8)).toBeGreaterThan(0);
});

test("a creature hides the glyph beneath it", () => {
  const { ink, paper } = painted(viewOf(corridor, { creatures: [creature(1, 2, 0)] }));
  expect(Math.abs(ink(2) - paper(2))).toBeLessThan(3);
  expect(ink(3)).toBeGreaterThan(paper(3) * 2);
});

test("sealed stairs lose their light", () => {
  const stairs = (refusal) => painted(viewOf("@.>", { stairsDown: { x: 2, y: 0, refusal } }));
  expect(stairs(null).bloom(2)).toBeGreaterThan(0);
  expect(stairs({ reason: "sealed" }).bloom(2)).toBe(0);
});

test("a chasm shows its far side, and darkens away from it", () => {
  const view = viewOf(["@", ...Array(4).fill(":")].join("\n"));
  const looks = createLooks(view.region, {});
  expect(composeScene(view, looks).slice(1, 3)).toEqual([looks.cliff, looks.terrain.chasm]);
  const { paper } = painted(view);
  expect(paper(2)).toBeGreaterThan(paper(4) * 1.2);
});

const { regions, props, items } = contentFor([]);

test.each([...regions.values()])(
  "in the $name, things outshine walls, and walls floor",
  (region) => {
    const lit = (rest) => painted(viewOf("#@.", { region, ...rest }));
    const things = [
      ...[...props.values()].map((kind) => lit({ props: [{ kind, x: 2, y: 0 }] })),
      ...[...items.values()].map((kind) => lit({ items: [{ kind, x: 2, y: 0 }] })),
    ];
    const bare = lit({});
    expect(Math.min(...things.map(({ ink }) => ink(2)))).toBeGreaterThan(bare.paper(0));
    expect(bare.paper(0)).toBeGreaterThan(bare.paper(2) * 1.3);
  },
);

test("no two regions share a shadow, a light or an air", () => {
  for (const part of ["shadow", "light", "air"]) {
    expect(new Set([...regions.values()].map(({ palette }) => palette[part])).size).toBe(
      regions.size,
    );
  }
});

/** Relative luminance, as the guidelines on contrast define it, plus their allowance for glare. */
function lightOf(colour) {
  const [red, green, blue] = colour.map((channel) => (channel / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
}

test.each([false, true])("the liquids differ without colour (contrast: %s)", (highContrast) => {
  for (const region of regions.values()) {
    for (const x of [1, 5, 9]) {
      const [water, deepWater, lava, oil] = ["water", "deepWater", "lava", "oil"].map((kind) => {
        const view = viewOf(corridor, { region });
        view.terrain[x] = kind;
        const { ink, paper } = painted(view, highContrast).colours(x);
        return { isInverse: lightOf(ink) < lightOf(paper), light: lightOf(paper) };
      });
      const inverses = [water, deepWater, lava, oil].map(({ isInverse }) => isInverse);
      expect(inverses).toEqual([false, false, true, true]);
      expect(water.light / deepWater.light).toBeGreaterThan(1.3);
      expect(lava.light / oil.light).toBeGreaterThan(1.8);
    }
  }
});
