/**
 * Fits the list of what is in view to its room. Every row has several forms, from a bare glyph to a
 * full account. All start out of sight and grow in the order of `GROWTH`, each step only if the whole
 * still fits. So rows are shortened before any is dropped, and a long one never pushes out another.
 */
import { type Room, rowsFor } from "../../../log";

/** The shortest first: `g`, `g−16`, `g Archer −16`, `g Goblin archer 30 −16`, and two with words. */
export const FORMS = ["glyph", "blow", "short", "name", "gist", "notes"] as const;
export type Form = (typeof FORMS)[number];

/** `vital` is whoever is hurting the hero, or is the point of the fight. `other` is an ally, or someone at peace. */
export type Rank = "target" | "vital" | "foe" | "other" | "thing";

export interface Words {
  /** In characters, for its glyph and name. */
  readonly width: number;
  /** Follows those in a strip, and goes under them in a column. */
  readonly remark?: string;
}

export interface Entry {
  readonly rank: Rank;
  readonly forms: Partial<Record<Form, Words>>;
}

export interface Fitted {
  readonly form: Form;
  /** In characters. */
  readonly width: number;
  readonly lines: number;
}

/** Room for the count of what is left out, such as "+12 more". */
const COUNT = { width: 8, lines: 1 };
const GROWTH: readonly (readonly [Form, ...Rank[]])[] = [
  ["glyph", "target", "vital"],
  ["blow", "target", "vital"],
  ["short", "target"],
  ["glyph", "foe", "other"],
  ["short", "vital"],
  ["name", "target"],
  ["short", "foe"],
  ["name", "vital"],
  ["gist", "target", "vital"],
  ["short", "other"],
  ["name", "foe", "other"],
  ["notes", "target", "vital"],
  ["gist", "foe"],
  ["short", "thing"],
  ["name", "thing"],
  ["notes", "foe", "other"],
];

/** Under an upright phone's map the list is a strip, in which rows run on. Elsewhere it is a column. */
export function isStrip({ rows }: Room): boolean {
  return rows < 3;
}

function measure(form: Form, { width, remark }: Words, room: Room): Fitted {
  const hasOwnLine = !isStrip(room) && FORMS.indexOf(form) >= FORMS.indexOf("name");
  if (!hasOwnLine) return { form, width: width + (remark ? remark.length + 1 : 0), lines: 1 };
  // A name is better short than cut off, unless that would cost the row its remark.
  return {
    form,
    width: remark ? room.columns : Math.max(width, room.columns),
    lines: 1 + (remark ? rowsFor(remark, room.columns) : 0),
  };
}

function fits(fitted: readonly (Fitted | null)[], { columns, rows }: Room): boolean {
  const shown = fitted.filter((each) => each !== null);
  let linesUsed = 0;
  let left = 0;
  for (const { width, lines } of shown.length < fitted.length ? [...shown, COUNT] : shown) {
    if (width > columns) return false;
    if (width > left) {
      linesUsed += lines;
      left = columns;
    }
    left -= width + 1;
  }
  return linesUsed <= rows;
}

/** Null for each entry that is left out. Entries come in the order in which they show. */
export function fitRows(entries: readonly Entry[], room: Room): (Fitted | null)[] {
  let fitted: (Fitted | null)[] = entries.map(() => null);
  for (const [form, ...ranks] of GROWTH) {
    for (const [index, { rank, forms }] of entries.entries()) {
      const words = ranks.includes(rank) && forms[form];
      const grown = words && fitted.with(index, measure(form, words, room));
      if (grown && fits(grown, room)) fitted = grown;
    }
  }
  return fitted;
}
