/** What the log shows in the room that it has: whole sentences, and the turn's most important first. */
import type { GameEvent } from "../engine";
import { describeDeeds } from "./deeds";
import { byImportance, isGrave, type LogLine, line, lineText } from "./lines";
import { describeLoss, type Wound, woundsIn } from "./wounds";

/** In characters and lines, as the type is monospaced. */
export interface Room {
  readonly columns: number;
  readonly rows: number;
}

/** What one input brought. */
export interface News {
  readonly lines: readonly LogLine[];
  readonly events: readonly GameEvent[];
  /** The run has ended in a death or a victory, and the last line tells of it. */
  readonly isFinal: boolean;
}

export interface Digest {
  /** The news in order. If it does not all fit, summaries of the hero's blows and wounds are among it. */
  readonly lines: readonly LogLine[];
  /** The lines that show, each with its text. */
  readonly shown: ReadonlyMap<LogLine, string>;
  /** How many lines of the news are left out or cut short. */
  readonly more: number;
  /** The rows that the hero's act and wounds, an ending or a warning, and the story need, however little room there is. */
  readonly vitalRows: number;
}

const ROWS_FOR_LOSS = 3;
/** News of the war or the quest has up to so many rows, even in a turn that is full of blows. */
const ROWS_FOR_STORY = 2;
/** Fewer sources of harm are named, until their sentence fits. */
const SOURCES_NAMED = [Infinity, 4, 3, 2, 1];

export function rowsFor(text: string, columns: number): number {
  let rows = 1;
  let used = -1;
  for (const word of text.split(" ")) {
    const fits = used + 1 + word.length <= columns;
    if (!fits && used > 0) rows++;
    used = fits ? used + 1 + word.length : word.length;
  }
  return rows;
}

function lossWithin(wounds: readonly Wound[], columns: number): LogLine | null {
  if (wounds.length === 0) return null;
  const texts = SOURCES_NAMED.map((most) => describeLoss(wounds, most));
  const fitting = texts.find((text) => rowsFor(text, columns) <= ROWS_FOR_LOSS);
  return line(fitting ?? describeLoss(wounds, 1), "hurt");
}

/** Its first sentence, its first two, and so on up to the whole. */
function openingsOf(each: LogLine): string[] {
  const sentences = lineText(each).split(/(?<=[.!?]) (?![^“]*”|×)/);
  return sentences.map((_, index) => sentences.slice(0, index + 1).join(" "));
}

/** Puts a summary where the first of the lines that it stands for is. */
function withSummary(
  lines: readonly LogLine[],
  summary: LogLine | null,
  texts: readonly string[],
): readonly LogLine[] {
  const first = lines.findIndex(({ text }) => texts.includes(text));
  return summary ? lines.toSpliced(Math.max(0, first), 0, summary) : lines;
}

function heightOf(lines: readonly LogLine[], columns: number): number {
  return lines.reduce((sum, each) => sum + rowsFor(lineText(each), columns), 0);
}

/**
 * Each line that matters gets its first sentence, and then as many more as fit. Trivia shows only if
 * every one of them has.
 */
function share(
  important: readonly LogLine[],
  trivia: readonly LogLine[],
  { columns, rows }: Room,
): Map<LogLine, string> {
  const shown = new Map<LogLine, string>();
  let left = rows;
  const grow = (each: LogLine, texts: readonly string[]): void => {
    const before = shown.get(each);
    const room = left + (before ? rowsFor(before, columns) : 0);
    const text = texts.findLast((start) => rowsFor(start, columns) <= room);
    if (!text) return;
    shown.set(each, text);
    left = room - rowsFor(text, columns);
  };
  for (const each of important) grow(each, openingsOf(each).slice(0, 1));
  const hasAll = shown.size === important.length;
  for (const each of hasAll ? [...important, ...trivia] : important) grow(each, openingsOf(each));
  return shown;
}

/** `older` is what the log held before the news, newest last. */
export function digest(older: readonly LogLine[], news: News, { columns, rows }: Room): Digest {
  const deeds = describeDeeds(news.events);
  const wounds = woundsIn(news.events);
  const woundTexts = wounds.map(({ text }) => text);
  const loss = lossWithin(wounds, columns);
  const lines = withSummary(withSummary(news.lines, deeds.summary, deeds.blows), loss, woundTexts);
  const others = lines.filter(
    ({ text }) => !deeds.blows.includes(text) && !woundTexts.includes(text),
  );
  // An attack that is about to land is the last of the warnings.
  const gravest = news.isFinal ? others.at(-1) : others.findLast(({ tone }) => tone === "warning");
  const vital = others.filter(
    (each) => [gravest, loss, deeds.summary].includes(each) || deeds.chief.includes(each.text),
  );
  const rest = others.filter((each) => !vital.includes(each)).sort(byImportance);
  const story = rest.filter(({ tone }) => tone === "story");
  const vitalRows = heightOf(vital, columns) + Math.min(ROWS_FOR_STORY, heightOf(story, columns));
  let left = Math.max(rows, vitalRows);

  if (heightOf(news.lines, columns) <= left) {
    const shown = new Map<LogLine, string>();
    for (const each of [...older, ...news.lines].reverse()) {
      left -= heightOf([each], columns);
      if (left < 0) break;
      shown.set(each, lineText(each));
    }
    return { lines: news.lines, shown, more: 0, vitalRows };
  }

  const matters = ({ tone, text }: LogLine): boolean => isGrave(tone) || deeds.texts.includes(text);
  const important = [...new Set([...story, ...rest.filter(matters)])];
  const trivia = rest.filter((each) => !matters(each));
  const shown = share(important, trivia, { columns, rows: left - heightOf(vital, columns) });
  for (const each of vital) shown.set(each, lineText(each));
  const more = others.filter((each) => shown.get(each) !== lineText(each)).length;
  return { lines, shown, more, vitalRows };
}
