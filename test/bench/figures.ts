/** Each benchmark, and the targets that it is held to. */
import { setTimeout as sleep } from "node:timers/promises";

import type { Response } from "@playwright/test";
import type { Size } from "../../src/grid/point";
import { DESKTOP, type Lab, PHONE, STILL } from "./lab";
import {
  cpuDuring,
  cpuPerKey,
  type Delay,
  footprint,
  keyToFrame,
  median,
  type Probe,
  percentile,
  pressAll,
  settle,
} from "./measure";
import { frameOf, openDisplayPage, openLogPage } from "./peers";
import { type LongRunScenes, longRunScenes, ordinaryScene, rehearse, type Scene } from "./scenes";

export interface Figure {
  readonly label: string;
  readonly measured: string;
  readonly target?: string;
  readonly met?: boolean;
}

const ROUNDS = 3;
const WARM_UP = 40;
const KEYS = WARM_UP + 60;
const FIGHT_WARM_UP = 10;
const FIGHT_KEYS = FIGHT_WARM_UP + 50;
const FIGHT_ROUNDS = 4;
const SLOWDOWN = 4;
const IDLE_MS = 5000;

let longRun: Promise<LongRunScenes> | undefined;
function scenes(): Promise<LongRunScenes> {
  longRun ??= longRunScenes(KEYS, FIGHT_KEYS);
  return longRun;
}

const ms = (value: number): string => `${value.toFixed(value < 10 ? 2 : 0)} ms`;
const kb = (bytes: number): string => `${(bytes / 1000).toFixed(1)} KB`;

function ratio(
  label: string,
  value: number,
  base: number,
  most: number,
  show: (value: number) => string,
): Figure {
  const measured = `${(value / base).toFixed(2)}× (${show(value)} against ${show(base)})`;
  return { label, measured, target: `${most}×`, met: value / base <= most };
}

/** Takes the subjects in turn, round after round, so that a busy spell falls on all alike. */
async function medians(subjects: readonly (() => Promise<number>)[]): Promise<number[]> {
  const samples = subjects.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, subject] of subjects.entries()) samples[index].push(await subject());
  }
  return samples.map(median);
}

async function windowOf({ page }: Probe): Promise<{ size: Size; cell: number }> {
  const map = await page.locator("#map").boundingBox();
  const cell = (await page.locator("#map [data-row]").first().boundingBox()).height;
  return {
    size: { width: Math.ceil(map.width / cell), height: Math.ceil(map.height / cell) },
    cell,
  };
}

async function step(lab: Lab): Promise<Figure[]> {
  const scene = await ordinaryScene(KEYS);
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
    ratio("A step, against a page that appends a log line", still, floor, 2.5, ms),
    ratio("A step, against rot.js's Display redrawing the level", still, wholeLevel, 0.5, ms),
    ratio(
      `A step, against it redrawing only the ${size.width}×${size.height} tiles on screen`,
      still,
      onScreen,
      0.5,
      ms,
    ),
    {
      label: "A step with animation on",
      measured: `${(animated / floor).toFixed(2)}× (${ms(animated)})`,
    },
  ];
}

/**
 * By the clock with Chromium's throttle on, which a busy machine or a lack of a GPU inflates; and as
 * the main thread's CPU time at full speed, multiplied, which they do not.
 */
async function slowed(
  label: string,
  most: number,
  measure: (slowdown: number) => Promise<Delay[]>,
): Promise<Figure[]> {
  const figure = (method: string, values: number[]): Figure => ({
    label: `${label}, 99th percentile of ${values.length}: ${method}`,
    measured: `${ms(percentile(values, 0.99))} (median ${ms(median(values))})`,
    target: `${most} ms`,
    met: percentile(values, 0.99) < most,
  });
  return [
    figure(
      `CPU time × ${SLOWDOWN}`,
      (await measure(1)).map(({ cpu }) => cpu * SLOWDOWN),
    ),
    figure(
      `by the clock, slowed ${SLOWDOWN}×`,
      (await measure(SLOWDOWN)).map(({ clock }) => clock),
    ),
  ];
}

