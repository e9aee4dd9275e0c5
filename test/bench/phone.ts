/** How soon a key is answered when the CPU is as slow as a cheap phone's. */
import { type Figure, ms } from "./figure";
import { type Lab, PHONE, type Visit } from "./lab";
import { type Delay, keyToFrame, median, percentile, pressAll } from "./measure";
import { openLogPage } from "./peers";
import { FIGHT_WARM_UP, phoneScenes, type Scene } from "./scenes";

const FIGHT_ROUNDS = 5;
const SLOWDOWN = 4;
/** A player who looks at each turn before the next key. The panels have then caught up. */
const READING_INTERVAL_MS = 400;
const NO_IDLE_CALLBACK = "delete window.requestIdleCallback";

/** Runs in the peer's page, to show when it has answered a key as the game does. */
const MARK_TURNS = `addEventListener("keydown", ({ timeStamp }) => {
  document.querySelector("#map").dataset.turn = timeStamp;
})`;

/** The longest delay allowed, in milliseconds, by percentile. */
type Limits = Readonly<Record<number, number | undefined>>;

function figuresOf(label: string, delays: readonly number[], limits: Limits): Figure[] {
  return Object.entries(limits).map(([rank, most]) => {
    const delay = percentile(delays, Number(rank) / 100);
    return {
      label: `${label}, ${rank}th percentile of ${delays.length}`,
      measured: `${ms(delay)} (median ${ms(median(delays))})`,
      ...(most && { target: `${most} ms`, met: delay < most }),
    };
  });
}

/**
 * By the clock with Chromium's throttle on, which a busy machine or a lack of a GPU inflates; and as
 * the main thread's CPU time at full speed, multiplied, which they do not.
 */
async function slowed(
  label: string,
  limits: Limits,
  measure: (slowdown: number) => Promise<Delay[]>,
): Promise<Figure[]> {
  const multiplied = (await measure(1)).map(({ cpu }) => cpu * SLOWDOWN);
  return [
    ...figuresOf(`${label}, by the clock`, byTheClock(await measure(SLOWDOWN)), limits),
    ...figuresOf(`${label}, as CPU time × ${SLOWDOWN}`, multiplied, limits),
  ];
}

function byTheClock(delays: readonly Delay[]): number[] {
  return delays.map(({ clock }) => clock);
}

/** It takes several minutes, so each figure is given as soon as it is known. */
export async function* slowPhone(lab: Lab): AsyncGenerator<Figure> {
  const { clash, stairs } = await phoneScenes();
  const playAll =
    (all: readonly Scene[], attribute: string, warmUp: number, options: Visit = PHONE) =>
    async (slowdown: number, interval?: number) => {
      const delays: Delay[] = [];
      for (const scene of all) {
        await lab.inScene(scene, options, async (probe) => {
          await pressAll(probe, scene.keys.slice(0, warmUp));
          delays.push(
            ...(await keyToFrame(probe, scene.keys.slice(warmUp), attribute, slowdown, interval)),
          );
        });
      }
      return delays;
    };
  const fights = Array.from({ length: FIGHT_ROUNDS }, () => clash);
  const fightStill = playAll(fights, "data-turn", FIGHT_WARM_UP, {
    ...PHONE,
    reducedMotion: "reduce",
  });
  const appendLines = () =>
    lab.onBlankPage(PHONE, async (probe) => {
      await openLogPage(probe.page);
      await probe.page.evaluate(MARK_TURNS);
      await pressAll(probe, clash.keys.slice(0, FIGHT_WARM_UP));
      const keys = fights.flatMap((scene) => scene.keys.slice(FIGHT_WARM_UP));
      return keyToFrame(probe, keys, "data-turn", SLOWDOWN);
    });
  const animated = playAll(fights, "data-turn", FIGHT_WARM_UP);
  const descending = playAll(stairs, "data-depth", 2);
  const asSafari = playAll(stairs, "data-depth", 2, { ...PHONE, script: NO_IDLE_CALLBACK });
  const unlimited = { 95: undefined };
  yield* await slowed("Key to frame in the largest clash", { 95: 100 }, animated);
  yield* figuresOf(
    `The same with keys ${READING_INTERVAL_MS} ms apart`,
    byTheClock(await animated(SLOWDOWN, READING_INTERVAL_MS)),
    unlimited,
  );
  yield* figuresOf(
    "The same with reduced motion",
    byTheClock(await fightStill(SLOWDOWN)),
    unlimited,
  );
  yield* figuresOf("A page that appends a log line", byTheClock(await appendLines()), unlimited);
  yield* await slowed("Key to a new level", { 99: 150 }, descending);
  yield* await slowed("The same without requestIdleCallback", { 99: 150 }, asSafari);
}
