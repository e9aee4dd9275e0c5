import { beforeEach, expect, test, vi } from "vitest";
import { GLYPHS } from "../../src/content/glyphs";
import { CLOUD_GLYPHS, createMapView } from "../../src/render";
import { hero, rat, wound } from "../log/samples";
import { creature, drawn, viewOf } from "./views";

const ROOM = `
  #######
  #@..>.#
  ###+# #`;

let element: HTMLElement;
let map: ReturnType<typeof createMapView>;
const all = (selector) => [...element.querySelectorAll(selector)];
const rows = () => all("[data-row]").map((row) => row.textContent);
const labels = (selector) => all(selector).map((each) => each.dataset.label);

beforeEach(() => {
  vi.spyOn(HTMLCanvasElement.prototype, "getContext").mockReturnValue(null);
  element = document.createElement("div");
  Object.defineProperties(element, { clientWidth: { value: 176 }, clientHeight: { value: 176 } });
  map = createMapView(element, { zoom: 1, reducedMotion: true, highContrast: false });
});

test("the rows hold a character a tile, and creatures stand over them", () => {
  const things = { items: [{ x: 2, y: 1, kind: drawn("!") }], creatures: [creature(1, 3, 1)] };
  map.draw(viewOf(ROOM, { ...things, turn: 7, depth: 3 }));
  expect(rows()).toEqual(["#######", "#.!.>.#", "###+# #"]);
  expect({ ...element.dataset }).toEqual({
    turn: "7",
    depth: "3",
    source: "local",
    x: "1",
    y: "1",
  });
  const standing = all("[data-x][data-y]").map(({ textContent, dataset }) => [
    textContent,
    dataset.x,
    dataset.y,
  ]);
  expect(standing).toEqual([
    ["@", "1", "1"],
    ["g", "3", "1"],
  ]);
});

test("a step that changes no glyph touches no row", () => {
  map.draw(viewOf(ROOM));
  const before = all("[data-row]").map((row) => row.firstChild);
  map.draw(viewOf(ROOM.replace("@.", ".@"), { turn: 2 }));
  expect(all("[data-row]").every((row, y) => row.firstChild === before[y])).toBe(true);
  expect(element.dataset.x).toBe("2");
});

test("a creature leaves the map with the view, and a new level forgets the last", () => {
  map.draw(viewOf(ROOM, { creatures: [creature(1, 3, 1)] }));
  map.draw(viewOf(ROOM));
  expect(all(".actor")).toHaveLength(1);
  map.draw(viewOf("#@#", { depth: 2 }));
  expect(rows()).toEqual(["#.#"]);
});

test("a cloud has a glyph of its own, but never hides the stairs", () => {
  map.draw(viewOf(ROOM, { clouds: [3, 4].map((x) => ({ kind: "poison", x, y: 1 })) }));
  expect(rows()[1]).toBe(`#..${CLOUD_GLYPHS.poison.ascii}>.#`);
});

test("choosing Pictures redraws the map with them, and ASCII comes back", () => {
  const foe = creature(1, 3, 1, { intent: "stunned" });
  map.draw(viewOf(ROOM, { props: [{ x: 2, y: 1, kind: drawn(GLYPHS.tree) }], creatures: [foe] }));
  const shown = () => [rows()[1][2], all("[data-badge]")[0].dataset.badge];
  expect(shown()).toEqual(["&", "*"]);
  map.configure({ pictures: true });
  expect(shown()).toEqual([GLYPHS.tree.picture, GLYPHS.stars.picture]);
  map.configure({ pictures: false });
  expect(shown()).toEqual(["&", "*"]);
});

test("side, faction, intent, rank and health each show by more than colour", () => {
  const faction = { mark: "+", colour: "#ffffff", terms: {} };
  const details = { side: "ally", faction, intent: "asleep", elite: true, health: 1 };
  map.draw(viewOf(ROOM, { creatures: [creature(1, 3, 1, details)] }));
  const [actor] = all(".wounded");
  expect({ ...actor.dataset }).toMatchObject({
    side: "ally",
    mark: "+",
    badge: "z",
    rank: "elite",
  });
  expect(actor.style.getPropertyValue("--health")).toBe("5%");
});

test("an announced attack marks its tiles until it is gone", () => {
  const tiles = [1, 2].map((x) => ({ x, y: 1 }));
  map.draw(viewOf(ROOM, { threats: [{ tiles, hostile: true, turns: 1 }] }));
  expect(all(".threat.next").map(({ style }) => style.translate)).toEqual([
    "100% 100%",
    "200% 100%",
  ]);
  map.draw(viewOf(ROOM));
  expect(all(".threat")).toEqual([]);
});

test("only a foe that is off screen is marked at the edge, until the map pans to it", () => {
  const creatures = [
    creature(1, 2, 0, { kind: drawn("n") }),
    creature(2, 8, 0, { kind: drawn("f") }),
    creature(3, 9, 0, { kind: drawn("a"), side: "ally" }),
  ];
  map.draw(viewOf("@..........", { creatures }));
  expect(labels(".edge")).toEqual(["f"]);
  map.panTo({ x: 8, y: 0 });
  expect(labels(".edge")).toEqual([]);
});

test("aiming shows the damage, and marks a kill by more than colour", () => {
  map.draw(viewOf(ROOM));
  const hit = { who: rat, damage: 80, healing: 0, lethal: false };
  map.setOverlay({ cursor: { x: 3, y: 1 }, hits: [hit, { ...hit, lethal: true }] });
  expect(labels(".forecast")).toEqual(["80", GLYPHS.skull.ascii]);
  map.setOverlay(null);
  expect(all(".overlay *, .forecast")).toEqual([]);
});

test("with reduced motion the damage of an action stands as one number until the next", () => {
  map.draw(viewOf(ROOM));
  map.draw(viewOf(ROOM), [wound(rat, hero, 30), wound(rat, hero, 12)]);
  expect(labels(".number")).toEqual(["-42"]);
  map.draw(viewOf(ROOM));
  expect(labels(".number")).toEqual([]);
});

test("a hero wears a warning for as long as a hostile attack is announced on their tile", () => {
  const warningUnder = (x, hostile) => {
    map.draw(viewOf(ROOM, { threats: [{ tiles: [{ x, y: 1 }], hostile, turns: 2 }] }));
    return all("[data-threatened]").map(({ textContent, dataset }) => textContent + dataset.badge);
  };
  expect(warningUnder(1, true)).toEqual(["@!"]);
  expect(warningUnder(1, false)).toEqual([]);
  expect(warningUnder(2, true)).toEqual([]);
});

test("each staircase that refuses the hero is barred", () => {
  const stairs = (refusal) => {
    const [stairsUp, stairsDown, stairsFork] = [1, 2, 3].map((x) => ({ x, y: 0, refusal }));
    map.draw(viewOf("@<>>", { stairsUp, stairsDown, stairsFork }));
    return all(".seal");
  };
  expect(stairs({ reason: "sealed" })).toHaveLength(3);
  expect(rows()).toEqual([".<>>"]);
  expect(stairs(null)).toEqual([]);
});

test("a pointer finds its tile, and nothing outside the level", () => {
  map.draw(viewOf(ROOM));
  expect(map.tileAt(88 + 32, 88 - 16)).toEqual({ x: 3, y: 0 });
  expect(map.tileAt(0, 0)).toBeNull();
});
