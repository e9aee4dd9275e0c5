import type { Point } from "../grid/point";

export function div(className: string): HTMLDivElement {
  const element = document.createElement("div");
  element.className = className;
  return element;
}

/** A translation for an element one cell wide. Percentages hold good at any zoom. */
export function tileOffset({ x, y }: Point): string {
  return `${x * 100}% ${y * 100}%`;
}

/** An element on a tile. Its label is drawn by the style sheet, so it is no part of the map's text. */
export function cell(className: string, at: Point, label?: string): HTMLDivElement {
  const element = div(`cell ${className}`);
  element.style.translate = tileOffset(at);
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
