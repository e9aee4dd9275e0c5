import { hazardAt } from "../assist";
import type { Command, View } from "../engine";
import { neighbours } from "../grid/point";
import { hashText } from "../grid/random";
import type { Bot, Foresee } from "./types";
import { stepTo, WAIT } from "./walker";

/** In commands: several times what a level takes. */
const LONG_LEVEL = 600;
/** On average. A regular fidget would fall in with the rhythm of the loop. */
const FIDGET_EVERY = 4;

function harmlessMoves(view: View, preview: Foresee): Command[] {
  const steps = neighbours(view.hero).filter((tile) => !hazardAt(view, tile));
  return [WAIT, ...steps.map((tile) => stepTo(view, tile)).filter((step) => preview(step).ok)];
}

/** A bot can go round for ever, as with a foe that mirrors its steps. A player would try something else. */
export function withFidgets(bot: Bot): Bot {
  let depth = 0;
  let commands = 0;
  return {
    get walked() {
      return bot.walked;
    },
    choose(view, preview) {
      commands = view.depth === depth ? commands + 1 : 0;
      depth = view.depth;
      const roll = (purpose: string, sides: number): number =>
        (hashText(`${commands} ${purpose}`) >>> 8) % sides;
      const fidgets =
        commands > LONG_LEVEL && view.phase === "playing" && roll("when", FIDGET_EVERY) === 0;
      if (!fidgets) return bot.choose(view, preview);
      const moves = harmlessMoves(view, preview);
      return moves[roll("which", moves.length)] ?? WAIT;
    },
  };
}