async function slowPhone(lab: Lab): Promise<Figure[]> {
  const { fight, stairs } = await scenes();
  const playAll =
    (all: readonly Scene[], attribute: string, warmUp: number) => async (slowdown: number) => {
      const delays: Delay[] = [];
      for (const scene of all) {
        await lab.inScene(scene, PHONE, async (probe) => {
          await pressAll(probe, scene.keys.slice(0, warmUp));
          delays.push(...(await keyToFrame(probe, scene.keys.slice(warmUp), attribute, slowdown)));
        });
      }
      return delays;
    };
  const fights = Array.from({ length: FIGHT_ROUNDS }, () => fight);
  return [
    ...(await slowed(
      "Key to frame in the busiest fight",
      50,
      playAll(fights, "data-turn", FIGHT_WARM_UP),
    )),
    ...(await slowed("Key to a new level", 150, playAll(stairs, "data-depth", 2))),
  ];
}

async function bytesOf(responses: readonly Response[]): Promise<number> {
  const sizes = await Promise.all(responses.map((response) => response.request().sizes()));
  return sizes.reduce((sum, { responseBodySize }) => sum + responseBodySize, 0);
}

/** Everything fetched between opening a link and being able to play, and then what the page does unattended. */
function firstLoad(lab: Lab): Promise<Figure[]> {
  return lab.onBlankPage(DESKTOP, async (probe) => {
    const responses: Response[] = [];
    const foreign: string[] = [];
    probe.page.on("response", (response) => responses.push(response));
    probe.page.on(
      "request",
      (request) => request.url().startsWith(lab.url) || foreign.push(request.url()),
    );
    await probe.page.goto(`${lab.url}?seed=bench`);
    await probe.page.locator("#map[data-turn]").waitFor();
    await settle();
    const served = await bytesOf(responses.splice(0));
    await pressAll(probe, ["."]);
    const deferred = await bytesOf(responses);
    const idle = await cpuDuring(probe, () => sleep(IDLE_MS));
    return [
      {
        label: "First load, gzipped, font included",
        measured: kb(served),
        target: "120 KB",
        met: served <= 120_000,
      },
      {
        label: "Fetched in the background at the first key: dialogs and examining",
        measured: kb(deferred),
      },
      {
        label: "Requests to third parties",
        measured: `${foreign.length}`,
        target: "0",
        met: foreign.length === 0,
      },
      { label: `CPU used by an idle game in ${IDLE_MS / 1000} s`, measured: ms(idle) },
    ];
  });
}

async function growth(lab: Lab): Promise<Figure[]> {
  const { shallow, deep, crowded } = await scenes();
  const footprints = new Map<Scene, { heap: number; nodes: number }>();
  const stepIn = (scene: Scene) => () =>
    lab.inScene(scene, STILL, async (probe) => {
      const cpu = await cpuPerKey(probe, scene.keys, WARM_UP);
      footprints.set(scene, await footprint(probe));
      return cpu;
    });
  const [early, late, thronged] = await medians([shallow, deep, crowded].map(stepIn));
  const [small, large] = [footprints.get(shallow), footprints.get(deep)];
  const saveSize = ({ storage }: Scene) => storage.getItem(storage.keysIn("run")[0]).length;
  const monsters = ({ state }: Scene) => state.level.monsters.length;
  const where = `Depth 100, turn ${deep.state.turn}, against level 10`;
  return [
    ratio(`${where}: a step`, late, early, 1.5, ms),
    ratio(`${where}: memory`, large.heap, small.heap, 1.5, kb),
    ratio(`${where}: DOM nodes`, large.nodes, small.nodes, 1.5, String),
    ratio(`${where}: the save`, saveSize(deep), saveSize(shallow), 1.5, kb),
    ratio(
      `A step with ${monsters(crowded)} monsters, against ${monsters(shallow)}`,
      thronged,
      early,
      10,
      ms,
    ),
  ];
}

export const FIGURES: Readonly<Record<string, (lab: Lab) => Promise<Figure[]>>> = {
  load: firstLoad,
  step,
  phone: slowPhone,
  growth,
};
