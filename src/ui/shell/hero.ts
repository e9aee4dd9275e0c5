/** How a hero is made, and how a run is named wherever it is listed. */
import { contentFor } from "../../content";
import type { ClassKind, Quest, Setup } from "../../engine";
import { capitalise } from "../../log";
import type { Profile } from "../../saves";
import { type Child, el } from "../kit";

export const LONGEST_NAME = 40;
export const LONGEST_SEED = 1000;

const NAMES = ["Ash", "Briar", "Corvin", "Dunya", "Edda", "Fenn", "Isolde", "Marrow", "Wren"];

export const QUEST_NAMES: Record<Quest, string> = {
  descent: "Descent",
  escape: "Escape",
  battle: "Battle",
};

export function heroClasses(): ClassKind[] {
  return [...contentFor([]).classes.values()];
}

export function className(id: string): string {
  return capitalise(heroClasses().find((kind) => kind.id === id)?.name ?? id);
}

/** The name that the player last chose, or else one drawn by lot. */
export function usualName({ settings }: Profile): string {
  return settings.get().lastHero?.name || NAMES[Math.floor(Math.random() * NAMES.length)] || "Ash";
}

/** In characters, so that an emoji counts once. */
export function isLongerThan(text: string, longest: number): boolean {
  return [...text].length > longest;
}

/** Seeds that look alike are alike, whichever keyboard, word processor or messenger they came through. */
export function foldSeed(typed: string): string {
  return typed
    .replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]|\p{Variation_Selector}/gu, "")
    .replaceAll("´", "'")
    .normalize("NFKC")
    .toLowerCase()
    .normalize()
    .replace(/[‘’‚ʼ`′]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/\p{Dash}/gu, "-")
    .replace(/\s+/g, " ")
    .trim();
}

/** The name is isolated, so that one in a right-to-left script leaves the words round it alone. */
export function heroLabel({ name, heroClass }: Pick<Setup, "name" | "heroClass">): Child {
  return [el("bdi", {}, name), ` the ${className(heroClass)}`];
}

export function figure(value: number): string {
  return value.toLocaleString("en-GB");
}

let dateFormats: Record<"day" | "minute", Intl.DateTimeFormat> | undefined;

export function dateLabel(time: number, precision: "day" | "minute" = "day"): string {
  // Made once, because making one costs more than all the rest of a row.
  dateFormats ??= {
    day: new Intl.DateTimeFormat("en-GB", { dateStyle: "medium" }),
    minute: new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" }),
  };
  return dateFormats[precision].format(time);
}

export function turnsLabel(turns: number): string {
  return `${figure(turns)} ${turns === 1 ? "turn" : "turns"}`;
}
