/** Weighs the wounds, cures and deaths that the rules have queued. */

import { areAllies } from "../../combat";
import type { PropKind } from "../model/content";
import { lookUp } from "../model/content";
import type { Creature } from "../model/state";
import type { Front, Role } from "../model/war";
import { opposite } from "../model/war";
import { areRivals, sideOf } from "../rules/allegiance";
import { describe, heroSees, report } from "../rules/perception";
import {
  creatureById,
  hasCondition,
  isBoss,
  isCreature,
  isFollower,
  isHero,
  nameOf,
} from "../world/creatures";
import type { Deed, World } from "../world/world";
import { buryCaptain } from "./captains";
import { breakContract, noteForContract } from "./contracts";
import { factOf, payOnce, record, rescue, startFeud } from "./ledger";
import { standToArms } from "./ranks";
import { forDepth, pay } from "./rewards";
import { addWork, startClash, takeSide, whyNotBack, wreckTalks } from "./sides";
import {
  areFeuding,
  armyOf,
  HERO_PARTY,
  isCaptain,
  openFront,
  partyOf,
  standingOf,
} from "./standing";
import { offend } from "./witnesses";

/** Who is behind a deed, as the war sees it. */
interface Doer {
  readonly creature: Creature | undefined;
  /** The hero or a follower, who is blamed and credited. */
  readonly isParty: boolean;
  /** The army that it fights for, if it is in its right mind. */
  readonly army: Role | null;
  /** Whether it counts as the hero's work: the party's, or that of anything the hero could have set on. */
  readonly isWork: boolean;
}

function doerOf(world: World, culprit: number | null): Doer {
  const creature = creatureById(world, culprit);
  const isParty = creature !== undefined && partyOf(creature) === HERO_PARTY;
  const isOwnMaster = creature !== undefined && !isParty && !hasCondition(creature, "maddened");
  const army = isOwnMaster ? armyOf(world, creature) : null;
  const front = world.state.war.here.front;
  const isOutsider = creature !== undefined && army === null && creature.group !== front?.wildGroup;
  const isComrade =
    isOwnMaster &&
    standingOf(world, creature.birthFaction) !== undefined &&
    !isInFeud(world, creature);
  return { creature, isParty, army, isWork: isParty || (isOutsider && !isComrade) };
}

function isInFeud({ state }: World, { group }: Creature): boolean {
  return state.war.here.feuds.some((pair) => pair.includes(group) && !pair.includes(HERO_PARTY));
}

/** A first blow in the clash takes a side. A stray one at the hero's own side is no work for the other. */
function credit(world: World, front: Front, doer: Doer, role: Role, amount: number): void {
  if (!doer.isWork || (doer.isParty && front.side === opposite(role))) return;
  const isUndecided = doer.isParty && front.side === null && front.stage === "clash";
  if (isUndecided && !whyNotBack(world, front.armies[role].faction)) takeSide(world, front, role);
  addWork(world, front, role, amount);
}

function harmObjective(world: World, front: Front, doer: Doer, { target, amount }: Deed): void {
  const { kind } = lookUp(world.content.fronts, front.kind).objective;
  if (doer.isParty) startClash(world, front);
  if (kind === "hunt") {
    const hunter = doer.isParty ? front.side : doer.army;
    if (hunter) front.armies[hunter].points += amount;
    if (hunter && doer.isParty) addWork(world, front, hunter, amount);
  } else if (kind !== "ground") {
    // However frail the objective is, half of it is a share.
    const least = Math.ceil((2 * amount * front.armies.attacker.share) / target.maxHealth);
    credit(world, front, doer, "attacker", Math.max(amount, least));
  }
}

function harmFighter(
  world: World,
  front: Front,
  doer: Doer,
  victim: Creature,
  amount: number,
): void {
  const role = armyOf(world, victim);
  if (victim.group === front.wildGroup) credit(world, front, doer, "holder", amount);
  if (role === null || !doer.isWork) return;
  credit(world, front, doer, opposite(role), amount);
  if (front.stage === "before" && doer.isParty && role !== front.side)
    standToArms(world, front.armies[role]);
  wreckTalks(world, front);
}

function isEmployer(world: World, victim: Creature): boolean {
  const side = openFront(world)?.side;
  return Boolean(side) && armyOf(world, victim) === side;
}

export function provoke(world: World, victim: Creature): void {
  if (sideOf(world, victim) !== "neutral") return;
  report(world, victim, (who) => ({ type: "provoked", who }));
  startFeud(world, HERO_PARTY, victim.group);
}

