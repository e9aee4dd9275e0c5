/** Links that start a run: `?class=fighter&quest=descent&seed=any+text`. See docs/sharing.md. */

import { DIFFICULTIES, QUESTS, RULES_VERSION, type Setup } from "../../engine";
import { listOf } from "../../log";
import { isPotionClass, MOST_BREWS, nameProblem } from "../../potions";
import { dailyBattle, dealBattle } from "../../run/battles";
import { dailyRun, dayOf, isRealDay } from "../../run/daily";
import { readFragment } from "../../run/links/address";
import { Fault, randomWord } from "../../saves";
import type { App, NewRun } from "./app";
import { foldSeed, heroClasses, isLongerThan, LONGEST_SEED, usualName } from "./hero";
import { notify } from "./notices";
import type { PanelContent } from "./panel";
import { loadFailure, panelScreen } from "./panel";
import { playDaily } from "./starting";

/** Any one of these asks for a run. The others only qualify it. */
const STARTERS = ["class", "quest", "seed", "difficulty", "daily", "battle"];
const PARAMETERS = [...STARTERS, "brew", "rules"];

export interface Link extends Omit<NewRun, "name"> {
  /** The rules version that the link was made under, if it says. */
  readonly rules?: number;
}

/** Its message is for the player. */
class BadLink extends Error {}

function unknown(name: string, asked: string, advice: string): BadLink {
  return new BadLink(`The link asks for an unknown ${name}, “${asked.slice(0, 40)}”. ${advice}`);
}

/** A link in a sentence often takes the punctuation after it along. */
function withoutPunctuation(value: string | null): string {
  return value?.replace(/[\s\p{P}>]+$/u, "").trim() ?? "";
}

function choose<T extends string>(
  query: URLSearchParams,
  name: string,
  options: readonly T[],
  usual = options[0],
): T {
  const asked = withoutPunctuation(query.get(name));
  const chosen = asked === "" ? usual : options.find((option) => option === asked.toLowerCase());
  if (chosen === undefined) throw unknown(name, asked, `The choices are ${listOf(options)}.`);
  return chosen;
}

function readBrews(query: URLSearchParams): Setup["brewed"] {
  const brews = query.getAll("brew");
  if (brews.length > MOST_BREWS) throw new BadLink(`The link has over ${MOST_BREWS} brews.`);
  return brews.map((brew) => {
    const [name = "", potionClass] = withoutPunctuation(brew).split(".");
    if (nameProblem(name) === null && isPotionClass(potionClass)) return { name, potionClass };
    throw unknown("brew", brew, "A brew is a potion's name and class, as in elixir.life.");
  });
}

function readDay(query: URLSearchParams, name: string, what: string): string | null {
  const day = withoutPunctuation(query.get(name));
  if (day && !isRealDay(day)) throw unknown(what, day, "A day is written as 2027-01-31.");
  if (day > dayOf(Date.now()))
    throw new BadLink(`The ${what} of ${day} opens on that day, at midnight UTC.`);
  return day || null;
}

function readRun(query: URLSearchParams): Link {
  const battleDay = readDay(query, "battle", "daily battle");
  if (battleDay || query.has("battle")) return dailyBattle(battleDay ?? dayOf(Date.now()));
  const day = readDay(query, "daily", "daily run");
  if (day) return dailyRun(day);
  const heroClass = choose(
    query,
    "class",
    heroClasses().map(({ id }) => id),
  );
  const quest = choose(query, "quest", QUESTS);
  const difficulty = choose(query, "difficulty", DIFFICULTIES, "normal");
  const seed = foldSeed(query.get("seed") ?? "");
  if (isLongerThan(seed, LONGEST_SEED)) {
    throw new BadLink(`The link's seed is over ${LONGEST_SEED} characters long.`);
  }
  if (quest === "battle") {
    const asked = query.get("class") ? heroClass : undefined;
    return dealBattle(withoutPunctuation(seed) || randomWord(8), asked);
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
  const rules = withoutPunctuation(query.get("rules"));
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

/** Opens the first screen of a visit, or follows a link that is opened in this tab. */
export function followLink(app: App): void {
  const address = new URL(location.href);
  const { hash } = address;
  const runLink = readFragment(hash);
  const link = readLink(address.searchParams);
  // Or a reload would start the run all over again.
  for (const name of PARAMETERS) address.searchParams.delete(name);

  if (runLink) address.hash = "";
  history.replaceState(history.state, "", address);

  if (runLink) {
    const content: PanelContent = async (signal) => {
      const screen = await import("./run-link").catch(() => null);
      const isNewer = !(runLink instanceof Fault) && runLink.rules > RULES_VERSION;
      // Both of these ask for a reload, which must open the link again.
      if (!screen || isNewer) history.replaceState(history.state, "", hash);
      return screen?.runLinkPanel(app, runLink, signal) ?? loadFailure();
    };
    app.closeRun();
    app.router.reset(panelScreen(app, "link", "A run in a link", content));
  } else if (link === null || typeof link === "string") {
    if (!app.router.isHome) app.router.reset();
    if (link) app.warn(link);
  } else {
    const { rules = RULES_VERSION, daily, ...run } = link;
    if (rules !== RULES_VERSION) notify({ text: otherRulesText(rules) });
    if (daily) playDaily(app, { ...run, daily });
    else void app.start({ ...run, name: usualName(app.saves) });
  }
}
