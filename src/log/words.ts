/** Grammar and vocabulary that the log, the panels and the screen reader's lists share. */

import type { ConditionKind, Intent, Killer, Terrain } from "../engine";
import { LAST_DEPTH, type Quest } from "../engine";
import type { Point } from "../grid/point";

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Proper names begin with a capital, and some names bring their own article. */
function needsArticle(name: string): boolean {
  return /^(?!the )[a-z]/.test(name);
}

/** The word that takes the plural: "scroll" in "scroll of fog". */
const HEAD_NOUN = /[^ ]+(?= of )|[^ ]+$/;
const UNCOUNTED = /^(gold|armour|mail|chainmail|plate|leather)$|[^su]s$/;

function isCountable(name: string): boolean {
  return !UNCOUNTED.test(name.match(HEAD_NOUN)?.[0] ?? name);
}

/** "the rat", but "Old Gnaw". */
export function the(name: string): string {
  return needsArticle(name) ? `the ${name}` : name;
}

/** Factions and regions have capitals, and an article too: "the Ember Cult". */
export function theTitle(name: string): string {
  return `the ${name}`;
}

/** "a rat", "an ogre", but "leather armour" and "Old Gnaw". */
export function a(name: string): string {
  if (!needsArticle(name) || !isCountable(name)) return name;
  return /^(?!uni|one)[aeiou]/.test(name) ? `an ${name}` : `a ${name}`;
}

/** Adds the "s" of a plural. */
export function plural(name: string): string {
  if (!isCountable(name)) return name;
  return name.replace(HEAD_NOUN, (noun) => {
    if (/(s|x|ch|sh)$/.test(noun)) return `${noun}es`;
    if (/(l|ie)f$|ife$/.test(noun)) return noun.replace(/fe?$/, "ves");
    if (/[^aeiou]y$/.test(noun)) return `${noun.slice(0, -1)}ies`;
    return /(?<!sha|hu|talis)man$/.test(noun) ? `${noun.slice(0, -2)}en` : `${noun}s`;
  });
}

/** "1 turn", "3 turns". */
export function counted(count: number, name: string): string {
  return `${count} ${count === 1 ? name : plural(name)}`;
}

/** A reach, in the whole tiles that it covers along a row. */
export function tiles(reach: number): string {
  return counted(Math.floor(reach), "tile");
}

/** "a dart", "3 darts", "20 gold". */
export function some(count: number, name: string): string {
  return count === 1 && name !== "gold" ? a(name) : counted(count, name);
}

/** "a, b and c". */
export function listOf(parts: readonly string[], conjunction = "and"): string {
  if (parts.length < 2) return parts.join("");
  return `${parts.slice(0, -1).join(", ")} ${conjunction} ${parts.at(-1)}`;
}

/** "2 north, 4 west", or "here". */
export function bearing(from: Point, to: Point): string {
  const south = to.y - from.y;
  const east = to.x - from.x;
  const parts: string[] = [];
  if (south !== 0) parts.push(`${Math.abs(south)} ${south > 0 ? "south" : "north"}`);
  if (east !== 0) parts.push(`${Math.abs(east)} ${east > 0 ? "east" : "west"}`);
  return parts.join(", ") || "here";
}

/** A walk in the order of its steps, as in "1 east, then 2 north". A bearing could lead over a trap. */
export function directions(from: Point, route: readonly Point[]): string {
  const legs: string[] = [];
  let start = from;
  for (const [index, tile] of route.entries()) {
    const next = route[index + 1];
    if (next && (next.x === start.x || next.y === start.y)) continue;
    legs.push(bearing(start, tile));
    start = tile;
  }
  return legs.join(", then ");
}

const CONDITION_NAMES: Readonly<Partial<Record<ConditionKind, string>>> = {
  // Nets, glue and snares hold a creature just as webs do.
  webbed: "stuck",
  braced: "hard to push",
};

export function conditionName(kind: ConditionKind): string {
  return CONDITION_NAMES[kind] ?? kind;
}

/** "burning (3 turns)". */
export function conditionLabel(condition: { kind: ConditionKind; turns: number }): string {
  return `${conditionName(condition.kind)} (${counted(condition.turns, "turn")})`;
}

export function intentName(intent: Intent): string {
  if (intent === "windingUp") return "winding up";
  if (intent === "holding") return "holding a post";
  // A boss at its post would otherwise be "guarding, guarded".
  if (intent === "guarding") return "on watch";
  return intent === "hunting" ? "hunting you" : intent;
}

export const TERRAIN_NAMES: Readonly<Record<Terrain, string>> = {
  wall: "wall",
  floor: "floor",
  door: "closed door",
  openDoor: "open door",
  stairsDown: "stairs down",
  stairsUp: "stairs up",
  grass: "grass",
  water: "water",
  web: "web",
  oil: "oil",
  ash: "ash",
  chasm: "chasm",
  bridge: "bridge",
  deepWater: "deep water",
  lava: "lava",
  darkness: "darkness",
  bones: "bones",
  moss: "glowing moss",
  paving: "paving",
  carpet: "carpet",
};

const HAZARD_NAMES = {
  fire: "fire",
  gas: "poison gas",
  poison: "poison",
  collision: "a hard landing",
};

/** Finishes "Killed by …". */
export function killerName({ name, hazard }: Killer): string {
  if (hazard === null) return a(name ?? "something");
  return name === null ? HAZARD_NAMES[hazard] : `${a(name)}'s ${HAZARD_NAMES[hazard]}`;
}

/** Finishes "Your goal: …". */
export function goalOf(quest: Quest): string {
  if (quest === "battle")
    return "do your share for the side that wins, or take no side and rob both war chests";
  return quest === "escape"
    ? `take the relic on level ${LAST_DEPTH}, and climb back out`
    : `reach the staircase on level ${LAST_DEPTH}`;
}

/** Armour below nothing adds to each blow. */
export function armourText(percent: number): string {
  return percent < 0 ? `none (+${-percent}% harm)` : `${percent}%`;
}
