import fc from "fast-check";
import { expect, test } from "vitest";
import { disc, samePoint } from "../../src/grid/point";
import { numberTags, placeTags } from "../../src/render/tags";
import { hero, rat, wound } from "../log/samples";
import { creature, viewOf } from "./views";

const ROOM = ".....\n.....\n..@..\n.....\n.....";
const HERO = { x: 2, y: 2 };
const AROUND = disc(HERO, 2.9).filter((tile) => !samePoint(tile, HERO));

/** The top left corners of the tags, in tiles. Each is one tile wide and half a tile high. */
function slotsFor(places) {
  const creatures = places.map(({ x, y }, id) => creature(id + 1, x, y));
  const tags = [HERO, ...places].map((at) => ({ at, label: "236", className: "" }));
  const shown = placeTags(tags, viewOf(ROOM, { creatures })).filter(({ hidden }) => !hidden);
  return shown.map(({ style }) => {
    const [x, y] = style.translate.split(" ").map((part) => Number.parseFloat(part) / 100);
    return { x, y };
  });
}

test("in any crowd, no tag covers a creature or touches another tag", () => {
  const holds = (places) => {
    const slots = slotsFor(places);
    const shareAnEdge = (a, b) =>
      (a.y === b.y && Math.abs(a.x - b.x) <= 1) || (a.x === b.x && Math.abs(a.y - b.y) <= 0.5);
    expect(slots.filter((a) => slots.some((b) => a !== b && shareAnEdge(a, b)))).toEqual([]);
    const isOnBody = ({ x, y }) =>
      [HERO, ...places].some((at) => samePoint({ x, y: Math.floor(y) }, at));
    expect(slots.filter(isOnBody)).toEqual([]);
  };
  holds(AROUND);
  fc.assert(fc.property(fc.shuffledSubarray(AROUND), holds), { seed: 1, numRuns: 100 });
});

test("a hero with a foe on every side still has a figure, and so has each foe", () => {
  expect(slotsFor(disc(HERO, 1).filter((tile) => !samePoint(tile, HERO)))).toHaveLength(5);
});

test("a tag goes above its creature, or below where someone stands above", () => {
  expect(slotsFor([{ x: 2, y: 3 }])).toEqual([
    { x: 2, y: 1.5 },
    { x: 2, y: 4 },
  ]);
});

test("creatures in a row have their figures above and below in turn", () => {
  expect(slotsFor([3, 4].map((x) => ({ x, y: 2 }))).map(({ y }) => y)).toEqual([1.5, 3, 1.5]);
});

test("a tag keeps off a prop, which it would seem to be about", () => {
  const view = viewOf(ROOM, { props: [{ x: 0, y: 0 }] });
  const [tag] = placeTags([{ at: { x: 0, y: 1 }, label: "5", className: "" }], view);
  expect(tag.style.translate).toBe("0% 200%");
});

test("a long figure is squeezed into its tile", () => {
  const [tag] = placeTags([{ at: HERO, label: "-236", className: "" }], viewOf(ROOM));
  expect(tag.style.getPropertyValue("--squeeze")).toBe("0.75");
});

test("in a clash, only the blows that the hero gives and takes get figures", () => {
  const other = { ...rat, id: 77 };
  const events = [wound(hero, rat, 5), wound(rat, other, 6), wound(rat, hero, 7)];
  const labels = (front) =>
    numberTags(events, viewOf(ROOM, { war: { front } })).map(({ label }) => label);
  expect(labels(null)).toEqual(["-7", "-5", "-6"]);
  expect(labels({ stage: "clash" })).toEqual(["-7", "-5"]);
});
