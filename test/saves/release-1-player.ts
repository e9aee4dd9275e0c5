/** The whole storage of a player of release 1, as that release's own code wrote it. Never remade. */
import { readFileSync } from "node:fs";
import { join } from "node:path";

function read(name: string) {
  const path = join(import.meta.dirname, "fixtures/release-1-player", `${name}.json`);
  return JSON.parse(readFileSync(path, "utf8"));
}

export const STORAGE: [key: string, text: string][] = Object.entries(read("storage"));

/** What release 1 showed of each saved hero: sworn, in a boss fight, on the climb, in the postgame. */
export const HEROES = read("heroes");
