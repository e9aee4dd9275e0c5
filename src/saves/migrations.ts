import { isObject } from "./json";
import { heroToFormat3 } from "./migrate-hero-to-3";
import { stateToFormat2 } from "./migrate-to-2";
import { stateToFormat3 } from "./migrate-to-3";

/** Takes the unpacked body of a record from one format to the next. */
export type Migration = (kind: string, body: unknown) => unknown;

/** A recording is never migrated: the rules that it was made under read it. */
function toFormat2(kind: string, body: unknown): unknown {
  if (!isObject(body)) return body;
  const added = { beganUnder: 1, sittings: [] };
  // An entry did not keep its brews, and `repeatable` is already false where it had any.
  // Nor did it count its commands, of which there were at least as many as turns.
  if (kind === "champion") {
    const untold = { ending: null, chronicle: [] };
    const setup = { brewed: [], difficulty: "normal" };
    return { ...body, ...added, ...untold, ...setup, guest: false, commands: body.turns };
  }
  if (kind === "settings" && isObject(body.lastHero)) {
    return { ...body, lastHero: { ...body.lastHero, difficulty: "normal" } };
  }
  if (kind === "codex") return { ...body, fronts: [], endings: [] };
  if (kind !== "run" || !isObject(body.state)) return body;
  return { ...body, ...added, state: stateToFormat2(body.state) };
}

function toFormat3(kind: string, body: unknown): unknown {
  if (!isObject(body)) return body;
  // Earlier wins are still in the hall, and are copied here before one is deleted.
  if (kind === "codex") return { ...body, victories: [] };
  if (kind !== "run" || !isObject(body.state)) return body;
  return heroToFormat3({ ...body, state: stateToFormat3(body.state) });
}

/** The first entry takes format 1 to format 2, and so on. Entries are only ever added. */
const MIGRATIONS: readonly Migration[] = [toFormat2, toFormat3];

export const FORMAT = MIGRATIONS.length + 1;

export function migrate(
  { kind, format }: { readonly kind: string; readonly format: number },
  body: unknown,
  steps: readonly Migration[] = MIGRATIONS,
): unknown {
  return steps.slice(format - 1).reduce((older, step) => step(kind, older), body);
}
