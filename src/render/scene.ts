import { isGround, isStairs, type Terrain, type View } from "../engine";
import { indexOf, type Point } from "../grid/point";
import type { Look, Looks } from "./looks";

/** What shows on each tile, row by row, creatures aside. Null where nothing is known. */
export type Scene = readonly (Look | null)[];

/** Ground that does nothing, and so may be hidden by a corpse. */
const BARE = new Set<Terrain | null | undefined>(["floor", "ash", "paving", "moss"]);

function composeTerrain(view: View, looks: Looks): (Look | null)[] {
  const { terrain, width, stairsDown, stairsFork, stairsUp } = view;
  const scene = terrain.map((kind, index) => {
    if (kind !== "chasm") return kind && looks.terrain[kind];
    const above = terrain[index - width];
    return above && above !== "chasm" && above !== "bridge" ? looks.cliff : looks.terrain.chasm;
  });
  for (const stairs of [stairsDown, stairsFork, stairsUp]) {
    if (!stairs?.refusal) continue;
    const kind = terrain[indexOf(view, stairs)];
    if (isStairs(kind)) scene[indexOf(view, stairs)] = looks.sealed[kind];
  }
  return scene;
}

export function composeScene(view: View, looks: Looks): Scene {
  const scene = composeTerrain(view, looks);
  const occupied = new Set<number>();
  const put = (at: Point, look: Look): void => {
    scene[indexOf(view, at)] = look;
    occupied.add(indexOf(view, at));
  };

  for (const corpse of view.corpses) {
    const index = indexOf(view, corpse);
    if (BARE.has(view.terrain[index])) scene[index] = looks.corpse;
  }
  for (const item of view.items) put(item, looks.item(item.kind));
  for (const trap of view.traps) put(trap, looks.trap(trap));
  for (const prop of view.props) put(prop, looks.prop(prop));
  for (const cloud of view.clouds) {
    const index = indexOf(view, cloud);
    const [terrain, beneath] = [view.terrain[index], scene[index]];
    const look = looks.clouds[cloud.kind];
    // A cloud colours a staircase, a door or an object, but never hides its glyph.
    const showsThrough = beneath && terrain && (occupied.has(index) || !isGround(terrain));
    scene[index] = showsThrough ? { ...look, glyph: beneath.glyph, ink: beneath.ink } : look;
  }
  return scene;
}
