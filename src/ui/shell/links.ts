/** Links that start a run: `?class=fighter&quest=descent&seed=any+text`. See docs/saves.md. */
import { DIFFICULTIES, QUESTS, RULES_VERSION, type Setup } from "../../engine";
import { listOf } from "../../log";
import { isPotionClass, nameProblem } from "../../potions";
import { dailyOn } from "../../run/daily";
import type { Champion } from "../../saves";
import type { App, NewRun } from "./app";
import { classIds, foldSeed, isLongerThan, LONGEST_SEED, usualName } from "./hero";
import { notify } from "./notices";
import { pageAddress } from "./page";

/** Any one of these asks for a run. The others only qualify it. */
const STARTERS = ["class", "quest", "seed", "difficulty", "daily"];
const PARAMETERS = [...STARTERS, "brew", "rules"];
const MOST_BREWS = 16;

export interface Link extends Omit<NewRun, "name"> {
  /** The rules version that the link was made under, if it says. */
  readonly rules?: number;
}

/** Its message is for the player. */
class BadLink extends Error {}

export function linkTo(champion: Champion): string {
  const { heroClass, quest, difficulty, seed, brewed, daily, beganUnder } = champion;
  const query = new URLSearchParams({ class: heroClass, quest, seed });
  if (difficulty !== "normal") query.set("difficulty", difficulty);
  for (const { name, potionClass } of brewed) query.append("brew", `${name}.${potionClass}`);
  if (daily !== null) query.set("daily", daily);
  query.set("rules", String(beganUnder));
  return `${pageAddress()}?${query}`;
}

function unknown(name: string, asked: string, advice: string): BadLink {
  return new BadLink(`The link asks for an unknown ${name}, “${asked.slice(0, 40)}”. ${advice}`);
}

function choose<T extends string>(
  query: URLSearchParams,
  name: string,
  options: readonly T[],
  usual = options[0],
): T {
  const asked = query.get(name)?.trim() ?? "";
  const chosen = asked === "" ? usual : options.find((option) => option === asked.toLowerCase());
  if (chosen === undefined) throw unknown(name, asked, `The choices are ${listOf(options)}.`);
  return chosen;
}

function readBrews(query: URLSearchParams): Setup["brewed"] {
  const brews = query.getAll("brew");
  if (brews.length > MOST_BREWS) throw new BadLink(`The link has over ${MOST_BREWS} brews.`);
  return brews.map((brew) => {
    const [name = "", potionClass] = brew.split(".");
    if (nameProblem(name) === null && isPotionClass(potionClass)) return { name, potionClass };
    throw unknown("brew", brew, "A brew is a potion's name and class, as in elixir.life.");
  });
}

function readRun(query: URLSearchParams): Link {
  const day = query.get("daily")?.trim();
  if (day) {
    const daily = dailyOn(day, classIds());
    if (!daily) throw unknown("daily run", day, "A day is written as 2027-01-31.");
    return daily;
  }
  const heroClass = choose(query, "class", classIds());
  const quest = choose(query, "quest", QUESTS);
  const difficulty = choose(query, "difficulty", DIFFICULTIES, "normal");
  const seed = foldSeed(query.get("seed") ?? "");
  if (isLongerThan(seed, LONGEST_SEED)) {
    throw new BadLink(`The link's seed is over ${LONGEST_SEED} characters long.`);
  }
  return {
    heroClass,
    quest,
    difficulty,
    seed,
    ...(query.has("brew") && { brewed: readBrews(query) }),
  };
}

function readRules(query: URLSearchParams): number | undefined {
  const rules = query.get("rules")?.trim();
  if (!rules) return undefined;
  if (/^[1-9]\d{0,5}$/.test(rules)) return Number(rules);
  throw unknown("rules version", rules, `This game has version ${RULES_VERSION}.`);
}

/** Null if the query asks for no run, and a message if it asks for one that cannot be had. */
export function readLink(query: URLSearchParams): Link | string | null {
  if (!STARTERS.some((name) => query.has(name))) return null;
  try {
    return { ...readRun(query), rules: readRules(query) };
  } catch (error) {
    if (error instanceof BadLink) return error.message;
    throw error;
  }
}

function otherRulesText(rules: number): string {
  const isNewer = rules > RULES_VERSION;
  return (
    `This link was made under ${isNewer ? "newer" : "older"} rules (version ${rules}, and this ` +
    `is ${RULES_VERSION}), so its seed gives a different dungeon here.` +
    (isNewer ? " Go online and reload to update the game." : "")
  );
}

/** Opens the first screen of a visit. */
export function followLink(app: App): void {
  const address = new URL(location.href);
  const link = readLink(address.searchParams);
  // Or a reload would start the run all over again.
  for (const name of PARAMETERS) address.searchParams.delete(name);
  history.replaceState(history.state, "", address);

  if (link === null || typeof link === "string") {
    if (!app.router.isHome) app.router.reset();
    if (link) app.warn(link);
    return;
  }
  const { rules = RULES_VERSION, ...run } = link;
  if (rules !== RULES_VERSION) notify({ text: otherRulesText(rules) });
  void app.start({ ...run, name: usualName(app.saves) });
}
