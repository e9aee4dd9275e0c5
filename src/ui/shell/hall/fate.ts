import { LAST_DEPTH, RULES_VERSION } from "../../../engine";
import { listOf, theTitle } from "../../../log";
import type { Champion } from "../../../saves";
import { difficultyName } from "../difficulty";
import { className, figure, QUEST_NAMES, turnsLabel } from "../hero";
import { linkTo } from "../links";

/** How the run ended, as a sentence. */
export function fateOf({ won, quest, killedBy, depth, deepest }: Champion): string {
  const feat = quest === "escape" ? "Escaped with the relic" : "Won the descent";
  const death = `by ${killedBy} at depth ${depth}.`;
  if (killedBy !== null) return won ? `${feat}, then was killed ${death}` : `Killed ${death}`;
  return deepest > LAST_DEPTH ? `${feat}, and went on to depth ${deepest}.` : `${feat}.`;
}

export function factionList(names: readonly string[]): string {
  return listOf(names.map(theTitle));
}

export function allegiancesOf({ allegiances }: Champion): string {
  return allegiances.length > 0 ? `allied with ${factionList(allegiances)}` : "sworn to nobody";
}

export function questOf(run: Pick<Champion, "daily" | "quest" | "difficulty">): string {
  const { daily, quest, difficulty } = run;
  if (daily !== null) return `Daily run of ${daily}`;
  const name = QUEST_NAMES[quest];
  return difficulty === "normal" ? name : `${name}, ${difficultyName(difficulty)}`;
}

export function hasSameDungeon({ repeatable, beganUnder }: Champion): boolean {
  return repeatable && beganUnder === RULES_VERSION;
}

/** A few lines to paste anywhere. */
export function resultText(champion: Champion): string {
  const { name, heroClass, level, score, turns, repeatable, chronicle } = champion;
  const lines = [
    `Web of Rogues: ${questOf(champion)}`,
    `${name} the ${className(heroClass)}, level ${level}, ${allegiancesOf(champion)}`,
    // A chronicle tells of a death already.
    ...(champion.won || chronicle.length === 0 ? [fateOf(champion)] : []),
    ...chronicle,
    `${figure(score.total)} points in ${turnsLabel(turns)}`,
  ];
  return (repeatable ? [...lines, linkTo(champion)] : lines).join("\n");
}
