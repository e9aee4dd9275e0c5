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

/** Writes only what differs, as even an unchanged write makes the browser check styles again. */
export function setData(
  element: HTMLElement,
  data: Readonly<Record<string, string | number>>,
): void {
  for (const name in data) {
    const value = String(data[name]);
    if (element.dataset[name] !== value) element.dataset[name] = value;
  }
}
