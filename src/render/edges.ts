import type { CreatureView } from "../engine";
import type { Size } from "../grid/point";
import { type Camera, centreOf, clamp } from "./camera";
import { div } from "./dom";

/** Pixels from the window's edge to the centre of a marker. */
const INSET = 15;

/** A pointer at the window's edge for each foe that is in view but off screen. */
export function edgeMarks(
  creatures: readonly CreatureView[],
  camera: Camera,
  { width, height }: Size,
): HTMLElement[] {
  return creatures.flatMap((creature) => {
    const { x, y } = centreOf(camera, creature);
    const slack = camera.tile / 4;
    const isShown = x >= slack && y >= slack && x <= width - slack && y <= height - slack;
    if (creature.side !== "foe" || isShown) return [];

    const mark = div("edge");
    mark.dataset.label = creature.kind.glyph;
    mark.style.translate = `${clamp(x, INSET, width - INSET)}px ${clamp(y, INSET, height - INSET)}px`;
    mark.style.setProperty("--angle", `${Math.atan2(y - height / 2, x - width / 2)}rad`);
    return mark;
  });
}
