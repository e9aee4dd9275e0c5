/**
 * A forecast follows a preview on until the fire, gas and poison have run their course, with nobody
 * moving. It does the same for a world in which the hero did nothing, and reports the difference.
 */

import { isAlive } from "../../combat";
import { indexOf, pointAt } from "../../grid/point";
import type { Command } from "../model/commands";
import { CLOUDS, type CloudKind } from "../model/effects";
import type { GameEvent } from "../model/events";
import type { Forecast, Hit, LaterHarm, Spread, WarChange } from "../model/foresight";
import { TURN } from "../model/state";
import { isStairs } from "../model/terrain";
import { passTime, passTurn } from "../time";
import { endingNow, viewEnding } from "../war/campaign/ending";
import { settleLevel } from "../war/campaign/occupation";
import { forgeToday, isSameForge } from "../war/campaign/road";
import { hasCondition, isHero } from "../world/creatures";
import { terrainAt } from "../world/tiles";
import type { World } from "../world/world";
import { imagine } from "./imagine";
import { asItStands, standStill, tryTurn, watchHealth, whyRefused } from "./preview";

/** Long enough for a fire to cross all that the hero can see. */
const MOST_TURNS = 30;

/** The first and last turn in which one kind of cloud lies on a tile. */
interface Stay {
  readonly kind: CloudKind;
  readonly index: number;
  readonly first: number;
  readonly last: number;
}

interface Aftermath {
  readonly harm: readonly LaterHarm[];
  readonly stays: ReadonlyMap<string, Stay>;
  readonly war: readonly WarChange[];
}

function isAnythingLingering({ state: { hero, level } }: World): boolean {
  const suffers = [hero, ...level.monsters].some(
    (creature) => hasCondition(creature, "burning") || hasCondition(creature, "poisoned"),
  );
  return isAlive(hero) && (suffers || level.clouds.length > 0);
}

/** What a command can do to a contract, a front, favour, strength or the ending. */
const WAR_CHANGES = [
  "provoked",
  "sideTaken",
  "clashBegan",
  "talksBegan",
  "frontTurned",
  "reserveCame",
  "frontEnded",
  "contractKept",
  "contractBroken",
  "favourChanged",
  "strengthChanged",
  "expelled",
  "followerLeft",
  "factionBroke",
  "feudBegan",
  "warEnded",
  "yielded",
  "captiveLeft",
  "companionLeft",
  "followerFell",
  "wishGranted",
  "forgeTaken",
] as const;

function changesWar(event: GameEvent): boolean {
  return WAR_CHANGES.some((type) => type === event.type);
}

/** Whom or what an event is about, to tell it from another of its type. */
function subjectOf(event: GameEvent): number | string | undefined {
  if ("who" in event) return event.who?.id;
  if ("winner" in event) return event.winner.id;
  return "faction" in event ? event.faction.id : undefined;
}

/** `world` stands at the hero's next turn, which counts as the first. */
function runItsCourse(real: World, world: World): Aftermath {
  const { hero, level } = world.state;
  const creatures = [hero, ...level.monsters].map((each) => ({ each, health: each.health }));
  const firstHurt = new Map<number, Pick<LaterHarm, "means" | "turns" | "isCertain">>();
  const stays = new Map<string, Stay>();
  const war: WarChange[] = [];
  for (let turns = 1; turns <= MOST_TURNS; turns++) {
    for (const event of world.events.splice(0)) {
      if (changesWar(event)) war.push({ event, turns });
      if (turns === 1 || event.type !== "damaged") continue;
      const means = event.means.kind;
      const start = firstHurt.get(event.who.id) ?? { means, turns, isCertain: true };
      const isCertain = start.isCertain && (means === "burning" || means === "poison");
      firstHurt.set(event.who.id, { ...start, isCertain });
    }
    for (const cloud of level.clouds) {
      const index = indexOf(level, cloud);
      const key = `${cloud.kind} ${index}`;
      stays.set(key, {
        kind: cloud.kind,
        index,
        first: stays.get(key)?.first ?? turns,
        last: turns,
      });
    }
    if (!isAnythingLingering(world)) break;

    world.state.turn += 1;
    passTime(world, TURN, standStill);
  }
  const harm = creatures.flatMap(({ each, health }) => {
    const start = firstHurt.get(each.id);
    if (!start || each.health >= health) return [];
    const damage = health - each.health;
    return { who: asItStands(real, each), damage, lethal: !isAlive(each), ...start };
  });
  return { harm, stays, war };
}

