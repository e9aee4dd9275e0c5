/** The potions that the page knows: built in, shared by its server, or brewed in this browser. */

import { createRng, shuffled } from "../../grid/random";
import {
  API_MARKER,
  BUILT_IN_POTIONS,
  MOST_BREWS,
  POTIONS_PATH,
  type Potion,
  readPotion,
} from "../../potions";

/** Relative, so that it holds where a proxy serves the game from a sub-path. */
export const POTIONS_URL = `.${POTIONS_PATH}`;

export const SERVER_TIMEOUT_MS = 10_000;
/** How long a new run waits for the server's first answer. */
const PATIENCE_MS = 1000;

/** By name. It only grows, as the server's does, so a list that comes late takes nothing away. */
const shared = new Map<string, Potion>();
let firstAnswer: Promise<void> | undefined;

export function addSharedPotion(potion: Potion): void {
  shared.set(potion.name, potion);
}

export function hasServer(): boolean {
  return document.querySelector(`meta[name="${API_MARKER}"]`) !== null;
}

async function fetchShared(): Promise<void> {
  if (!hasServer()) return;
  try {
    const response = await fetch(POTIONS_URL, { signal: AbortSignal.timeout(SERVER_TIMEOUT_MS) });
    const records: unknown = await response.json();
    if (!Array.isArray(records)) return;
    for (const verdict of records.map(readPotion)) {
      if ("potion" in verdict) addSharedPotion(verdict.potion);
    }
  } catch {
    // Without an answer the last list stands: the game never needs the server.
  }
}

/** Never rejects. */
export function refreshSharedPotions(): Promise<void> {
  const answer = fetchShared();
  firstAnswer ??= answer;
  return answer;
}

export interface ListedPotion extends Potion {
  readonly origin: "builtIn" | "shared" | "local";
}

/** Every potion once. Where two have one name, built-in comes before shared, and shared before local. */
export function wholeCatalogue(local: readonly Potion[]): ListedPotion[] {
  const byName = new Map<string, ListedPotion>();
  const include = (potions: Iterable<Potion>, origin: ListedPotion["origin"]): void => {
    for (const potion of potions) {
      if (!byName.has(potion.name)) byName.set(potion.name, { ...potion, origin });
    }
  };
  include(BUILT_IN_POTIONS, "builtIn");
  include(shared.values(), "shared");
  include(local, "local");
  return [...byName.values()];
}

/** The brewed potions that a new unseeded run takes with it: a random few, if there are many. */
export async function brewsForNewRun(local: readonly Potion[]): Promise<Potion[]> {
  await Promise.race([firstAnswer, new Promise((done) => setTimeout(done, PATIENCE_MS))]);
  const brews = wholeCatalogue(local).filter(({ origin }) => origin !== "builtIn");
  return shuffled(createRng(Math.random()), brews)
    .slice(0, MOST_BREWS)
    .map(({ name, potionClass }) => ({ name, potionClass }));
}
