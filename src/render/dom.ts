import type { Point } from "../grid/point";

export function div(className: string): HTMLDivElement {
  const element = document.createElement("div");
  element.className = className;
  return element;
}

/** An element on a tile. Its label is drawn by the style sheet, so it is no part of the map's text. */
export function cell(className: string, at: Point, label?: string): HTMLDivElement {
  const element = div(`cell ${className}`);
  // Percentages hold good at any zoom.
  element.style.translate = `${at.x * 100}% ${at.y * 100}%`;
  if (label) element.dataset.label = label;
  return element;
}

type Data = Readonly<Record<string, string | number>>;

/** Writes only what differs from `before`, as every write makes the browser check styles again. */
export function setData(element: HTMLElement, data: Data, before: Data = {}): void {
  for (const name in data) {
    const value = data[name];
    if (value === (before[name] ?? "")) continue;
    if (value === "") element.removeAttribute(`data-${name}`);
    else element.setAttribute(`data-${name}`, String(value));
  }
}

/** Leaves a layer alone if it would come out the same, as most do on most turns. */
export function refill(layer: HTMLElement, children: readonly HTMLElement[]): void {
  const isSame =
    children.length === layer.childElementCount &&
    children.every((child, index) => child.isEqualNode(layer.children.item(index)));
  if (!isSame) layer.replaceChildren(...children);
}
