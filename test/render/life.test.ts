import { expect, test } from "vitest";
import { GLYPHS } from "../../src/content/glyphs";
import { createAnimator } from "../../src/render/life/animator";
import { STIRS } from "../../src/render/life/orders";
import { createLooks } from "../../src/render/looks";
import { motionOf } from "../../src/render/motion";
import { composeScene } from "../../src/render/scene";
import { stirringIn } from "../../src/render/stirring";
import { hero, rat, wound } from "../log/samples";
import { creature, drawn, viewOf } from "./views";

const TILES = Array.from({ length: 100 }, (_, index) => index);

/** An animator that has just been told what to show, with a brush that only notes its strokes. */
function showing(stirring, bursts = []) {
  let strokes = [];
  const note = (...stroke) => strokes.push(stroke);
  const wipe = () => {
    strokes = [];
  };
  const brush = { resize() {}, wipe, tile: note, glow: note, line: note, ring: note, letter: note };
  const animator = createAnimator(brush);
  animator.obey({ type: "clear", size: { width: 10, height: 10 } }, 0);
  animator.obey({ type: "show", stirring, bursts }, 0);
  return { animator, frameAt: (now) => ({ goesOn: animator.draw(now), strokes }) };
}

function stirsOf(view, highContrast = false) {
  return stirringIn(
    view,
    composeScene(view, createLooks(view.region, { highContrast })),
    highContrast,
  );
}

function motionFrom(events, rank = "") {
  const appearanceOf = () => ({ glyph: "R", colour: "#ffffff", data: { rank } });
  return motionOf(events, { hero, appearanceOf });
}

test.each(STIRS)("%s moves", (stir) => {
  const { frameAt } = showing({ [stir]: TILES });
  const first = frameAt(0).strokes;
  expect(first).not.toEqual([]);
  expect(frameAt(200).strokes).not.toEqual(first);
});

test("at rest the canvas is left empty, and no more frames are asked for", () => {
  const { animator, frameAt } = showing({ flame: TILES });
  animator.obey({ type: "rest", atOnce: false }, 1000);
  expect(frameAt(1500).goesOn).toBe(true);
  expect(frameAt(3000)).toEqual({ goesOn: false, strokes: [] });
});

test.each([false, true])(
  "fire, gas, water and lava stir in sight alone (contrast: %s)",
  (contrast) => {
    const clouds = ["flame", "poison"].map((kind, at) => ({ kind, x: at + 1, y: 0 }));
    const view = viewOf("@..~~#~", { clouds });
    view.terrain[4] = "lava";
    expect(stirsOf(view, contrast)).toMatchObject({ flame: [1], gas: [2], water: [3], lava: [4] });
  },
);

test("a brazier burns, and armies raise dust only while they clash", () => {
  const props = [{ x: 1, y: 0, kind: drawn(GLYPHS.brazier, "#ffb74d", { glows: true }) }];
  const creatures = [creature(1, 2, 0, { army: "holder" }), creature(2, 3, 0)];
  const during = (stage) =>
    stirsOf(viewOf("@...", { props, creatures, war: { front: { stage } } }));
  expect(during("clash")).toMatchObject({ hearth: [1], melee: [2] });
  expect(during("before").melee).toBeUndefined();
});

test("a blow strikes sparks, and one on the hero reddens the map", () => {
  expect(motionFrom([wound(hero, rat, 30)])).toMatchObject({
    bursts: [{ shape: "strike" }],
    hurt: 0,
  });
  expect(motionFrom([wound(rat, hero, 30)]).hurt).toBeGreaterThan(0);
});

test("a boss's death shakes the map and is still blazing when another's is over", () => {
  const death = [{ type: "died", who: rat }];
  const [plain, boss] = [motionFrom(death), motionFrom(death, "boss")];
  expect([plain.quake, boss.quake]).toEqual([null, expect.any(Number)]);
  expect(showing({}, plain.bursts).frameAt(1000).strokes).toEqual([]);
  expect(showing({}, boss.bursts).frameAt(1000).strokes.length).toBeGreaterThan(100);
  expect(showing({}, boss.bursts).frameAt(3000).strokes).toEqual([]);
});

test("a foe that is pushed over an edge falls, and does not shatter too", () => {
  const { bursts } = motionFrom([
    { type: "fell", who: rat, into: "chasm", clings: false },
    { type: "died", who: rat },
  ]);
  expect(bursts.map(({ shape }) => shape)).toEqual(["fall"]);
});
