import { isGround, type View } from "../engine";
import { indexOf, type Point } from "../grid/point";
import type { Look, Looks } from "./looks";

/** What shows on each tile, row by row, creatures aside. Null where nothing is known. */
export type Scene = readonly (Look | null)[];

export function composeScene(view: View, looks: Looks): Scene {
  const scene = view.terrain.map((terrain) => terrain && looks.terrain[terrain]);
  const occupied = new Set<number>();
  const put = (at: Point, look: Look): void => {
    scene[indexOf(view, at)] = look;
    occupied.add(indexOf(view, at));
  };

  for (const corpse of view.corpses) {
    const index = indexOf(view, corpse);
    if (view.terrain[index] === "floor" || view.terrain[index] === "ash")
      scene[index] = looks.corpse;
  }
  for (const item of view.items) {
    put(item, looks.thing(item.kind, item.kind.type === "relic" ? "lamp" : "item"));
  }
  for (const trap of view.traps)
    put(trap, looks.thing(trap.kind, trap.laidByHero ? "prop" : "trap"));
  for (const prop of view.props)
    put(prop, looks.thing(prop.kind, prop.kind.glows ? "lamp" : "prop"));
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
