/** The instruments. CPU time is the main thread's own, so a busy machine moves it little. */
import { setTimeout as sleep } from "node:timers/promises";
import type { CDPSession, Page } from "@playwright/test";

/** A brisk player. The pace matters, because autosave and animation go by the clock. */
export const KEY_INTERVAL_MS = 100;
/** Long enough for the last autosave and the last animation, which belong to the steps. */
const SETTLE_MS = 1300;

export interface Probe {
  readonly page: Page;
  readonly devtools: CDPSession;
}

export async function attach(page: Page): Promise<Probe> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  return { page, devtools };
}

async function metric({ devtools }: Probe, name: string): Promise<number> {
  const { metrics } = await devtools.send("Performance.getMetrics");
  return metrics.find((each) => each.name === name)?.value ?? Number.NaN;
}

export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.ceil(share * sorted.length) - 1] ?? Number.NaN;
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

export function settle(): Promise<void> {
  return sleep(SETTLE_MS);
}

export async function pressAll({ page }: Probe, keys: readonly string[]): Promise<void> {
  for (const key of keys) await Promise.all([page.keyboard.press(key), sleep(KEY_INTERVAL_MS)]);
  await settle();
}

/** In milliseconds. */
export async function cpuDuring(probe: Probe, work: () => Promise<unknown>): Promise<number> {
  const before = await metric(probe, "TaskDuration");
  await work();
  return 1000 * ((await metric(probe, "TaskDuration")) - before);
}

/** The first `warmUp` keys are pressed but not counted. */
export async function cpuPerKey(
  probe: Probe,
  keys: readonly string[],
  warmUp: number,
): Promise<number> {
  await pressAll(probe, keys.slice(0, warmUp));
  const counted = keys.slice(warmUp);
  return (await cpuDuring(probe, () => pressAll(probe, counted))) / counted.length;
}

export async function footprint(probe: Probe): Promise<{ heap: number; nodes: number }> {
  await probe.devtools.send("HeapProfiler.collectGarbage");
  return { heap: await metric(probe, "JSHeapUsedSize"), nodes: await metric(probe, "Nodes") };
}

/** Runs in the page. A message posted from a frame's callback arrives once that frame is painted. */
const WATCH_KEYS = `(attribute) => {
  let report = () => {};
  addEventListener("keydown", ({ timeStamp }) => {
    console.timeStamp("key");
    window.delay = new Promise((resolve) => {
      report = () => {
        console.timeStamp("frame");
        resolve(performance.now() - timeStamp);
      };
    });
  }, true);
  new MutationObserver(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = report;
    requestAnimationFrame(() => port2.postMessage(null));
  }).observe(document.querySelector("#map"), { attributeFilter: [attribute] });
}`;

/** In milliseconds. */
export interface Delay {
  readonly clock: number;
  readonly cpu: number;
}

/** From each key to the frame in which an attribute of `#map` changes. */
export async function keyToFrame(
  probe: Probe,
  keys: readonly string[],
  attribute: string,
  slowdown: number,
): Promise<Delay[]> {
  const { page, devtools } = probe;
  await page.evaluate(`(${WATCH_KEYS})("${attribute}")`);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  const clocks: number[] = [];
  for (const key of keys) {
    const pause = sleep(KEY_INTERVAL_MS);
    await page.keyboard.press(key);
    clocks.push(await page.evaluate<number>("delay"));
    await pause;
  }
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });

  // `tts` is the thread's own clock, in microseconds.
  const [starts, ends] = ["key", "frame"].map((mark): number[] =>
    traceEvents
      .filter(({ args }) => args?.data?.message === mark)
      .map(({ tts }) => tts)
      .sort((a, b) => a - b),
  );
  if (starts.length !== keys.length || ends.length !== keys.length)
    throw new Error("The trace does not hold one frame for each key");
  return clocks.map((clock, index) => ({ clock, cpu: (ends[index] - starts[index]) / 1000 }));
}
