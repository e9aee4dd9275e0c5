/** Names all that is in view and is not a creature, so that no symbol has to be learnt. */
import type { Terrain, View } from "../../../engine";
import { indexOf, type Point, pointAt, stepsBetween } from "../../../grid/point";
import { capitalise, TERRAIN_NAMES } from "../../../log";
import { CLOUD_NAMES } from "../../../log/describe";
import { createLooks, type Look, type Looks, themeOf } from "../../../render";
import { arrange, el } from "../../kit";
import type { Play } from "../play";
import { GLYPH_WIDTH, pointsAt, swatch } from "./panel";
import type { List, Listed } from "./scene";

interface Thing {
  readonly name: string;
  readonly look: Look;
  readonly at: Point;
}

/** The nearest tile of each kind. A lake has hundreds, so nothing is built for the others. */
function groundInView(view: View, looks: Looks): Thing[] {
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
    look: looks.terrain[kind],
    at: pointAt(view, index),
  }));
}

/** The nearest of each name. */
function thingsInView(view: View, looks: Looks): Map<string, Thing> {
  const placed = [
    ...view.traps.map((at) => ({ name: at.kind.name, look: looks.trap(at), at })),
    ...view.items.map((at) => ({ name: at.kind.name, look: looks.item(at.kind), at })),
    ...view.props.map((at) => ({ name: at.kind.name, look: looks.prop(at), at })),
    ...view.clouds.map((at) => ({ name: CLOUD_NAMES[at.kind], look: looks.clouds[at.kind], at })),
    ...view.corpses.map((at) => ({ name: "corpse", look: looks.corpse, at })),
  ].filter(({ at }) => view.visible[indexOf(view, at)] === 1);
  const nearest = new Map<string, Thing>();
  for (const thing of [...placed, ...groundInView(view, looks)]) {
    const other = nearest.get(thing.name);
    if (!other || stepsBetween(view.hero, thing.at) < stepsBetween(view.hero, other.at)) {
      nearest.set(thing.name, thing);
    }
  }
  return nearest;
}

/** What was first met most lately comes first, as a phone has room for only a few. */
export function createThingList(play: Play): List {
  const element = el("ul", { id: "things", class: "plain", "aria-label": "Things in view" });
  /** All that has been met, the latest first. */
  let met: { name: string; row: Listed }[] = [];
  let listed: Listed[] = [];
  let things = new Map<string, Thing>();
  let lastView: View | undefined;
  let drawn: { key: string; looks: Looks } | undefined;

  function createRow(thing: Thing): Listed {
    const row = el("li", {}, swatch(thing.look), capitalise(thing.name));
    pointsAt(play, row, () => things.get(thing.name)?.at);
    const words = { width: GLYPH_WIDTH + thing.name.length };
    return { element: row, rank: "thing", forms: { short: words, name: words } };
  }

  return {
    element,
    update(view) {
      const theme = themeOf(play.profile.settings.get());
      const key = JSON.stringify([theme, view.region.id]);
      if (key !== drawn?.key) {
        drawn = { key, looks: createLooks(view.region, theme) };
        met = [];
      } else if (view === lastView) return listed;
      lastView = view;
      things = thingsInView(view, drawn.looks);
      const strange = [...things.values()].filter(({ name }) =>
        met.every((each) => each.name !== name),
      );
      met = [...strange.map((thing) => ({ name: thing.name, row: createRow(thing) })), ...met];
      listed = met.filter(({ name }) => things.has(name)).map(({ row }) => row);
      arrange(
        element,
        listed.map((row) => row.element),
      );
      return listed;
    },
  };
}
