/** Sentences about creatures, which merge when they say the same of several. */
import { BOSSES } from "../content/monsters/bosses";
import type { Who } from "../engine";
import { type LogLine, line, type Tone } from "./lines";
import { capitalise, counted, listOf, the } from "./words";

export interface Clause {
  readonly who: Who;
  readonly tone: Tone;
  /** The sentence for one creature or for several. */
  readonly say: (group: readonly Who[]) => string;
  /** Clauses with the same key merge. */
  readonly key: string;
}

export type Draft = Clause | LogLine;

export function isHero(who: Who | null): boolean {
  return who?.side === "hero";
}

export function isBoss(who: Who): boolean {
  return BOSSES.some(({ id }) => id === who.kind);
}

/** Allies are "your", because a foe may be of the same kind, unless they have a name of their own. */
function nameAlike(who: Who, count: number, article: typeof the): string {
  if (isHero(who)) return "you";
  const names = counted(count, who.name);
  if (who.side === "ally" && article === the && the(who.name) !== who.name)
    return `your ${count > 1 ? names : who.name}`;
  return count > 1 ? names : article(who.name);
}

/** Whether the log calls both by the same words. */
export function areAlike(one: Who, other: Who): boolean {
  return nameAlike(one, 1, the) === nameAlike(other, 1, the);
}

/** "you", "your hound", "2 rats and the bat". */
export function nameGroup(group: readonly Who[], article = the): string {
  const names = group.flatMap((who) => {
    const alike = group.filter((other) => areAlike(who, other));
    return alike[0] === who ? nameAlike(who, alike.length, article) : [];
  });
  return listOf(names);
}

/** "slashes at" into "slash at". */
function baseForm(predicate: string): string {
  return predicate.replace(/^\w+/, (verb) => {
    if (verb === "is") return "are";
    if (/(ss|x|ch|sh|zz|o)es$/.test(verb)) return verb.slice(0, -2);
    return /..ies$/.test(verb) ? `${verb.slice(0, -3)}y` : verb.slice(0, -1);
  });
}

/** Makes a predicate in the third person singular agree with its subjects. */
export function agree(group: readonly Who[], predicate: string, article = the): string {
  const subject = capitalise(nameGroup(group, article));
  if (group.length === 1 && !group.some(isHero)) return `${subject} ${predicate}`;
  return `${subject} ${baseForm(predicate).replace(/\bits\b/, "their")}`;
}

export function clause(who: Who, predicate: string, tone: Tone, article = the): Clause {
  return {
    who,
    tone,
    key: `${tone} ${predicate}`,
    say: (group) => agree(group, predicate, article),
  };
}

/** Each merged sentence stands where its first clause stood. */
export function mergeClauses(drafts: readonly Draft[]): LogLine[] {
  const merged: { draft: Draft; group: Who[] }[] = [];
  for (const draft of drafts) {
    if (!("key" in draft)) {
      merged.push({ draft, group: [] });
      continue;
    }
    const earlier = merged.find(
      (other) =>
        "key" in other.draft &&
        other.draft.key === draft.key &&
        other.group.every(({ id }) => id !== draft.who.id),
    );
    if (earlier) earlier.group.push(draft.who);
    else merged.push({ draft, group: [draft.who] });
  }
  return merged.map(({ draft, group }) =>
    "key" in draft ? line(draft.say(group), draft.tone) : draft,
  );
}
