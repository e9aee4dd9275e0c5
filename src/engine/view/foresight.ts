import type { Content } from "../model/content";
import type { Foresight, Outlook } from "../model/foresight";
import type { GameState } from "../model/state";
import { createWorld } from "../world/world";
import { currentFigures } from "./current-figures";
import { forecast } from "./forecast";
import { dangerAfter, outlook } from "./outlook";
import { preview } from "./preview";

/** Good until the next command, as a view is. */
export function foresee(state: GameState, content: Content): Foresight {
  const real = createWorld(state, content);
  let foretold: Outlook | undefined;
  return {
    preview: (command) => preview(state, command, content),
    forecast: (command) => forecast(real, command),
    dangerAfter: (command) => dangerAfter(real, command),
    outlook() {
      foretold ??= outlook(real);
      return foretold;
    },
    current: currentFigures(real),
  };
}