/** What would come about if the hero only let as much time pass. */
function withoutAction(real: World, time: number): Aftermath & { readonly hits: readonly Hit[] } {
  const world = imagine(real);
  const hitsSoFar = watchHealth(real, world);
  world.state.turn += 1;
  passTurn(world, Math.max(TURN, time), standStill);
  return { hits: hitsSoFar([]), ...runItsCourse(real, world) };
}

function spreadsOf({ state: { level } }: World, done: Aftermath, anyway: Aftermath): Spread[] {
  const added = [...done.stays]
    .filter(([key, { last }]) => last > (anyway.stays.get(key)?.last ?? 0))
    .map(([, stay]) => stay)
    .filter(({ index }) => level.known[index] !== null);
  return CLOUDS.flatMap((kind) => {
    const stays = added.filter((stay) => stay.kind === kind);
    if (stays.length === 0) return [];
    return {
      kind,
      tiles: stays.filter(({ first }) => first === 1).map(({ index }) => pointAt(level, index)),
      reach: stays.map(({ index }) => pointAt(level, index)),
      turns: Math.max(...stays.map(({ last }) => last)),
    };
  });
}

/** On the stairs, that is the whole settlement of the level. */
function immediateChanges(real: World, world: World, events: readonly GameEvent[]): WarChange[] {
  const told = world.events.length;
  if (isStairs(terrainAt(world, world.state.hero))) settleLevel(world);
  const changes = [...events, ...world.events.slice(told)].filter(changesWar);
  const ending = told === world.events.length ? endingNow(world) : null;
  // Deciding the last battle gives the war its first ending, which is no change to be warned of.
  const before = endingNow(real);
  if (ending && before && ending.id !== before.id)
    changes.push({ type: "endingChanged", ending: viewEnding(world, ending) });
  if (!isSameForge(real, world)) changes.push({ type: "forgeChanged", ...forgeToday(world) });
  world.events.length = told;
  return changes.map((event) => ({ event, turns: 0 }));
}

const NOTHING: ReturnType<typeof withoutAction> = { hits: [], harm: [], stays: new Map(), war: [] };

export function forecast(real: World, command: Command): Forecast {
  const refusal = whyRefused(real, command);
  if (refusal) return { ok: false, refusal };

  const world = imagine(real);
  const { atOnce, time, ...outcome } = tryTurn(real, world, command);
  const immediate = immediateChanges(real, world, world.events.splice(0, atOnce));
  const done = runItsCourse(real, world);
  // Most commands leave nothing to compare, and so need no second world.
  const isPlain = !isAnythingLingering(real) && done.war.length === 0;
  const anyway = isPlain ? NOTHING : withoutAction(real, time);

  const isCaused = ({ who, damage, impact, healing }: Hit): boolean =>
    isHero(who) ||
    impact + healing > 0 ||
    damage !== anyway.hits.find((hit) => hit.who.id === who.id)?.damage;
  const isWorse = ({ who, damage }: LaterHarm): boolean =>
    damage > (anyway.harm.find((harm) => harm.who.id === who.id)?.damage ?? 0);
  const isNew = ({ event, turns }: WarChange): boolean =>
    !anyway.war.some(
      (other) =>
        other.event.type === event.type &&
        subjectOf(other.event) === subjectOf(event) &&
        other.turns <= turns,
    );

  // A twist that is due anyway, and all that it does, is not the command's doing.
  const twist = outcome.events.findIndex(
    (event) => event.type === "frontTurned" && !isNew({ event, turns: 1 }),
  );

  return {
    ...outcome,
    events: twist < atOnce ? outcome.events : outcome.events.slice(0, twist),
    hits: outcome.hits.filter(isCaused),
    later: done.harm.filter(isWorse),
    spreads: spreadsOf(real, done, anyway),
    war: [...immediate, ...done.war.filter(isNew)],
  };
}
