/**
 * Weighs the wounds, cures and deaths that the rules have queued. Pay goes to the party whose choice
 * it was. A victim turns on whoever seemed to do it, and favour is lost only when both are the hero.
 */

import type { PropKind } from "../../model/content";
import { lookUp } from "../../model/content";
import type { Creature } from "../../model/state";
import { HERO_ID } from "../../model/state";
import type { Fact, Front, Party, Role } from "../../model/war";
import { opposite, ROLES } from "../../model/war";
import { areRivals, sideOf } from "../../rules/allegiance";
import { describe, heroSees, report } from "../../rules/perception";
import { forDepth } from "../../rules/scaling";
import {
  creatureById,
  hasCondition,
  isBoss,
  isCompelled,
  isCreature,
  isFollower,
  isHero,
  nameOf,
} from "../../world/creatures";
import type { Deed, World } from "../../world/world";
import { percentOf } from "../../world/world";
import { payOnce, record } from "../campaign/ledger";
import { buryCaptain, removeBeatenCaptains } from "./captains";
import { addWork, startClash, takeSide, whyNotBack } from "./clash";
import { closeContract } from "./contracts";
import { SHARE } from "./goals";
import { isPassive } from "./orders";
import { judgeFront } from "./outcome";
import {
  army,
  armyOf,
  countOnce,
  factionOf,
  groupOf,
  HERO_PARTY,
  isCaptain,
  isVisitor,
  kindOfParty,
  openFront,
  partyOf,
  roleOf,
  setStance,
  sideOfParty,
  sidesOf,
  stanceBetween,
} from "./parties";
import { pay } from "./rewards";

/** The percentage of a party's health that is a share of the work, unless its kind says otherwise. */
const USUAL_SHARE = 35;

export function provoke(world: World, victim: Creature): void {
  if (sideOf(world, victim) === "neutral")
    report(world, victim, (who) => ({ type: "provoked", who }));
  if (sideOf(world, victim) !== "ally") setStance(world, HERO_PARTY, victim.group, "war");
}

/** It costs favour once on a level, if the hero is not hidden and one of the faction is there to see. */
export function offend(world: World, kind: Fact["kind"], faction: string): void {
  const { level, hero } = world.state;
  const isWitness = (monster: Creature): boolean =>
    monster.birthFaction === faction &&
    !isFollower(monster) &&
    monster.mind.kind !== "asleep" &&
    !isCompelled(monster) &&
    heroSees(world, monster);
  const isSeen = !hasCondition(hero, "hidden") && level.monsters.some(isWitness);
  if (isSeen && countOnce(world, kind, faction)) record(world, kind, faction);
}

/** Those whom the hero fights for without an oath forgive a stray wound, but no aimed blow and no death. */
function blameHero(world: World, victim: Creature, { kind }: Deed): void {
  const front = openFront(world);
  const faction = factionOf(world, victim);
  const side = sideOf(world, victim);
  const isEmployer =
    front?.side !== null && roleOf(world, faction) === front?.side && front !== null;
  const isUnforgivable = kind === "kill" || victim.id === world.state.sheet.target;
  if (!faction) return;

  if (!isEmployer || isUnforgivable) provoke(world, victim);
  if (isEmployer && isUnforgivable && side !== "ally") {
    closeContract(world, "contractBroken");
    front.side = null;
    front.work = 0;
    setStance(world, HERO_PARTY, army(world, roleOf(world, faction) ?? "holder").group, "war");
  }
  // Fighting an army costs one point, however many of it fall.
  const isBattle = side === "foe" && armyOf(world, victim) !== null;
  if (kind === "kill" && !isBattle) offend(world, "killing", faction);
  else if (side === "neutral" || isBattle) offend(world, "assault", faction);
}

/** Damage from one group to another starts a feud. The first that the hero arranges on a level pays. */
function startFeud(world: World, attacker: Creature, victim: Creature, isArranged: boolean): void {
  const [one, other] = [groupOf(attacker), groupOf(victim)];
  const isExempt = (each: Creature): boolean =>
    groupOf(each) === HERO_PARTY ||
    sideOf(world, each) === "ally" ||
    isBoss(world, each) ||
    isPassive(world, each);
  if (
    one === other ||
    [attacker, victim].some(isExempt) ||
    attacker.birthFaction === victim.birthFaction
  )
    return;
  if (stanceBetween(world, one, other) || areRivals(world, attacker, victim)) return;

  setStance(world, one, other, "war");
  if (!heroSees(world, victim)) return;
  world.events.push({
    type: "feudBegan",
    who: describe(world, attacker),
    against: describe(world, victim),
  });
  if (!isArranged || !payOnce(world, "feud", null)) return;
  record(world, "feud", factionOf(world, victim), { name: nameOf(world, attacker) });
  const experience = forDepth(world, world.content.tuning.war.experience.feud);
  pay(world, "feud", { gold: 0, experience });
}

