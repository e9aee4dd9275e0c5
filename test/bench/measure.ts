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

/** In milliseconds, since the page began to load. */
export async function cpuSoFar(probe: Probe): Promise<number> {
  return 1000 * (await metric(probe, "TaskDuration"));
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

/** Runs in the page. `queued` settles, in the key's frame, with how long the key waited to be heard. */
const WATCH_KEYS = `(attribute) => {
  let report = () => {};
  addEventListener("keydown", ({ timeStamp }) => {
    console.timeStamp("key");
    const waited = performance.now() - timeStamp;
    window.queued = new Promise((resolve) => {
      report = () => {
        console.timeStamp("frame");
        resolve(waited);
      };
    });
  }, true);
  new MutationObserver(() => requestAnimationFrame(report))
    .observe(document.querySelector("#map"), { attributeFilter: [attribute] });
}`;

/** Times are in microseconds: `ts` and `dur` by the clock, `tts` and `tdur` by the thread's own. */
interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  readonly ts: number;
  readonly dur: number;
  readonly tts: number;
  readonly tdur: number;
  readonly args?: { readonly data?: { readonly message?: string } };
}

/** In milliseconds. */
export interface Delay {
  readonly clock: number;
  readonly cpu: number;
}

/** A frame ends with the task that styles it, lays it out, paints it and hands it to the compositor. */
function delaysIn(trace: readonly TraceEvent[], queued: readonly number[]): Delay[] {
  const [keys, frames] = ["key", "frame"].map((mark) =>
    trace.filter(({ args }) => args?.data?.message === mark).sort((a, b) => a.ts - b.ts),
  );
  if (keys.length !== queued.length || frames.length !== queued.length)
    throw new Error("The trace does not hold one frame for each key");
  const tasks = trace.filter(
    ({ name, pid, tid }) => name === "RunTask" && pid === keys[0].pid && tid === keys[0].tid,
  );
  return keys.map((key, index) => {
    const frame = frames[index];
    const task = tasks.find(({ ts, dur }) => ts <= frame.ts && frame.ts <= ts + dur);
    if (!task) throw new Error("The trace does not hold the task that drew a frame");
    return {
      clock: queued[index] + (task.ts + task.dur - key.ts) / 1000,
      cpu: (task.tts + task.tdur - key.tts) / 1000,
    };
  });
}

/** From each key to the end of the frame in which an attribute of `#map` changes. */
export async function keyToFrame(
  probe: Probe,
  keys: readonly string[],
  attribute: string,
  slowdown: number,
  interval = KEY_INTERVAL_MS,
): Promise<Delay[]> {
  const { page, devtools } = probe;
  await page.evaluate(`(${WATCH_KEYS})("${attribute}")`);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  const browser = page.context().browser();
  const categories = ["devtools.timeline", "disabled-by-default-devtools.timeline"];
  await browser.startTracing(page, { categories });
  const queued: number[] = [];
  for (const key of keys) {
    const pause = sleep(interval);
    await page.keyboard.press(key);
    queued.push(await page.evaluate<number>("queued"));
    await pause;
  }
  await settle();
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  return delaysIn(traceEvents, queued);
}