/** Without an oath, those whom the hero fights for forgive a stray wound, but no aimed blow and no death. */
function turnOnEmployer(world: World, victim: Creature): void {
  const front = openFront(world);
  if (!front || !isEmployer(world, victim) || sideOf(world, victim) === "ally") return;
  provoke(world, victim);
  breakContract(world, front, "failed");
  front.side = null;
}

function weighAssault(world: World, victim: Creature): void {
  const side = sideOf(world, victim);
  const isBattle = openFront(world)?.stage === "clash" && armyOf(world, victim) !== null;
  if (!isEmployer(world, victim)) provoke(world, victim);
  else if (victim.id === world.state.sheet.target) turnOnEmployer(world, victim);
  const faction = standingOf(world, victim.birthFaction)?.id;
  if (faction && (side === "neutral" || (side === "foe" && isBattle))) {
    offend(world, factOf(world, "assault", faction), victim);
  }
}

/** Damage from one group to another starts a feud, whoever arranged it. */
function weighBlame(world: World, attacker: Creature, victim: Creature): void {
  const [one, other] = [partyOf(attacker), partyOf(victim)];
  if (one === other || other === HERO_PARTY || areAllies(attacker, victim)) return;
  const front = world.state.war.here.front;
  const isOfFront = (each: Creature): boolean =>
    armyOf(world, each) !== null || each.group === front?.wildGroup;
  const isOldQuarrel =
    areRivals(world, attacker, victim) || (isOfFront(attacker) && isOfFront(victim));
  const isHeros = [attacker, victim].some(
    (each) => sideOf(world, each) === "ally" || isBoss(world, each),
  );
  if (isOldQuarrel || isHeros || areFeuding(world, one, other)) return;
  startFeud(world, one, other);
  if (!heroSees(world, victim)) return;
  world.events.push({
    type: "feudBegan",
    who: describe(world, attacker),
    against: describe(world, victim),
  });
  const [member, stranger] = standingOf(world, victim.birthFaction)
    ? [victim, attacker]
    : [attacker, victim];
  if (world.state.war.here.stormed || !payOnce(world, "feud", null)) return;
  record(
    world,
    factOf(world, "feud", standingOf(world, member.birthFaction)?.id ?? null, {
      name: nameOf(world, stranger),
    }),
  );
  pay(world, "feud", {
    gold: 0,
    experience: forDepth(world, world.content.tuning.war.experience.feud),
    picks: [],
  });
}

function weighHarm(world: World, doer: Doer, deed: Deed): void {
  const { target, amount } = deed;
  const front = openFront(world);
  if (isCreature(target) && !isHero(target) && doer.isParty && !isFollower(target)) {
    weighAssault(world, target);
    noteForContract(world, "harm", target);
  } else if (isCreature(target) && doer.creature && !doer.isParty) {
    weighBlame(world, doer.creature, target);
  }
  if (!front) return;
  if (target.id === front.objective) harmObjective(world, front, doer, deed);
  else if (isCreature(target)) harmFighter(world, front, doer, target, amount);
}

function weighKill(world: World, doer: Doer, victim: Creature): void {
  const faction = standingOf(world, victim.birthFaction)?.id ?? null;
  const name = nameOf(world, victim);
  if (isBoss(world, victim)) record(world, factOf(world, "bossSlain", null, { name }));
  if (isFollower(victim)) {
    if (victim.name !== null && !isCaptain(world, victim))
      record(world, factOf(world, "followerFell", faction, { name }));
  } else if (doer.isParty && faction) {
    turnOnEmployer(world, victim);
    offend(world, factOf(world, "killing", faction), victim);
  }
  // The maddened are killed by their own friends, at the hero's wish.
  if (doer.isWork || hasCondition(victim, "maddened")) noteForContract(world, "kill", victim);
  if (isCaptain(world, victim)) buryCaptain(world, victim, doer.isParty);
}

function weigh(world: World, deed: Deed): void {
  const doer = doerOf(world, deed.culprit);
  const { kind, target } = deed;
  if (kind === "harm") {
    weighHarm(world, doer, deed);
  } else if (kind === "cure") {
    const front = openFront(world);
    const role = isCreature(target) ? armyOf(world, target) : null;
    if (front?.stage === "clash" && role && doer.isParty) addWork(world, front, role, deed.amount);
  } else if (isCreature(target)) {
    weighKill(world, doer, target);
  } else if (
    doer.isParty &&
    target.patron !== null &&
    holdsCaptive(lookUp(world.content.props, target.kind))
  ) {
    rescue(world, target.patron);
  }
}

export function holdsCaptive({ remains }: PropKind): boolean {
  return remains.some((effect) => effect.kind === "recruit");
}

export function weighDeeds(world: World): void {
  for (const deed of world.deeds.splice(0)) if (world.state.phase !== "dead") weigh(world, deed);
}
