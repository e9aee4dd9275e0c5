/**
 * Battles come from a numbered deck, and a battle's seed is its number. That is how one which the bot
 * cannot win is never dealt, with no wait: `npm run deal` has tried them all, and lists those.
 */

import { hashText } from "../grid/random";
import type { Daily } from "./daily";
import { classInTurn, daysSince1970 } from "./daily";
import { WITHHELD } from "./withheld-battles";

export const DECK_SIZE = 1000;
/** Shares no factor with the deck's size, so the days go through all of it before one comes again. */
const DAILY_STRIDE = 387;

export type BattleDeal = Omit<Daily, "daily">;

/** Counted from 1. It may be one that is withheld. */
export function battleNumbered(number: number): BattleDeal {
  return {
    seed: String(number),
    heroClass: classInTurn(number),
    quest: "battle",
    difficulty: "normal",
  };
}

/** A number gives that battle, and any other text one by lot. If that is withheld or of another class, the next is tried. */
export function dealBattle(seed: string, heroClass?: string): BattleDeal {
  const first = /^[1-9]\d{0,8}$/.test(seed) ? Number(seed) - 1 : hashText(seed);
  for (let passed = 0; passed < DECK_SIZE; passed++) {
    const number = 1 + ((first + passed) % DECK_SIZE);
    const deal = battleNumbered(number);
    if (!WITHHELD.includes(number) && (heroClass ?? deal.heroClass) === deal.heroClass) return deal;
  }
  throw new Error(`No battle is dealt to a ${heroClass}`);
}

export function dailyBattle(daily: string): Daily {
  return { ...dealBattle(String(1 + Math.abs(daysSince1970(daily)) * DAILY_STRIDE)), daily };
}
