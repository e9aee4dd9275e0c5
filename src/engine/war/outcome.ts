/** How a front ends: who gains, who is paid, and who leaves. */

import { pointOf, stepsBetween } from "../../grid/point";
import { CAMP_STEPS } from "../levels/field";
import { lookUp } from "../model/content";
import type { WarEvent } from "../model/events";
import type { Creature } from "../model/state";
import { NO_DUTY, TRACKING, TURN } from "../model/state";
import type { Fact, Front, Role } from "../model/war";
import { opposite, ROLES } from "../model/war";
import type { FrontKind } from "../model/war-content";
import { interrupt } from "../rules/conditions";
import { wakePursuer } from "../rules/ordeals";
import { named } from "../rules/perception";
import { removeProp } from "../rules/presence";
import { isFollower } from "../world/creatures";
import type { World } from "../world/world";
import { percentOf } from "../world/world";
import { hasWon, reviewContract } from "./contracts";
import { changeFavour, changeStrength, factOf, record, rescue } from "./ledger";
import { forDepth, pay } from "./rewards";
import type { Sign } from "./signs";
import { factionNamed, isCaptain, isNemesis, isSworn } from "./standing";

type Ending = Extract<WarEvent, { type: "frontEnded" }>;

/** Turns that an army has to leave the level. */
const LEAVING_TURNS = 14;
/** How many times the usual experience a win for the underdog gives. */
const UPSET_TIMES = 2;

interface Result {
  readonly kind: FrontKind;
  readonly holder: string;
  readonly attacker: string;
  readonly favourite: Role;
  readonly winner: Role | "both";
  readonly how: Ending["how"];
  readonly side: Role | null;
  readonly didShare: boolean;
}

/** Tells of the result, and moves a point of strength from the loser to the winner. */
function proclaim(world: World, result: Result): void {
  const { kind, how, side, didShare } = result;
  const first = result.winner === "both" ? "holder" : result.winner;
  const [winner, loser] = [result[first], result[opposite(first)]];
  world.events.push({
    type: "frontEnded",
    front: named(kind),
    winner: factionNamed(world, winner),
    loser: factionNamed(world, loser),
    how: result.winner === "both" ? "peace" : how,
    favourite: factionNamed(world, result[result.favourite]),
    backed: side && factionNamed(world, result[side]),
    didShare,
  });
  const isPeace = result.winner === "both";
  const gain = factOf(world, isPeace ? "peace" : "victory", winner, {
    other: loser,
    name: kind.name,
  });
  const loss = factOf(world, isPeace ? "peace" : "defeat", loser, {
    other: winner,
    name: kind.name,
  });
  changeStrength(world, 1, record(world, gain));
  changeStrength(world, isPeace ? 1 : -1, loss);
}

function unattendedWinner({ objective }: FrontKind, favourite: Role): Role | "both" {
  return objective.kind === "talks" ? "both" : favourite;
}

export function settlePassedUp(world: World, sign: Sign): void {
  const winner = unattendedWinner(sign.kind, sign.favourite);
  proclaim(world, { ...sign, winner, how: "passedUp", side: null, didShare: false });
}

function conclude(world: World, front: Front, winner: Role | "both", how: Ending["how"]): boolean {
  const { war, level } = world.state;
  const { armies, favourite, side } = front;
  const didShare = how !== "left" && side !== null && armies[side].work >= armies[side].share;
  front.stage = "after";
  front.talking = false;
  front.winner = winner;
  war.holdings.push({
    depth: level.depth,
    faction: armies[winner === "both" ? "holder" : winner].faction,
  });
  const kind = lookUp(world.content.fronts, front.kind);
  const sides = { holder: armies.holder.faction, attacker: armies.attacker.faction };
  proclaim(world, { kind, ...sides, favourite, winner, how, side, didShare });
  return didShare;
}

/** Strength settles it. */
export function abandonFront(world: World, front: Front): void {
  const kind = lookUp(world.content.fronts, front.kind);
  const hasFailed = front.stage === "clash" && !front.talking;
  conclude(
    world,
    front,
    hasFailed ? front.favourite : unattendedWinner(kind, front.favourite),
    "left",
  );
}

function serviceDone(front: Front, side: Role): Fact["kind"] {
  if (!hasWon(front, side)) return "lost";
  if (front.winner === "both") return "keptPeace";
  return side === front.favourite ? "won" : "carried";
}

/** A share of the work earns favour even in defeat, but only the winners have a prize to give. */
function reward(world: World, front: Front, side: Role): void {
  const { fronts, prizes, tuning } = world.content;
  const { faction } = front.armies[side];
  const kind = lookUp(fronts, front.kind);
  const other = front.armies[opposite(side)].faction;
  const fact = factOf(world, serviceDone(front, side), faction, { other, name: kind.name });
  changeFavour(world, 1, record(world, fact));
  const experience = forDepth(world, tuning.war.experience.prize);
  if (!hasWon(front, side)) {
    pay(world, "defeat", { gold: 0, experience: percentOf(experience, 50), picks: [] });
    return;
  }
  if (kind.objective.kind === "rite" && side === "attacker") rescue(world, faction);
  const gold = forDepth(world, tuning.war.gold.prize);
  const times = side === front.favourite ? 1 : UPSET_TIMES;
  pay(world, "prize", {
    gold,
    experience: times * experience,
    picks: [lookUp(prizes, front.prize).options],
  });
}

/** The beaten run, and the victors march off with both chests. The hero's allies stay, and so does a nemesis. */
function disband(world: World, front: Front): void {
  const { level, clock } = world.state;
  for (const role of ROLES) {
    const { faction, group, camp } = front.armies[role];
    const isBeaten = front.winner === opposite(role);
    const isPosted = ({ duty, birthFaction }: Creature): boolean =>
      birthFaction === faction &&
      duty.kind === "holding" &&
      stepsBetween(duty.post, camp) <= CAMP_STEPS;
    for (const monster of level.monsters.filter((each) => each.group === group || isPosted(each))) {
      if (isFollower(monster)) continue;
      if (isNemesis(world, monster)) {
        monster.duty = TRACKING;
        continue;
      }
      const stays =
        !isBeaten &&
        isSworn(world, faction) &&
        !isCaptain(world, monster) &&
        monster.id !== front.objective;
      const fights = !isBeaten && monster.id !== front.objective;
      monster.duty = stays
        ? { kind: "holding", post: pointOf(monster) }
        : { kind: "leaving", to: camp, by: clock + LEAVING_TURNS * TURN, fights };
      if (isBeaten) interrupt(world, monster);
    }
    const { banner, warChest } = world.content.roles;
    const struck = level.props.filter(
      ({ kind, patron }) =>
        patron === faction && (kind === warChest || (isBeaten && kind === banner)),
    );
    for (const prop of struck) {
      // The news tells of it, so it is not remembered where it stood.
      prop.seen = false;
      removeProp(world, prop);
    }
  }
  for (const monster of level.monsters)
    if (monster.group === front.wildGroup && !isFollower(monster)) monster.duty = NO_DUTY;
}

export function endFront(
  world: World,
  front: Front,
  winner: Role | "both",
  how: Ending["how"],
): void {
  if (conclude(world, front, winner, how) && front.side) reward(world, front, front.side);
  reviewContract(world, front);
  disband(world, front);
  wakePursuer(world);
}
