/** Links that start a run: `?class=fighter&quest=descent&seed=any+text`. */
import { QUESTS } from "../../engine";
import { listOf } from "../../log";
import type { App, Wish } from "./app";
import { heroClasses, isLongerThan, LONGEST_SEED, tidy, usualName } from "./hero";
import { pageAddress } from "./page";

const PARAMETERS = ["class", "quest", "seed"];

export type Link = Omit<Wish, "name">;

export function linkTo({ heroClass, quest, seed }: Link): string {
  return `${pageAddress()}?${new URLSearchParams({ class: heroClass, quest, seed })}`;
}

/** Null if the query asks for no run, and a message if it asks for one that cannot be had. */
export function readLink(query: URLSearchParams): Link | string | null {
  if (!PARAMETERS.some((name) => query.has(name))) return null;

  function choose<T extends string>(name: string, options: readonly T[]): T | undefined {
    const asked = query.get(name)?.trim().toLowerCase();
    return asked ? options.find((option) => option === asked) : options[0];
  }
  function unknown(name: string, options: readonly string[]): string {
    const asked = query.get(name)?.slice(0, 40);
    return `The link asks for an unknown ${name}, “${asked}”. The choices are ${listOf(options)}.`;
  }

  const classes = heroClasses().map(({ id }) => id);
  const heroClass = choose("class", classes);
  const quest = choose("quest", QUESTS);
  const seed = tidy(query.get("seed") ?? "");
  if (!heroClass) return unknown("class", classes);
  if (!quest) return unknown("quest", QUESTS);
  if (isLongerThan(seed, LONGEST_SEED)) {
    return `The link's seed is over ${LONGEST_SEED} characters long.`;
  }
  return { heroClass, quest, seed };
}

/** Opens the first screen of a visit. */
export function followLink(app: App): void {
  const address = new URL(location.href);
  const link = readLink(address.searchParams);
  // Or a reload would start the run all over again.
  for (const name of PARAMETERS) address.searchParams.delete(name);
  history.replaceState(history.state, "", address);

  if (link === null || typeof link === "string") app.router.reset();
  if (typeof link === "string") app.warn(link);
  else if (link) void app.start({ ...link, name: usualName(app.saves) });
}
