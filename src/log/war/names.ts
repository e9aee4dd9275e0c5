/** The war's vocabulary. */
import type { Band, FactionView, Named, WarView } from "../../engine";
import { capitalise, theTitle } from "../words";

/** "the Ember Cult". */
export function titleOf(faction: Named | null): string {
  return faction ? theTitle(faction.name) : "nobody";
}

/** For the start of a sentence. Every faction takes a plural verb: "The Ember Cult win". */
export function subject(faction: Named): string {
  return capitalise(titleOf(faction));
}

/** Fills the `{placeholders}` of a text from the tables. */
export function fillIn(template: string, values: Readonly<Record<string, string>>): string {
  return template.replace(/\{(\w+)\}/g, (placeholder, key: string, offset: number) => {
    const value = values[key] ?? placeholder;
    return /(^|[.!?] )$/.test(template.slice(0, offset)) ? capitalise(value) : value;
  });
}

export function signed(amount: number): string {
  if (amount === 0) return "0";
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

/** What the hero is to a faction: "You are a stranger to them." */
export const BAND_TEXT: Readonly<Record<Band, string>> = {
  hunted: "They hate you, and attack you on sight.",
  hostile: "They attack you on sight.",
  stranger: "They leave you alone.",
  trusted: "They trust you.",
  champion: "They call you champion.",
};

export const FORTUNE_TEXT: Readonly<Record<FactionView["fortune"], string | null>> = {
  broken: "They are gone from the war.",

  steady: null,
  ascendant: "They are running away with the war, and want no captain spared.",
};

export const LAST_POINT =
  "This faction has one point left: rob its chest or kill its captain, and it breaks for good.";

/** At most one faction breaks in a run. */
export function isAtLastPoint({ factions, isOver }: WarView, { strength }: FactionView): boolean {
  return strength === 1 && !isOver && factions.every((each) => each.strength > 0);
}

export function withSides(template: string, holder: Named, attacker: Named): string {
  return fillIn(template, { holder: titleOf(holder), attacker: titleOf(attacker) });
}
