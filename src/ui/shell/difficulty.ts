/** Which difficulties a player has won, and so which are open. The hall is the only record. */

import { DIFFICULTY_KINDS } from "../../content";
import { DIFFICULTIES, type Difficulty } from "../../engine";
import { type HallSummary, listHall, ownEntries, type Records } from "../../saves";

export function difficultyName(difficulty: Difficulty): string {
  return DIFFICULTY_KINDS[difficulty].name;
}

export function ownRuns(records: Records): HallSummary[] {
  return ownEntries(listHall(records)).map(({ summary }) => summary);
}

export function hardestWin(runs: readonly HallSummary[]): Difficulty | undefined {
  return DIFFICULTIES.findLast((each) =>
    runs.some(({ won, difficulty }) => won && difficulty === each),
  );
}

export function nextHarder(difficulty: Difficulty): Difficulty | undefined {
  return DIFFICULTIES[DIFFICULTIES.indexOf(difficulty) + 1];
}

/** Gentle and normal always are. A win opens the next ordeal. */
export function openDifficulties(runs: readonly HallSummary[]): Difficulty[] {
  const won = DIFFICULTIES.indexOf(hardestWin(runs) ?? "gentle");
  return DIFFICULTIES.slice(0, won + 2);
}
