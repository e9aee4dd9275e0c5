import * as v from "valibot";
import {
  brokenNameRule,
  isSameName,
  LONGEST_NAME,
  type NameRule,
  type Potion,
  SHORTEST_NAME,
  shownName,
  toRecord,
} from "../../potions";
import type { Profile } from "../../saves";
import { addSharedPotion, POTIONS_URL, SERVER_TIMEOUT_MS, wholeCatalogue } from "./catalogue";

const BAD_POTION = 400;
const WRONG_TOKEN = 401;

const errorSchema = v.object({ error: v.string() });

/** Why a potion was not brewed. */
export interface Problem {
  /** The field to mend, or null where neither is at fault. */
  readonly field: "name" | "token" | null;
  readonly message: string;
}

const NAME_RULES: Record<NameRule, string> = {
  characters: "A name may hold only the letters A to Z, digits, spaces and hyphens.",
  length: `A name must be ${SHORTEST_NAME} to ${LONGEST_NAME} characters long.`,
  start: "A name must start with a letter or a digit.",
};

const NO_ANSWER: Problem = {
  field: null,
  message: "The server did not answer. Try again, or empty the token to brew for this browser.",
};

function misspelt({ name }: Potion): Problem | null {
  const rule = brokenNameRule(name);
  return rule && { field: "name", message: NAME_RULES[rule] };
}

function taken({ name }: Potion): Problem {
  return { field: "name", message: `The name “${shownName(name)}” is already taken.` };
}

export function brewLocally(potion: Potion, brews: Profile["brews"]): Problem | null {
  const { potions } = brews.get();
  const isTaken = wholeCatalogue(potions).some(({ name }) => isSameName(name, potion.name));
  const problem = isTaken ? taken(potion) : misspelt(potion);
  if (!problem) brews.update({ potions: [...potions, potion] });
  return problem;
}

/** A header holds bytes, so a token in another script goes as UTF-8, as it would from a terminal. */
function asHeader(token: string): string {
  return Array.from(new TextEncoder().encode(token), (byte) => String.fromCharCode(byte)).join("");
}

export async function brewForEveryone(potion: Potion, token: string): Promise<Problem | null> {
  const problem = misspelt(potion);
  if (problem) return problem;
  try {
    const response = await fetch(POTIONS_URL, {
      method: "POST",
      headers: { Authorization: asHeader(token), "Content-Type": "application/json" },
      body: JSON.stringify(toRecord(potion)),
      signal: AbortSignal.timeout(SERVER_TIMEOUT_MS),
    });
    if (response.ok) {
      addSharedPotion(potion);
      return null;
    }
    const { error } = v.parse(errorSchema, await response.json());
    // Every other rule was checked here first.
    if (response.status === BAD_POTION) return taken(potion);
    return { field: response.status === WRONG_TOKEN ? "token" : null, message: error };
  } catch {
    return NO_ANSWER;
  }
}
