/** Which difficulties a player has won, and so which are open. */

import { DIFFICULTY_KINDS } from "../../content";
import { DIFFICULTIES, type Difficulty } from "../../engine";

export function difficultyName(difficulty: Difficulty): string {
  return DIFFICULTY_KINDS[difficulty].name;
}

export function hardestOf(victories: readonly string[]): Difficulty | undefined {
  return DIFFICULTIES.findLast((each) => victories.includes(each));
}

export function nextHarder(difficulty: Difficulty): Difficulty | undefined {
  return DIFFICULTIES[DIFFICULTIES.indexOf(difficulty) + 1];
}

/** Gentle and normal always are. A win opens the next ordeal. */
export function openDifficulties(victories: readonly string[]): Difficulty[] {
  const won = DIFFICULTIES.indexOf(hardestOf(victories) ?? "gentle");
  return DIFFICULTIES.slice(0, won + 2);
}
