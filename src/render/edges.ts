import type { View } from "../engine";
import type { Point, Size } from "../grid/point";
import { type Camera, centreOf, clamp } from "./camera";
import { div } from "./dom";
import { characterOf, FRONT_GLYPH } from "./glyphs";
import { heartOfFront } from "./goals";

/** Pixels from the window's edge to the centre of a marker. */
const INSET = 15;

/** A pointer at the window's edge for the front, and for each foe in view, that is off screen. */
export function edgeMarks(
  view: View,
  camera: Camera,
  { width, height }: Size,
  pictures: boolean,
): HTMLElement[] {
  function pointerTo(place: Point, label: string, className: string): HTMLElement[] {
    const { x, y } = centreOf(camera, place);
    const slack = camera.tile / 4;
    if (x >= slack && y >= slack && x <= width - slack && y <= height - slack) return [];

    const mark = div(className);
    mark.dataset.label = label;
    mark.style.translate = `${clamp(x, INSET, width - INSET)}px ${clamp(y, INSET, height - INSET)}px`;
    mark.style.setProperty("--angle", `${Math.atan2(y - height / 2, x - width / 2)}rad`);
    return [mark];
  }

  const front = heartOfFront(view);
  const foes = view.creatures.filter(({ side }) => side === "foe");
  return [
    ...(front ? pointerTo(front, characterOf(FRONT_GLYPH, pictures), "edge to-front") : []),
    ...foes.flatMap((foe) => pointerTo(foe, foe.kind.glyph, "edge")),
  ];
}
