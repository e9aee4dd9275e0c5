/** The whole storage of a player of each release, as that release's own code wrote it. Never remade. */
import { readFileSync } from "node:fs";
import { join } from "node:path";

function playerOf(release: number) {
  const folder = join(import.meta.dirname, `fixtures/release-${release}-player`);
  const read = (name: string) => JSON.parse(readFileSync(join(folder, name), "utf8"));
  const storage: [key: string, text: string][] = Object.entries(read("storage.json"));
  /** What that release showed of each saved hero. */
  const heroes = read("heroes.json");
  return { storage, heroes };
}

/** Sworn, in a boss fight, on the climb, and in the postgame. */
export const RELEASE_1 = playerOf(1);

/**
 * In the clash of five kinds of front, under contract, at the talks, at a toll, with followers,
 * hunted by a captain, in the forge with its armies, and victorious but not retired.
 */
export const RELEASE_2 = playerOf(2);
