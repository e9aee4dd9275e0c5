/** The two pages that a step is compared with. Both append a log line for each key. */
import { createRequire } from "node:module";
import type { Page } from "@playwright/test";
import type { View } from "../../src/engine";
import { inBounds, indexOf, type Size } from "../../src/grid/point";
import { castLight } from "../../src/render/light";
import { createLooks } from "../../src/render/looks";
import { coloursAt, paint } from "../../src/render/paint";
import { composeScene } from "../../src/render/scene";

type Cell = readonly [x: number, y: number, glyph: string, ink: string, paper: string];

const LOG_PAGE = `<!doctype html>
<body style="background: #000; color: #ccc; font: 15px monospace">
<ul style="height: 120px; overflow: auto"></ul>
<div id="map"></div>
<script>
  const log = document.querySelector("ul");
  addEventListener("keydown", (event) => {
    event.preventDefault();
    log.appendChild(document.createElement("li")).textContent = "You move " + event.key + ".";
    log.scrollTop = log.scrollHeight;
  });
</script>`;

/** Runs in the page. */
const REDRAW = `({ frames, size, cell }) => {
  const display = new ROT.Display({ ...size, fontSize: cell, forceSquareRatio: true });
  document.querySelector("#map").append(display.getContainer());
  let next = 0;
  addEventListener("keydown", () => {
    display.clear();
    for (const each of frames[next++]) display.draw(...each);
  });
}`;

export async function openLogPage(page: Page): Promise<void> {
  await page.setContent(LOG_PAGE);
}

export async function openDisplayPage(
  page: Page,
  frames: Cell[][],
  size: Size,
  cell: number,
): Promise<void> {
  await openLogPage(page);
  await page.addScriptTag({
    path: createRequire(import.meta.url).resolve("rot-js/dist/rot.min.js"),
  });
  await page.evaluate(`(${REDRAW})(${JSON.stringify({ frames, size, cell })})`);
}

/**
 * The game's own glyphs and colours, for a window centred on the hero, or else for the whole level.
 * They are worked out beforehand, so the peer pays for no sight, light or monsters.
 */
export function frameOf(view: View, window: Size | null): Cell[] {
  const scene = composeScene(
    view,
    createLooks(view.region, { highContrast: false, pictures: false }),
  );
  const light = new Float32Array(scene.length * 3);
  const [under, over, bloom] = [0, 1, 2].map(() => new Uint8ClampedArray(scene.length * 4));
  castLight(view, scene, light);
  paint(view, scene, light, { under, over, bloom });
  const figures = new Map(view.creatures.map((each) => [indexOf(view, each), each.kind.glyph]));
  figures.set(indexOf(view, view.hero), "@");

  const { width, height } = window ?? view;
  const left = window ? view.hero.x - (width >> 1) : 0;
  const top = window ? view.hero.y - (height >> 1) : 0;
  return Array.from({ length: width * height }, (_, place): Cell => {
    const [x, y] = [place % width, Math.floor(place / width)];
    const tile = { x: x + left, y: y + top };
    const index = indexOf(view, tile);
    const look = inBounds(view, tile) && scene[index];
    if (!look) return [x, y, " ", "#000", "#000"];
    const { ink, paper } = coloursAt({ under, over, bloom }, index);
    const figure = figures.get(index);
    return [x, y, figure ?? look.glyph, figure ? "#fff" : `rgb(${ink})`, `rgb(${paper})`];
  });
}
