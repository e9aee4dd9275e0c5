import { hashText } from "../grid/random";
import type { Bot } from "./types";
import { WAIT } from "./walker";

/** In commands: several times what a level takes. */
const LONG_LEVEL = 1500;
/** On average. A regular pause would fall in with the rhythm of the loop. */
const PAUSE_EVERY = 8;

/** A foe that mirrors every step does so for ever, unless the bot skips a few, as a player would. */
export function withPauses(bot: Bot): Bot {
  let depth = 0;
  let commands = 0;
  return {
    get walked() {
      return bot.walked;
    },
    choose(view, preview) {
      commands = view.depth === depth ? commands + 1 : 0;
      depth = view.depth;
      const pauses = commands > LONG_LEVEL && (hashText(`${commands}`) >>> 8) % PAUSE_EVERY === 0;
      return pauses && view.phase === "playing" ? WAIT : bot.choose(view, preview);
    },
  };
}
