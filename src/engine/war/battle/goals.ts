/**
 * `progress` is the one measure of a goal. The rules end fronts and contracts by it, orders and
 * entrances wait on it, and the front's line, its card, the forecast and the bots all read it.
 */

import type { Point } from "../../../grid/point";
import { pointOf, stepsBetween, tilesBetween } from "../../../grid/point";
import type { Goal, Name, Progress } from "../../model/goals";
import { CLASH_TURNS } from "../../model/goals";
import type { Creature, Prop } from "../../model/state";
import type { Battle, Front, Party, Role } from "../../model/war";
import { opposite } from "../../model/war";
import { hasCondition, isBoss, isCreature, isFollower, isRoused } from "../../world/creatures";
import type { World } from "../../world/world";
import { HERO_PARTY, partyNamed, roleOfParty, sideOfParty, thingsWith } from "./parties";

/** A full share of the work, in the unit of `front.work`. */
export const SHARE = 1000;

/** The place in an army of the fighter that a contract marks: never its captain. */
export const MARK = 2;

function enemyOf(world: World, party: Party): Party | undefined {
  const side = sideOfParty(world, party);
  return side ? partyNamed(world, opposite(side)) : undefined;
}

function partyCalled(world: World, party: Party, name: Name): Party | undefined {
  return name === "them" ? enemyOf(world, party) : partyNamed(world, name);
}

/** The ids that a name stands for, as `party` sees things. They may be dead by now. */
export function idsOf(world: World, party: Party, name: Name): number[] {
  const theirs = (): number[] => enemyOf(world, party)?.members ?? [];
  switch (name) {
    case "us":
      return party.members;
    case "them":
      return theirs();
    case "ourCaptain":
      return party.members.slice(0, 1);
    case "theirCaptain":
      return theirs().slice(0, 1);
    case "theirMark":
      return theirs().slice(MARK, MARK + 1);
    case "theirChest":
    case "theirPrisoner": {
      const role = roleOfParty(enemyOf(world, party));
      const camp = role && world.state.battle.front?.camps[role];
      const id = name === "theirChest" ? camp?.chest : camp?.prisoner;
      return id ? [id] : [];
    }
    case "boss":
      return world.state.level.monsters.filter((each) => isBoss(world, each)).map(({ id }) => id);
    default:
      return partyNamed(world, name)?.members ?? [];
  }
}

/** Whoever is charmed has left their party for as long as that lasts. */
export function thingsNamed(world: World, party: Party, name: Name): (Creature | Prop)[] {
  if (name === "hero") return [world.state.hero];
  return thingsWith(world, idsOf(world, party, name)).filter(
    (thing) => !isCreature(thing) || !hasCondition(thing, "charmed"),
  );
}

export function placeNamed(world: World, party: Party, name: Name): Point | null {
  const side = sideOfParty(world, party) ?? "holder";
  const absolute = name.replace(/^our/, side).replace(/^their/, opposite(side));
  const place = world.state.battle.front?.places[absolute] ?? thingsNamed(world, party, name)[0];
  return place ? pointOf(place) : null;
}

/** Those who can hold ground. The hidden and the stunned hold none. */
function bodiesNamed(world: World, party: Party, name: Name): (Creature | Prop)[] {
  const { hero, level, battle } = world.state;
  const helpers = battle.front?.side === name ? [hero, ...level.monsters.filter(isFollower)] : [];
  return [...thingsNamed(world, party, name), ...helpers].filter(
    (body) => !isCreature(body) || !(hasCondition(body, "hidden") || hasCondition(body, "stunned")),
  );
}

export function healthOf(things: readonly (Creature | Prop)[]): number {
  return things.reduce((sum, { health }) => sum + health, 0);
}

function harmBy({ state }: World, group: number, ids: readonly number[]): Battle["harm"] {
  return state.battle.harm.filter(({ by, to }) => by === group && ids.includes(to));
}

function damageBy(world: World, party: Party | undefined, ids: readonly number[]): number {
  if (!party) return 0;
  const helps = world.state.battle.front?.side === party.name;
  const harm = [
    ...harmBy(world, party.group, ids),
    ...(helps ? harmBy(world, HERO_PARTY, ids) : []),
  ];
  return harm.reduce((sum, { amount }) => sum + amount, 0);
}

/** Talks that hold are the holders' aim. */
export function hasWon({ winner }: Front, role: Role): boolean {
  return winner === role || (winner === "both" && role === "holder");
}

function stateOf(isMet: boolean, isOutOfReach = false): Progress["state"] {
  if (isMet) return "met";
  return isOutOfReach ? "failed" : "open";
}

const NOTHING = { figure: null, targets: [], place: null };

type About = Extract<Goal, { who: Name }>;

