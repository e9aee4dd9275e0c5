import { pointOf } from "../../grid/point";
import type { Command } from "../model/commands";
import type { Foresight, Outlook } from "../model/foresight";
import { settleLevel } from "../war/campaign/occupation";
import { watchForge } from "../war/campaign/road";
import type { World } from "../world/world";
import { currentFigures } from "./current-figures";
import { forecast } from "./forecast";
import { imagine } from "./imagine";
import { dangerAfter, outlook } from "./outlook";
import { preview, tryOn } from "./preview";

/** Remembers each answer, since the page asks about one command for several panels. */
function once<T>(answer: (command: Command) => T): (command: Command) => T {
  const answers = new Map<string, T>();
  return (command) => {
    const key = JSON.stringify(command);
    const known = answers.get(key) ?? answer(command);
    answers.set(key, known);
    return known;
  };
}

/** Good until the next command, as a view is. */
export function foresee(real: World): Foresight {
  let foretold: Outlook | undefined;
  return {
    preview: once((command) => preview(real, command)),
    forecast: once((command) => forecast(real, command)),
    dangerAfter: once((command) => dangerAfter(real, command)),
    outlook() {
      foretold ??= outlook(real);
      return foretold;
    },
    settlement(stairs) {
      const world = imagine(real);
      Object.assign(world.state.hero, pointOf(stairs));
      const reportForge = watchForge(world);
      settleLevel(world);
      reportForge();
      return world.events;
    },
    tryOn: (gear) => tryOn(real, gear),
    current: currentFigures(real),
  };
}