export function noteHarm(
  world: World,
  by: number,
  to: number,
  amount: number,
  slain: boolean,
): void {
  const { battle } = world.state;
  const earlier = battle.harm.find((harm) => harm.by === by && harm.to === to);
  const others = battle.harm.filter((harm) => harm !== earlier);
  battle.harm = [...others, { by, to, amount: amount + (earlier?.amount ?? 0), slain }];
}

function workOn(world: World, party: Party, amount: number): number {
  const kind = kindOfParty(world, party);
  const percent = kind ? (kind.share ?? USUAL_SHARE) : world.content.tuning.war.share;
  return Math.ceil((amount * SHARE) / Math.max(1, percentOf(party.health, percent)));
}

/** The hero's first blow at one side starts the clash, and takes the other side if it will have them. */
function joinIn(world: World, front: Front, side: Role | null): void {
  const mayBack =
    side && front.side === null && !whyNotBack(world, army(world, opposite(side)).faction);
  if (side === null || side !== front.side) startClash(world, front);
  if (mayBack) takeSide(world, front, opposite(side));
}

/** Whether the side is under orders to attack a party that is on neither side, as a hunted beast is. */
function isWanted(world: World, front: Front, side: Role, { name }: Party): boolean {
  return sidesOf(world, front)[side].orders.some(
    ({ kind, target }) => kind === "attack" && target === name,
  );
}

function credit(world: World, { kind, target, amount, culprit }: Deed): void {
  const front = openFront(world);
  const party = partyOf(world, target);
  const isOfFront = party
    ? !isVisitor(world, party)
    : ROLES.some((role) => front?.camps[role].prisoner === target.id);
  if (!front || !culprit || !isOfFront) return;
  if (kind !== "cure") noteHarm(world, culprit.party, target.id, amount, kind === "kill");
  if (!party || culprit.party !== HERO_PARTY) return;
  const side = sideOfParty(world, party);

  if (kind === "harm" && culprit.id === HERO_ID) joinIn(world, front, side);
  if (front.stage !== "clash" || front.side === null) return;
  const helps =
    kind === "cure"
      ? side === front.side
      : side === opposite(front.side) ||
        kindOfParty(world, party)?.isGreatFoe ||
        isWanted(world, front, front.side, party);
  if (helps) addWork(world, front, workOn(world, party, amount));
}

function mourn(world: World, victim: Creature, isHerosWork: boolean): void {
  const name = nameOf(world, victim);
  if (isBoss(world, victim)) record(world, isHerosWork ? "bossSlain" : "bossFell", null, { name });
  else if (isCaptain(world, victim))
    buryCaptain(world, victim.birthFaction ?? "", name, isHerosWork);
  else if (isFollower(victim) && victim.name !== null)
    record(world, "followerFell", factionOf(world, victim), { name });
}

export function holdsCaptive({ remains }: PropKind): boolean {
  return remains.some((effect) => effect.kind === "recruit");
}

function weigh(world: World, deed: Deed): void {
  const { kind, target, culprit } = deed;
  const isHerosChoice = culprit?.id === HERO_ID;
  // What the hero did for one side is neither work nor an offence once they have left it.
  const isStale =
    isHerosChoice && culprit.side !== null && culprit.side !== world.state.battle.front?.side;
  const blamed = creatureById(world, deed.blamed);

  if (!isCreature(target)) {
    const freesCaptive =
      kind === "kill" && isHerosChoice && holdsCaptive(lookUp(world.content.props, target.kind));
    if (freesCaptive && target.patron && payOnce(world, "rescue", target.patron))
      record(world, "rescue", target.patron);
  } else if (kind !== "cure" && blamed && !isStale && groupOf(target) !== HERO_PARTY) {
    if (isHero(blamed) && isHerosChoice) blameHero(world, target, deed);
    else if (kind === "harm") startFeud(world, blamed, target, isHerosChoice);
  }
  if (!isStale) credit(world, deed);
  if (kind === "kill" && isCreature(target)) mourn(world, target, isHerosChoice);
}

export function weighDeeds(world: World): void {
  const deeds = world.deeds.splice(0);
  for (const deed of deeds) if (world.state.phase !== "dead") weigh(world, deed);
  if (world.state.phase !== "dead") removeBeatenCaptains(world);
  judgeFront(world);
}
