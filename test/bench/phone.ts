/** How soon a key is answered when the CPU is as slow as a cheap phone's. */
import { type Figure, ms } from "./figure";
import { type Lab, PHONE } from "./lab";
import { type Delay, keyToFrame, median, percentile, pressAll } from "./measure";
import { openLogPage } from "./peers";
import { FIGHT_WARM_UP, longRunScenes, type Scene } from "./scenes";

const FIGHT_ROUNDS = 4;
const SLOWDOWN = 4;

/** Runs in the peer's page, to show when it has answered a key as the game does. */
const MARK_TURNS = `addEventListener("keydown", ({ timeStamp }) => {
  document.querySelector("#map").dataset.turn = timeStamp;
})`;

function figureOf(label: string, delays: readonly number[], most?: number): Figure {
  const worst = percentile(delays, 0.99);
  return {
    label: `${label}, 99th percentile of ${delays.length}`,
    measured: `${ms(worst)} (median ${ms(median(delays))})`,
    ...(most && { target: `${most} ms`, met: worst < most }),
  };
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
  const multiplied = (await measure(1)).map(({ cpu }) => cpu * SLOWDOWN);
  return [
    figureOf(`${label}, by the clock`, byTheClock(await measure(SLOWDOWN)), most),
    figureOf(`${label}, as CPU time × ${SLOWDOWN}`, multiplied, most),
  ];
}

function byTheClock(delays: readonly Delay[]): number[] {
  return delays.map(({ clock }) => clock);
}

export async function slowPhone(lab: Lab): Promise<Figure[]> {
  const { fight, stairs } = await longRunScenes();
  const playAll =
    (all: readonly Scene[], attribute: string, warmUp: number, options: object = PHONE) =>
    async (slowdown: number) => {
      const delays: Delay[] = [];
      for (const scene of all) {
        await lab.inScene(scene, options, async (probe) => {
          await pressAll(probe, scene.keys.slice(0, warmUp));
          delays.push(...(await keyToFrame(probe, scene.keys.slice(warmUp), attribute, slowdown)));
        });
      }
      return delays;
    };
  const fights = Array.from({ length: FIGHT_ROUNDS }, () => fight);
  const fightStill = playAll(fights, "data-turn", FIGHT_WARM_UP, {
    ...PHONE,
    reducedMotion: "reduce",
  });
  const appendLines = () =>
    lab.onBlankPage(PHONE, async (probe) => {
      await openLogPage(probe.page);
      await probe.page.evaluate(MARK_TURNS);
      await pressAll(probe, fight.keys.slice(0, FIGHT_WARM_UP));
      const keys = fights.flatMap((scene) => scene.keys.slice(FIGHT_WARM_UP));
      return keyToFrame(probe, keys, "data-turn", SLOWDOWN);
    });
  return [
    ...(await slowed(
      "Key to frame in the busiest fight",
      50,
      playAll(fights, "data-turn", FIGHT_WARM_UP),
    )),
    figureOf("The fight with reduced motion, by the clock", byTheClock(await fightStill(SLOWDOWN))),
    figureOf("A page that appends a log line, by the clock", byTheClock(await appendLines())),
    ...(await slowed(
      "Key to a new level that was built while idle",
      150,
      playAll(stairs, "data-depth", 2),
    )),
  ];
}
