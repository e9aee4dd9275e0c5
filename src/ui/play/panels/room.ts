import type { Room } from "../../../log";
import { el } from "../../kit";

const RULER_COLUMNS = 20;

/**
 * Tells how much text an element holds whenever that changes, so that no turn has to measure.
 * Gives a ruler, which must be put where it has the element's type.
 */
export function watchRoom(
  element: HTMLElement,
  tell: (room: Room) => void,
  signal: AbortSignal,
): HTMLElement {
  const ruler = el("span", { class: "ruler", style: `width:${RULER_COLUMNS}ch` });
  const sizes = new Map<Element, DOMRectReadOnly>();
  const observer = new ResizeObserver((entries) => {
    for (const { target, contentRect } of entries) sizes.set(target, contentRect);
    const [box, type] = [sizes.get(element), sizes.get(ruler)];
    if (!box?.width || !type?.width) return;
    tell({
      columns: Math.floor((RULER_COLUMNS * box.width) / type.width - 0.1),
      rows: Math.floor(box.height / type.height + 0.05),
    });
  });
  observer.observe(element);
  observer.observe(ruler);
  signal.addEventListener("abort", () => observer.disconnect());
  return ruler;
}
