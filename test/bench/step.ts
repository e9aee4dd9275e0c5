/** The cost of one step, against two peers. */
import type { Size } from "../../src/grid/point";
import { type Figure, medians, ms, ratio } from "./figure";
import { DESKTOP, type Lab, STILL } from "./lab";
import { cpuPerKey, type Probe } from "./measure";
import { frameOf, openDisplayPage, openLogPage } from "./peers";
import { KEYS, ordinaryScene, rehearse, WARM_UP } from "./scenes";

async function windowOf({ page }: Probe): Promise<{ size: Size; cell: number }> {
  const map = await page.locator("#map").boundingBox();
  const cell = (await page.locator("#map [data-row]").first().boundingBox()).height;
  return {
    size: { width: Math.ceil(map.width / cell), height: Math.ceil(map.height / cell) },
    cell,
  };
}

export async function step(lab: Lab): Promise<Figure[]> {
  const scene = await ordinaryScene();
  const press = (probe: Probe) => cpuPerKey(probe, scene.keys, WARM_UP);
  const { size, cell } = await lab.inScene({ ...scene, keys: [] }, STILL, windowOf);
  const display = (window: Size | null) => () =>
    lab.onBlankPage(DESKTOP, async (probe) => {
      const frames = [];
      rehearse(scene.state, KEYS, false, (view) => frames.push(frameOf(view, window)));
      const { width, height } = window ?? scene.state.level;
      await openDisplayPage(probe.page, frames, { width, height }, cell);
      return press(probe);
    });

  const [floor, still, animated, onScreen, wholeLevel] = await medians([
    () => lab.onBlankPage(DESKTOP, (probe) => openLogPage(probe.page).then(() => press(probe))),
    () => lab.inScene(scene, STILL, press),
    () => lab.inScene(scene, DESKTOP, press),
    display(size),
    display(null),
  ]);
  return [
    ratio("A step, animated, against a page that appends a log line", animated, floor, 3.5, ms),
    ratio("The same with reduced motion", still, floor, 2.5, ms),
    ratio("A still step, against rot.js's Display redrawing the level", still, wholeLevel, 0.5, ms),
    ratio(
      `A still step, against it redrawing only the ${size.width}×${size.height} tiles on screen`,
      still,
      onScreen,
      0.5,
      ms,
    ),
  ];
}
