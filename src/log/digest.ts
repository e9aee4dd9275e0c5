/** What the log shows in the room that it has: whole sentences, and the turn's most important first. */
import { byImportance, type LogLine, line, lineText } from "./lines";
import { describeLoss, type Wound } from "./wounds";

/** In characters and lines, as the type is monospaced. */
export interface Room {
  readonly columns: number;
  readonly rows: number;
}

/** What one input brought. */
export interface News {
  readonly lines: readonly LogLine[];
  readonly wounds: readonly Wound[];
  /** The run has ended in a death or a victory, and the last line tells of it. */
  readonly isFinal: boolean;
}

export interface Digest {
  /** Stands for the lines of the hero's wounds, when the news does not all fit. */
  readonly loss: LogLine | null;
  /** The lines that show, each with its text. */
  readonly shown: ReadonlyMap<LogLine, string>;
  /** How many lines of the news are left out or cut short. */
  readonly more: number;
  /** The rows that wounds, an ending and the gravest warning need, however little room there is. */
  readonly vitalRows: number;
}

const ROWS_FOR_LOSS = 3;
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

/** As many of its first sentences as fit. */
function opening(text: string, { columns, rows }: Room): string | undefined {
  const sentences = text.split(/(?<=[.!?]) (?![^“]*”)/);
  return sentences
    .map((_, index) => sentences.slice(0, sentences.length - index).join(" "))
    .find((start) => rowsFor(start, columns) <= rows);
}

/** `older` is what the log held before the news, newest last. */
export function digest(older: readonly LogLine[], news: News, { columns, rows }: Room): Digest {
  const height = (lines: readonly (LogLine | null | undefined)[]): number =>
    lines.reduce((sum, each) => sum + (each ? rowsFor(lineText(each), columns) : 0), 0);
  const ending = news.isFinal ? news.lines.at(-1) : undefined;
  // An attack that is about to land is the last of the warnings.
  const warning = news.lines.findLast(({ tone }) => tone === "warning");
  const loss = lossWithin(news.wounds, columns);
  const vitalRows = height([loss, ending ?? warning]);
  const shown = new Map<LogLine, string>();
  let left = Math.max(rows, vitalRows);

  if (height(news.lines) <= left) {
    for (const each of [...older, ...news.lines].reverse()) {
      left -= height([each]);
      if (left < 0) break;
      shown.set(each, lineText(each));
    }
    return { loss: null, shown, more: 0, vitalRows };
  }

  left -= height([loss]);
  const others = news.lines.filter((each) => !news.wounds.some(({ text }) => text === each.text));
  const first = ending ?? warning;
  const ranked = others.filter((each) => each !== first).sort(byImportance);
  for (const each of first ? [first, ...ranked] : ranked) {
    const text = opening(lineText(each), { columns, rows: left });
    if (!text) continue;
    shown.set(each, text);
    left -= rowsFor(text, columns);
  }
  const more = others.filter((each) => shown.get(each) !== lineText(each)).length;
  return { loss, shown, more, vitalRows };
}
