/** The choices that the game offers unbidden. */

import { foesInView } from "../../assist";
import { isDialogOpen } from "../kit";
import { openCrossroads } from "./dialogs/crossroads";
import { isChoiceOwed, openTalents } from "./dialogs/talents";
import type { Play } from "./play";

/** Opens the choices that are owed. A talent waits for a quiet moment, and is offered once a level. */
export function createPrompter(play: Play): () => void {
  let offeredAtLevel = 0;
  let askedOnTurn = -1;
  return () => {
    const { view } = play.run;
    const { hero, phase, turn } = view;
    if (phase === "crossroads" && askedOnTurn !== turn) {
      askedOnTurn = turn;
      openCrossroads(play);
    }
    const isOwed = phase === "playing" && isChoiceOwed(hero);
    if (!isOwed || offeredAtLevel === hero.level || play.cursor.at || isDialogOpen()) return;
    if (foesInView(view).length > 0) return;
    offeredAtLevel = hero.level;
    play.driver.halt();
    openTalents(play);
  };
}
