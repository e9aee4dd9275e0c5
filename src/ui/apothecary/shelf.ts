/** The potions that the page's server holds for all its players. A static host holds none. */
import { createRng, shuffled } from "../../grid/random";
import { API_MARKER, BUILT_IN_POTIONS, POTIONS_PATH, type Potion, readPotion } from "../../potions";

/** Relative, so that it holds where a proxy serves the game from a sub-path. */
export const POTIONS_URL = `.${POTIONS_PATH}`;

/** How long after the page loads a new run may still wait for the server's first answer. */
const PATIENCE_MS = 250;
/** Keeps a save small, and the built-in potions common, however long the catalogue grows. */
const MOST_BREWS_IN_A_RUN = 16;

let shared: readonly Potion[] = [];
let firstAnswer: Promise<unknown> | undefined;

export function hasServer(): boolean {
  return document.querySelector(`meta[name="${API_MARKER}"]`) !== null;
}

async function fetchShared(): Promise<void> {
  if (!hasServer()) return;
  try {
    const records: unknown = await (await fetch(POTIONS_URL)).json();
    if (!Array.isArray(records)) return;
    shared = records.map(readPotion).flatMap((read) => ("potion" in read ? [read.potion] : []));
  } catch {
    // Without an answer the last list stands: the game never needs the server.
  }
}

/** Never rejects. */
export function refreshSharedPotions(): Promise<void> {
  const answer = fetchShared();
  firstAnswer ??= Promise.race([answer, new Promise((done) => setTimeout(done, PATIENCE_MS))]);
  return answer;
}

export interface ShelvedPotion extends Potion {
  readonly origin: "builtIn" | "shared" | "local";
}

/** Every potion once. Where two have one name, built-in comes before shared, and shared before local. */
export function wholeCatalogue(local: readonly Potion[]): ShelvedPotion[] {
  const byName = new Map<string, ShelvedPotion>();
  const shelve = (potions: readonly Potion[], origin: ShelvedPotion["origin"]): void => {
    for (const potion of potions) {
      if (!byName.has(potion.name)) byName.set(potion.name, { ...potion, origin });
    }
  };
  shelve(BUILT_IN_POTIONS, "builtIn");
  shelve(shared, "shared");
  shelve(local, "local");
  return [...byName.values()];
}

/** The brewed potions that a new unseeded run takes with it: a random few, if there are many. */
export async function brewsForNewRun(local: readonly Potion[]): Promise<Potion[]> {
  await firstAnswer;
  const brews = wholeCatalogue(local).filter(({ origin }) => origin !== "builtIn");
  return shuffled(createRng(Math.random()), brews)
    .slice(0, MOST_BREWS_IN_A_RUN)
    .map(({ name, potionClass }) => ({ name, potionClass }));
}