function measureThings(world: World, party: Party, goal: About): Progress {
  const ids = idsOf(world, party, goal.who);
  const left = thingsNamed(world, party, goal.who);
  const aim = { ...NOTHING, targets: left.map(({ id }) => id) };
  switch (goal.kind) {
    case "gone": {
      // The health of what is fought over is common knowledge, but that of a fighter is not.
      const members = partyNamed(world, goal.who)?.members;
      const isAwaited = members?.length === 0;
      const figure =
        members && !isAwaited ? ({ unit: "health", value: healthOf(left) } as const) : null;
      return { ...aim, state: stateOf(left.length === 0 && !isAwaited), figure };
    }
    case "routed": {
      const { size = 0, reserve = 0 } = partyCalled(world, party, goal.who) ?? {};
      const value = Math.max(0, left.length + reserve - Math.floor(size / 3));
      return { ...NOTHING, state: stateOf(value === 0), figure: { unit: "toRout", value } };
    }
    case "roused":
      return { ...NOTHING, state: stateOf(left.filter(isCreature).some(isRoused)) };
    case "wounded":
      return {
        ...aim,
        state: stateOf(harmBy(world, HERO_PARTY, ids).length > 0, left.length === 0),
      };
    case "killed": {
      const value = harmBy(world, HERO_PARTY, ids).filter(({ slain }) => slain).length;
      const toCome = partyCalled(world, party, goal.who)?.reserve ?? 0;
      const most = value + thingsWith(world, ids).length + toCome;
      const state = stateOf(value >= goal.count, most < goal.count);
      return {
        ...aim,
        state,
        figure: goal.count > 1 ? { unit: "kills", value, of: goal.count } : null,
      };
    }
    case "outdamaged": {
      const value = damageBy(world, party, ids) - damageBy(world, enemyOf(world, party), ids);
      const figure = ids.length > 0 ? ({ unit: "lead", value } as const) : null;
      return { ...aim, state: stateOf(value >= 0), figure };
    }
    case "near": {
      const place = placeNamed(world, party, goal.to);
      if (!place) return { ...NOTHING, state: "failed" };
      const stepsLeft = (body: Point): number =>
        Math.max(0, stepsBetween(body, place) - goal.steps);

      const [nearest] = bodiesNamed(world, party, goal.who)
        .map(stepsLeft)
        .sort((a, b) => a - b);
      const figure = nearest === undefined ? null : ({ unit: "steps", value: nearest } as const);
      return { ...NOTHING, state: stateOf(nearest === 0), figure, place };
    }
    case "outnumbers": {
      const place = placeNamed(world, party, goal.at);
      const count = (role: Role): number =>
        bodiesNamed(world, party, role).filter(
          (body) => place && tilesBetween(body, place) <= goal.tiles,
        ).length;
      const value = count(goal.who) - count(opposite(goal.who));
      return { ...NOTHING, state: stateOf(value > 0), figure: { unit: "lead", value }, place };
    }
  }
}

/** The first part that has a figure, or a place, gives the whole its own. */
function combine(parts: readonly Progress[], state: Progress["state"]): Progress {
  return {
    state,
    figure: parts.find(({ figure }) => figure)?.figure ?? null,
    place: parts.find(({ place }) => place)?.place ?? null,
    targets: parts.flatMap(({ targets }) => targets),
  };
}

/** How far `party` has got with a goal. A contract is measured for the army that offered it. */
export function progress(world: World, party: Party, goal: Goal): Progress {
  const { front } = world.state.battle;
  const side = sideOfParty(world, party);
  const plain = (isMet: boolean): Progress => ({ ...NOTHING, state: stateOf(isMet) });
  switch (goal.kind) {
    case "all":
    case "any": {
      const parts = goal.goals.map((part) => progress(world, party, part));
      const met = parts.filter(({ state }) => state === "met").length;
      const failed = parts.filter(({ state }) => state === "failed").length;
      const needed = goal.kind === "all" ? parts.length : 1;
      // Of several ways to a goal, the one with the best lead is the one to show.
      const lead = ({ figure }: Progress): number =>
        goal.kind === "any" && figure?.unit === "lead" ? figure.value : 0;
      return combine(
        parts.toSorted((a, b) => lead(b) - lead(a)),
        stateOf(met >= needed, parts.length - failed < needed),
      );
    }
    case "not": {
      const { state, figure } = progress(world, party, goal.goal);
      return { ...NOTHING, figure, state: state === "met" ? "failed" : "met" };
    }
    case "forTurns": {
      const figure = { unit: "points", value: party.points, of: goal.turns } as const;
      return {
        ...progress(world, party, goal.goal),
        figure,
        state: stateOf(party.points >= goal.turns),
      };
    }
    case "turnsPass": {
      const passed =
        front?.stage === "clash" || front?.stage === "after" ? CLASH_TURNS - front.turnsLeft : 0;
      const value = Math.max(0, goal.turns - passed);
      return { ...plain(value === 0), figure: { unit: "turns", value } };
    }
    case "backs":
      return plain(front?.side === goal.side);
    case "share":
      return plain(front?.side === side && front.work >= SHARE);
    case "won":
      return plain(front !== null && side !== null && hasWon(front, side));
    case "over":
      return plain(front?.stage === "after");
    default:
      return measureThings(world, party, goal);
  }
}

export function isMet(world: World, party: Party, goal: Goal | undefined): boolean {
  return goal !== undefined && progress(world, party, goal).state === "met";
}

/** Whether this turn counts towards the `forTurns` in a goal. */
export function scores(world: World, party: Party, goal: Goal): boolean {
  if ("goals" in goal) return goal.goals.some((part) => scores(world, party, part));
  return goal.kind === "forTurns" && isMet(world, party, goal.goal);
}
