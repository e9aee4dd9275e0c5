import type { View } from "../engine";
import { indexOf, type Point, pointAt, type Size, tilesBetween } from "../grid/point";
import { type Camera, centreOf, clamp } from "./camera";
import { div } from "./dom";
import { characterOf, FRONT_GLYPH } from "./glyphs";
import { heartOfFront } from "./goals";

/** Pixels from the window's edge to the centre of a marker. */
const INSET = 15;
/** A press so many pixels from a marker's centre is on it. */
const REACH = 18;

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
    mark.dataset.tile = String(indexOf(view, place));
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

/** The place that the marker under a pointer leads to. `at` is in client pixels. */
export function placeMarkedAt(view: View, marks: Element, at: Point): Point | null {
  const pressed = [...marks.querySelectorAll<HTMLElement>("[data-tile]")].findLast((mark) => {
    const { x, y, width, height } = mark.getBoundingClientRect();
    return tilesBetween({ x: x + width / 2, y: y + height / 2 }, at) <= REACH;
  });
  return pressed ? pointAt(view, Number(pressed.dataset.tile)) : null;
}
