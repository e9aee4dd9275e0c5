/** The hero's own act and its result, which the log keeps when it is short of room. */
import type { GameEvent } from "../engine";
import { isHero, nameGroup } from "./clauses";
import { describeEvents } from "./events";
import { type LogLine, line } from "./lines";
import { counted } from "./words";

const RESULTS: readonly GameEvent["type"][] = [
  "acted",
  "damaged",
  "healed",
  "conditionBegan",
  "fell",
  "died",
];

/** What follows an act of the hero's is its result, until someone else acts. Any healing counts too. */
function deedsIn(events: readonly GameEvent[]): GameEvent[] {
  let isOwn = false;
  return events.filter((event) => {
    if (event.type === "acted" || event.type === "announced") isOwn = isHero(event.who);
    if (event.type === "healed" && isHero(event.who)) return true;
    if (event.type === "damaged") return isOwn && isHero(event.by) && !isHero(event.who);
    return isOwn && RESULTS.includes(event.type);
  });
}

export interface Deeds {
  /** The texts of all the lines that tell of them. */
  readonly texts: readonly string[];
  /** Those that must show: the blow or the first result, and any healing of the hero. */
  readonly chief: readonly string[];
  /** Stands for several blows, and `blows` are the texts of their own lines. */
  readonly summary: LogLine | null;
  readonly blows: readonly string[];
}

/** "You deal 396 to 4 foes, killing 1." */
function summarise(deeds: readonly GameEvent[]): LogLine | null {
  const hits = deeds
    .filter((each) => each.type === "damaged")
    .filter(({ who }) => who.side !== "prop");
  const [first] = hits;
  if (!first) return null;
  const total = hits.reduce((sum, { amount }) => sum + amount, 0);
  const struck = new Set(hits.map(({ who }) => who.id));
  const dead = deeds.filter((each) => each.type === "died" && struck.has(each.who.id)).length;
  const noun = hits.every(({ who }) => who.side === "foe") ? "foe" : "creature";
  const whom = struck.size > 1 ? counted(struck.size, noun) : nameGroup([first.who]);
  const killing = dead > 0 ? `, killing ${struck.size > 1 ? dead : "it"}` : "";
  return line(`You deal ${total} to ${whom}${killing}.`, dead > 0 ? "good" : "plain");
}

export function describeDeeds(events: readonly GameEvent[]): Deeds {
  const deeds = deedsIn(events);
  const textsOf = (wanted: (event: GameEvent) => boolean): string[] =>
    describeEvents(deeds.filter(wanted)).map(({ text }) => text);
  const texts = textsOf(() => true);
  const blows = textsOf(({ type }) => type === "damaged");
  const healing = textsOf((event) => event.type === "healed" && isHero(event.who));
  const summary = blows.length > 1 ? summarise(deeds) : null;
  const result = blows[0] ?? textsOf(({ type }) => type !== "acted")[0] ?? texts[0];
  const chief = summary || !result ? healing : [result, ...healing];
  return { texts, chief, summary, blows: summary ? blows : [] };
}
