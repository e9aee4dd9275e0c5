/** What the new-game screen, links and the daily run share in making a hero. */
import { contentFor } from "../../content";
import type { ClassKind, Quest } from "../../engine";
import { capitalise } from "../../log";
import type { Profile } from "../../saves";

export const LONGEST_NAME = 40;
export const LONGEST_SEED = 1000;

const NAMES = ["Ash", "Briar", "Corvin", "Dunya", "Edda", "Fenn", "Isolde", "Marrow", "Wren"];

export const QUEST_NAMES: Record<Quest, string> = { descent: "Descent", escape: "Escape" };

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

/** So that a seed is the same however a keyboard composes its accents. */
export function tidy(text: string): string {
  return text.trim().normalize();
}
