import { LAST_DEPTH, RULES_VERSION } from "../../../engine";
import { listOf, theTitle } from "../../../log";
import type { Champion } from "../../../saves";
import { difficultyName } from "../difficulty";
import { className, figure, QUEST_NAMES, turnsLabel } from "../hero";
import { pageAddress } from "../page";

/** How the run ended, as a sentence. */
export function fateOf({ won, quest, killedBy, depth, deepest }: Champion): string {
  if (quest === "battle")
    return won
      ? "Won the battle."
      : `${killedBy ? `Killed by ${killedBy}` : "Did not win the battle"}.`;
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

export function questOf(
  run: Pick<Champion, "daily" | "quest" | "difficulty">,
  isPractice: boolean,
): string {
  const { daily, quest, difficulty } = run;
  const name =
    daily === null
      ? QUEST_NAMES[quest]
      : `Daily ${quest === "battle" ? "battle" : "run"} of ${daily}`;
  return [name, difficulty !== "normal" && difficultyName(difficulty), isPractice && "practice"]
    .filter(Boolean)
    .join(", ");
}

export function hasSameDungeon({ repeatable, beganUnder }: Champion): boolean {
  return repeatable && beganUnder === RULES_VERSION;
}

/** A link that starts the same dungeon or battle. */
export function linkTo(champion: Champion): string {
  const { heroClass, quest, difficulty, seed, brewed, daily, beganUnder } = champion;
  const battle: Record<string, string> = daily === null ? { quest, seed } : { battle: daily };
  const query = new URLSearchParams(
    quest === "battle" ? battle : { class: heroClass, quest, seed },
  );
  if (difficulty !== "normal") query.set("difficulty", difficulty);
  for (const { name, potionClass } of brewed) query.append("brew", `${name}.${potionClass}`);
  if (daily !== null && quest !== "battle") query.set("daily", daily);
  query.set("rules", String(beganUnder));
  return `${pageAddress()}?${query}`;
}

/** It names neither the front nor the side, so it spoils nothing for those who have yet to play. */
export function battleResult(champion: Champion, par: number | undefined): string {
  const { won, score, turns, killedBy, practice } = champion;
  const loss = killedBy ? "Fell" : "Lost";
  const lead = par === undefined ? 0 : score.total - par;
  const against =
    lead === 0 ? "level with par" : `${figure(Math.abs(lead))} ${lead > 0 ? "over" : "under"} par`;
  return [
    `Web of Rogues: ${questOf(champion, practice !== undefined)}`,
    `${won ? "Won" : loss} in ${turnsLabel(turns)}`,
    `${figure(score.total)} points${par === undefined ? "" : `, ${against}`}`,
  ].join("\n");
}

/** A few lines to paste anywhere. */
export function resultText(champion: Champion): string {
  if (champion.quest === "battle")
    return `${battleResult(champion, undefined)}\n${linkTo(champion)}`;
  const { name, heroClass, level, score, turns, repeatable, chronicle, practice } = champion;
  const lines = [
    `Web of Rogues: ${questOf(champion, practice !== undefined)}`,
    `${name} the ${className(heroClass)}, level ${level}, ${allegiancesOf(champion)}`,
    // A chronicle tells of a death already.
    ...(champion.won || chronicle.length === 0 ? [fateOf(champion)] : []),
    ...chronicle,
    `${figure(score.total)} points in ${turnsLabel(turns)}`,
  ];
  return (repeatable ? [...lines, linkTo(champion)] : lines).join("\n");
}
