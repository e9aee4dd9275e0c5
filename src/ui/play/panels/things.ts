/** Names all that is in view and is not a creature, so that no symbol has to be learnt. */
import type { Terrain, View } from "../../../engine";
import { indexOf, type Point, pointAt, stepsBetween } from "../../../grid/point";
import { capitalise, TERRAIN_NAMES } from "../../../log";
import { CLOUD_NAMES } from "../../../log/describe";
import { CLOUD_GLYPHS, TERRAIN_GLYPHS } from "../../../render";
import { arrange, el } from "../../kit";
import type { Play } from "../play";
import { glyph, type Panel, pointsAt } from "./panel";

const INK = "#b9b6c4";

interface Thing {
  readonly name: string;
  readonly glyph: string;
  readonly colour: string;
  readonly at: Point;
}

/** The nearest tile of each kind. A lake has hundreds, so nothing is built for the others. */
function groundInView(view: View): Thing[] {
  const { terrain, visible, hero, width } = view;
  const steps = (index: number): number =>
    Math.abs((index % width) - hero.x) + Math.abs(Math.floor(index / width) - hero.y);
  const nearest = new Map<Terrain, number>();
  for (let index = visible.indexOf(1); index >= 0; index = visible.indexOf(1, index + 1)) {
    const kind = terrain[index];
    if (!kind || kind === "wall" || kind === "floor") continue;
    if (steps(index) <= steps(nearest.get(kind) ?? index)) nearest.set(kind, index);
  }
  return [...nearest].map(([kind, index]) => ({
    name: TERRAIN_NAMES[kind],
    glyph: TERRAIN_GLYPHS[kind],
    colour: INK,
    at: pointAt(view, index),
  }));
}

/** The nearest of each name. */
function thingsInView(view: View): Map<string, Thing> {
  const placed = [...view.traps, ...view.items, ...view.props]
    .filter((at) => view.visible[indexOf(view, at)] === 1)
    .map((at) => ({ name: at.kind.name, glyph: at.kind.glyph, colour: at.kind.colour, at }));
  const clouds = view.clouds.map((at) => ({
    name: CLOUD_NAMES[at.kind],
    glyph: CLOUD_GLYPHS[at.kind],
    colour: INK,
    at,
  }));
  const nearest = new Map<string, Thing>();
  for (const thing of [...placed, ...clouds, ...groundInView(view)]) {
    const other = nearest.get(thing.name);
    if (!other || stepsBetween(view.hero, thing.at) < stepsBetween(view.hero, other.at)) {
      nearest.set(thing.name, thing);
    }
  }
  return nearest;
}

/** What was first met most lately comes first, as a phone has room for only a few. */
export function createThingList(play: Play): Panel {
  const element = el("ul", { id: "things", class: "plain", "aria-label": "Things in view" });
  /** All that has been met, the latest first. */
  let met: { name: string; row: HTMLElement }[] = [];
  let things = new Map<string, Thing>();
  let lastView: View | undefined;

  function createRow(thing: Thing): HTMLElement {
    const row = el("li", {}, glyph(thing), capitalise(thing.name));
    pointsAt(play, row, () => things.get(thing.name)?.at);
    return row;
  }

  return {
    element,
    update(view) {
      if (view === lastView) return;
      lastView = view;
      things = thingsInView(view);
      const strange = [...things.values()].filter(({ name }) =>
        met.every((each) => each.name !== name),
      );
      met = [...strange.map((thing) => ({ name: thing.name, row: createRow(thing) })), ...met];
      arrange(
        element,
        met.filter(({ name }) => things.has(name)).map(({ row }) => row),
      );
    },
  };
}
