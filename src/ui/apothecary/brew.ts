import * as v from "valibot";
import { nameProblem, nameTaken, type Potion, toRecord } from "../../potions";
import type { Profile } from "../../saves";
import { POTIONS_URL, refreshSharedPotions, wholeCatalogue } from "./shelf";

const SERVER_TIMEOUT_MS = 10_000;
const WRONG_TOKEN = 401;

const errorSchema = v.object({ error: v.string() });

/** Why a potion was not brewed, and which field to mend. */
export interface Problem {
  readonly field: "name" | "token";
  readonly message: string;
}

const NO_ANSWER: Problem = {
  field: "token",
  message: "The server did not answer. Try again, or empty the token to brew for this browser.",
};

export function brewLocally(potion: Potion, brews: Profile["brews"]): Problem | null {
  const { potions } = brews.get();
  const isTaken = wholeCatalogue(potions).some(({ name }) => name === potion.name);
  const message = isTaken ? nameTaken(potion.name) : nameProblem(potion.name);
  if (message) return { field: "name", message };
  brews.update({ potions: [...potions, potion] });
  return null;
}

/** A header holds bytes, so a token in another script goes as UTF-8, as it would from a terminal. */
function asHeader(token: string): string {
  return Array.from(new TextEncoder().encode(token), (byte) => String.fromCharCode(byte)).join("");
}

export async function brewForEveryone(potion: Potion, token: string): Promise<Problem | null> {
  try {
    const response = await fetch(POTIONS_URL, {
      method: "POST",
      headers: { Authorization: asHeader(token), "Content-Type": "application/json" },
      body: JSON.stringify(toRecord(potion)),
      signal: AbortSignal.timeout(SERVER_TIMEOUT_MS),
    });
    if (response.ok) {
      await refreshSharedPotions();
      return null;
    }
    const { error } = v.parse(errorSchema, await response.json());
    return { field: response.status === WRONG_TOKEN ? "token" : "name", message: error };
  } catch {
    return NO_ANSWER;
  }
}
