/** A forecast in sentences, for the aiming card and for questions alike. */

import { isAboutFavour } from "../../assist";
import { isCost } from "../../assist/risks";
import type { GameEvent, Hit, LaterHarm, LongOutcome, Means, Spread, Who } from "../../engine";
import { nameGroup } from "../clauses";
import { CLOUD_NAMES } from "../describe";
import { describeWarChanges } from "../war";
import { capitalise, conditionLabel, counted } from "../words";

/** A small card shows only its first lines, so what would be regretted is kept apart, to go first. */
export interface Consequences {
  readonly warnings: readonly string[];
  readonly results: readonly string[];
  /** What lingers, and how far it goes. */
  readonly aftermath: readonly string[];
}

const DEAREST_FIRST: readonly Who["side"][] = ["hero", "ally", "neutral", "foe", "prop"];
const CLOUD_BY_MEANS: Partial<Record<Means["kind"], string>> = {
  fire: CLOUD_NAMES.flame,
  gas: CLOUD_NAMES.poison,
};

const nameOf = (who: Who): string => nameGroup([who]);
const distinct = (lines: readonly string[]): string[] => [...new Set(lines)];
const isFriend = ({ who }: { who: Who }): boolean => who.side !== "foe" && who.side !== "prop";

function dearestFirst<T extends { who: Who }>(list: readonly T[]): T[] {
  return list.toSorted(
    (a, b) => DEAREST_FIRST.indexOf(a.who.side) - DEAREST_FIRST.indexOf(b.who.side),
  );
}

/** Others have their turn before fire and gas do, and may use it to step out. */
function standsInCloud({ who }: Hit, { events }: LongOutcome): boolean {
  const isCloud = (event: GameEvent): boolean =>
    event.type === "damaged" && event.who.id === who.id && event.means.kind in CLOUD_BY_MEANS;
  return who.side !== "hero" && who.side !== "prop" && events.some(isCloud);
}

function describeHarm(hit: Hit, name: string, outcome: LongOutcome): string {
  const { who, damage, lethal } = hit;
  const sure = hit.impact > 0 ? `: ${hit.impact} at once, the rest` : "";
  const proviso = standsInCloud(hit, outcome) ? `${sure} if it stays` : "";
  const fall = outcome.events.find((event) => event.type === "fell" && event.who.id === who.id);
  if (fall?.type === "fell" && !fall.clings) return `Kills ${name}: into the ${fall.into}.`;
  if (!lethal) return `${damage} damage to ${name}${proviso}.`;
  if (who.side === "hero") return `Kills you: you have only ${damage} health.`;
  return `${who.side === "prop" ? "Destroys" : "Kills"} ${name} (${damage} health)${proviso}.`;
}

function describeLaterHarm(
  { who, damage, lethal, means, turns, isCertain }: LaterHarm,
  name: string,
  hits: readonly Hit[],
): string {
  const isHero = who.side === "hero";
  const cloud = CLOUD_BY_MEANS[means];
  const proviso = isCertain ? "" : ` if ${isHero ? "you stay" : "it stays"}`;
  const harm = lethal ? "fatal" : `${damage} damage`;
  if (hits.some((hit) => hit.who.id === who.id && hit.damage > 0)) {
    return lethal ? `Then kills ${name}${proviso}.` : `Then ${damage} more to ${name}${proviso}.`;
  }
  const arrival = `${capitalise(cloud ?? "harm")} reaches ${name} in ${counted(turns, "turn")}`;
  return `${arrival}: ${harm}${proviso}.`;
}

function describeSpread({ kind, tiles, reach, turns }: Spread): string {
  const name = capitalise(CLOUD_NAMES[kind]);
  const lasting = `lasts ${counted(turns, "turn")}`;
  if (tiles.length === 0)
    return `${name} spreads to ${counted(reach.length, "tile")} and ${lasting}.`;
  const growth = reach.length > tiles.length ? `, spreads to ${reach.length}` : "";
  return `${name} covers ${counted(tiles.length, "tile")}${growth} and ${lasting}.`;
}

/** One line for each condition, however many it falls on. */
function conditionsLeft({ events, hits }: LongOutcome): string[] {
  const bearers = new Map<string, Who[]>();
  for (const event of events) {
    if (event.type !== "conditionBegan" || event.condition === "braced") continue;
    const { who, condition, turns } = event;
    if (hits.some((hit) => hit.lethal && hit.who.id === who.id)) continue;
    const label = conditionLabel({ kind: condition, turns });
    bearers.set(label, [...(bearers.get(label) ?? []), who]);
  }
  return [...bearers].map(([label, group]) => `Leaves ${nameGroup(group)} ${label}.`);
}

function guardsLowered({ events }: LongOutcome): string[] {
  return events.flatMap((event) =>
    event.type === "guardChanged" && !event.guarded ? `Leaves ${nameOf(event.who)} unguarded.` : [],
  );
}

/** Creatures of whom the same would be said share one sentence. */
function describeEach<T extends { who: Who }>(
  list: readonly T[],
  describe: (entry: T, name: string) => string,
): string[] {
  const texts = list.map((entry) => describe(entry, nameOf(entry.who)));
  const sentences = list.map((entry, index) => {
    const count = texts.filter((text) => text === texts[index]).length;
    return describe(
      entry,
      count > 1 ? `each of ${counted(count, entry.who.name)}` : nameOf(entry.who),
    );
  });
  return distinct(sentences);
}

export function consequencesOf(outcome: LongOutcome): Consequences {
  const hits = dearestFirst(outcome.hits);
  const harms = hits.filter(({ damage }) => damage > 0);
  const later = dearestFirst(outcome.later);
  const harmNow = (list: readonly Hit[]): string[] =>
    describeEach(list, (hit, name) => describeHarm(hit, name, outcome));
  const harmLater = (list: readonly LaterHarm[]): string[] =>
    describeEach(list, (harm, name) => describeLaterHarm(harm, name, hits));
  const harmTo = (side: Who["side"]): string[] => [
    ...harmNow(harms.filter(({ who }) => who.side === side)),
    ...harmLater(later.filter(({ who }) => who.side === side)),
  ];
  const costs = outcome.war.filter(isCost);
  const favour = describeWarChanges(costs.filter(isAboutFavour));
  const enmity = describeWarChanges(costs.filter((each) => !isAboutFavour(each)));
  return {
    warnings: distinct([
      ...favour,
      ...harmTo("hero"),
      ...enmity,
      ...harmTo("ally"),
      ...harmTo("neutral"),
    ]),
    results: distinct([
      ...guardsLowered(outcome),
      ...describeWarChanges(outcome.war.filter((each) => !isCost(each))),
      ...harmNow(harms.filter((hit) => !isFriend(hit))),
      ...describeEach(
        hits.filter(({ healing }) => healing > 0),
        ({ healing }, name) => `Heals ${name} for ${healing}.`,
      ),
      ...conditionsLeft(outcome),
    ]),
    aftermath: distinct([
      ...outcome.spreads.map(describeSpread),
      ...harmLater(later.filter((harm) => !isFriend(harm))),
    ]),
  };
}

/** Null where the foes' answer adds nothing to what the forecast has said. */
export function describeDanger(
  danger: number,
  health: number,
  { hits }: LongOutcome,
): string | null {
  const told = hits.find(({ who }) => who.side === "hero")?.damage ?? 0;
  if (danger <= told) return null;
  return danger >= health
    ? `Foes can then take all your ${health} health.`
    : `With the foes' turn, you can lose up to ${danger}.`;
}
