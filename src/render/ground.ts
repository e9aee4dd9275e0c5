/**
 * The tiles: rows of plain white text between canvases of one pixel a tile, which give it colour and
 * light. A moving torch then restyles no text, which is what makes a step cheap.
 */
import type { View } from "../engine";
import type { Size } from "../grid/point";
import { div } from "./dom";
import { castLight } from "./light";
import { createLooks } from "./looks";
import { paint } from "./paint";
import { composeScene, type Scene } from "./scene";
import type { Theme } from "./theme";

export interface Ground {
  readonly element: HTMLElement;
  /** Returns what it shows. */
  draw(view: View): Scene;
}

interface Sheet {
  readonly canvas: HTMLCanvasElement;
  readonly data: Uint8ClampedArray;
  /** Leaves the canvas alone if no pixel has changed. */
  show(): void;
}

function createSheet(className: string, { width, height }: Size): Sheet {
  const canvas = Object.assign(document.createElement("canvas"), { className, width, height });
  // This keeps the canvas in main memory: it is too small to be worth a trip to the GPU and back.
  const context = canvas.getContext("2d", { willReadFrequently: true });
  const image = context?.createImageData(width, height);
  const data = image?.data ?? new Uint8ClampedArray(width * height * 4);
  const pixels = new Uint32Array(data.buffer);
  const shown = new Uint32Array(pixels.length);
  return {
    canvas,
    data,
    show() {
      let index = 0;
      while (index < pixels.length && pixels[index] === shown[index]) index++;
      if (index === pixels.length || !image) return;
      context?.putImageData(image, 0, 0);
      shown.set(pixels);
    },
  };
}

function createRow(text: Text, y: number): HTMLElement {
  const row = document.createElement("div");
  row.dataset.row = String(y);
  row.append(text);
  return row;
}

/** A browser may impose a font of its own. A row is then no longer as many cells wide as it has tiles. */
function watchFont(ground: HTMLElement, row: Element, columns: number): void {
  if (!globalThis.ResizeObserver) return;
  const observer = new ResizeObserver(([entry]) => {
    const { width = 0, height: cell = 0 } = entry?.contentRect ?? {};
    if (Math.abs(width - columns * cell) <= cell / 2) return;
    observer.disconnect();
    ground.classList.add("proportional");
  });
  observer.observe(row);
}

/** For one level in one theme. */
export function createGround(level: View, theme: Theme): Ground {
  const { width, height } = level;
  const looks = createLooks(level.region, theme);
  const light = theme.highContrast ? null : new Float32Array(width * height * 3);
  const under = createSheet("under", level);
  const over = createSheet("over", level);
  const bloom = createSheet("bloom", level);
  const pixels = { under: under.data, over: over.data, bloom: bloom.data };
  const rows = Array.from({ length: height }, () => new Text());
  const element = div("ground");
  const lines = rows.map(createRow);
  element.append(under.canvas, ...lines, over.canvas, bloom.canvas);
  if (lines[0]) watchFont(element, lines[0], width);

  let shown: Scene | null = null;

  const writeRow = (row: Text, y: number, scene: Scene): void => {
    const end = (y + 1) * width;
    let index = y * width;
    while (shown && index < end && scene[index]?.glyph === shown[index]?.glyph) index++;
    if (index === end) return;
    let text = "";
    for (index = y * width; index < end; index++) text += scene[index]?.glyph ?? " ";
    row.data = text;
  };

  return {
    element,
    draw(view) {
      const scene = composeScene(view, looks);
      for (const [y, row] of rows.entries()) writeRow(row, y, scene);
      shown = scene;

      if (light) castLight(view, scene, light);
      paint(view, scene, light, pixels);
      for (const sheet of [under, over, bloom]) sheet.show();
      return scene;
    },
  };
}
