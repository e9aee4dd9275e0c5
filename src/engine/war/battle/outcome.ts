/** How a front ends: who has won, who is paid, and who leaves. */

import { pointOf } from "../../../grid/point";
import { bringCompanion } from "../../effects/summons";
import { companionsOf, loseCompanion, raiseCompanion } from "../../hero/companions";
import { offerPick } from "../../hero/picks";
import { lookUp } from "../../model/content";
import type { WarEvent } from "../../model/events";
import type { Prop } from "../../model/state";
import { GUARDING, LAST_DEPTH, TRACKING } from "../../model/state";
import type { Fact, Front, Party, Role } from "../../model/war";
import { opposite, ROLES } from "../../model/war";
import type { FrontKind, Sides } from "../../model/war-content";
import { interrupt } from "../../rules/conditions";
import { wakePursuer } from "../../rules/ordeals";
import { named, report } from "../../rules/perception";
import { removeMonster, removeProp } from "../../rules/presence";
import { forDepth } from "../../rules/scaling";
import { isBoss, isFollower } from "../../world/creatures";
import type { World } from "../../world/world";
import { percentOf } from "../../world/world";
import type { Details } from "../campaign/ledger";
import { record } from "../campaign/ledger";
import { stakesAt } from "../campaign/road";
import { factionNamed, historyOf, isBroken, openCampaign } from "../campaign/standing";
import { isHunter } from "./captains";
import { sendReserve } from "./changes";
import { makePeace, twistIfDue } from "./clash";
import { closeContract, reviewContracts } from "./contracts";
import { hasWon, healthOf, isMet, SHARE } from "./goals";
import { isPassive } from "./orders";
import {
  army,
  fightersOf,
  HERO_PARTY,
  isVisitor,
  openFront,
  partyOf,
  setStance,
  sidesOf,
} from "./parties";
import { pay } from "./rewards";

type How = Extract<WarEvent, { type: "frontEnded" }>["how"];

/** How many times the usual a win gives: in gold for the favourite, and in experience for the underdog. */
const BOUNTY = 2;
const SECOND_COMPANION = 4;

export interface Result extends Readonly<Record<Role, string>> {
  readonly kind: FrontKind;
  readonly favourite: Role;
  readonly winner: Role | "both";
  readonly how: How;
  readonly side: Role | null;
  readonly didShare: boolean;
  /** False for a win on time or by default, of which the front's own tale would be untrue. */
  readonly isGoalMet: boolean;
  readonly depth: number;
}

/** Tells of a front's result, and reports it to the campaign. */
export function proclaim(world: World, result: Result): void {
  const { kind, how, side, didShare } = result;
  const isPeace = result.winner === "both";
  const first = result.winner === "both" ? "holder" : result.winner;
  const [winner, loser] = [result[first], result[opposite(first)]];
  world.events.push({
    type: "frontEnded",
    front: named(kind),
    winner: factionNamed(world, winner),
    loser: factionNamed(world, loser),
    how,
    isPeace,
    favourite: factionNamed(world, result[result.favourite]),
    backed: side && factionNamed(world, result[side]),
    didShare,
  });
  const stakes = kind.heldBy ? 0 : stakesAt(result.depth);
  const at = (role: Role, other: string): Details => ({
    other,
    depth: result.depth,
    name: kind.name,
    front: result.isGoalMet ? { kind: kind.id, role } : null,
  });
  record(world, isPeace ? "peace" : "victory", winner, at(first, loser), stakes);
  record(world, isPeace ? "peace" : "defeat", loser, at(opposite(first), winner), stakes);
  const holding = { depth: result.depth, faction: winner, front: kind.holding ? kind.id : null };
  openCampaign(world)?.holdings.push(holding);
}

/** With the hero away, talks hold and a battle goes to its favourite. */
export function unattendedWinner({ isTruce }: Sides, favourite: Role): Role | "both" {
  return isTruce ? "both" : favourite;
}

function isGoalMet(world: World, front: Front, role: Role): boolean {
  return isMet(world, army(world, role), sidesOf(world, front)[role].goal);
}

function conclude(world: World, front: Front, winner: Role | "both", how: How): void {
  const { favourite, side } = front;
  front.stage = "after";
  front.winner = winner;
  proclaim(world, {
    kind: lookUp(world.content.fronts, front.kind),
    holder: army(world, "holder").faction,
    attacker: army(world, "attacker").faction,
    favourite,
    winner,
    how,
    side,
    depth: world.state.level.depth,
    didShare: how !== "left" && front.work >= SHARE,
    isGoalMet: how === "left" || winner === "both" || isGoalMet(world, front, winner),
  });
}

export function abandonFront(world: World, front: Front): void {
  closeContract(world, "deserted");
  conclude(world, front, unattendedWinner(sidesOf(world, front), front.favourite), "left");
}

function serviceDone(front: Front, side: Role): Fact["kind"] {
  if (!hasWon(front, side)) return "lost";
  if (front.winner === "both") return "keptPeace";
  return side === front.favourite ? "won" : "carried";
}

/** A share of the work earns favour even in defeat, but only the winners have a prize to give. */
function reward(world: World, front: Front, side: Role): void {
  const { fronts, tuning } = world.content;
  const { name } = lookUp(fronts, front.kind);
  const other = army(world, opposite(side)).faction;
  record(world, serviceDone(front, side), army(world, side).faction, {
    other,
    name,
    front: isGoalMet(world, front, side) ? { kind: front.kind, role: side } : null,
  });

  const experience = forDepth(world, tuning.war.experience.prize);
  if (!hasWon(front, side)) {
    pay(world, "defeat", { gold: 0, experience: percentOf(experience, 50) });
    return;
  }
  pay(world, "prize", {
    gold: (side === front.favourite ? BOUNTY : 1) * forDepth(world, tuning.war.gold.prize),
    experience: (side === front.favourite ? 1 : BOUNTY) * experience,
  });
}

/** A battle has one reward: an option of the prize for a share in winning it, and another for a contract kept. */
function offerPrize(world: World, front: Front): void {
  const { side, camps, work } = front;
  const contract = side && camps[side].contract;
  const isEarned = side !== null && work >= SHARE && hasWon(front, side);
  const picks = Number(isEarned) + (contract?.state === "kept" ? contract.picks : 0);
  if (picks === 0 || !world.state.campaign) return;
  world.events.push({ type: "pickFound", from: "prize" });
  offerPick(
    world,
    "prize",
    lookUp(world.content.prizes, front.prize).options,
    historyOf(world).length,
    picks,
  );
}

/** The beaten leave at once, and the rest keep the field in peace. Only the hunter fights on, and a great foe that has the relic. */
function clearField(world: World, front: Front): void {
  const { level } = world.state;
  const loser = ROLES.find((role) => front.winner === opposite(role));
  const beaten = loser && army(world, loser).faction;
  const armies = ROLES.map((role) => army(world, role).faction);

  makePeace(world);
  for (const monster of level.monsters.filter((each) => !isFollower(each))) {
    const party = partyOf(world, monster);
    const isOfArmies = armies.some((faction) => faction === monster.birthFaction);
    const hasRelic = monster.loot.some(({ item }) => item === world.content.roles.relic);
    if (party ? isVisitor(world, party) || hasRelic : !isOfArmies) {
      if (isBoss(world, monster)) monster.duty = TRACKING;
      continue;
    }
    if (isHunter(world, monster)) {
      monster.group = world.state.nextId++;
      monster.duty = TRACKING;
    } else if (
      !isOfArmies ||
      monster.birthFaction === beaten ||
      front.winner === "neither" ||
      isPassive(world, monster)
    ) {
      if (isBoss(world, monster)) report(world, monster, (who) => ({ type: "vanished", who }));
      removeMonster(world, monster);
    } else {
      setStance(world, HERO_PARTY, monster.group, "peace");
      interrupt(world, monster);
      monster.mind = GUARDING;
      monster.duty = { kind: "holding", post: pointOf(monster) };
    }
  }
  const { banner, warChest } = world.content.roles;
  const isStruck = ({ kind, patron }: Prop): boolean =>
    kind === warChest || (kind === banner && patron === beaten);
  for (const prop of level.props.filter(isStruck)) {
    // The news tells of it, so it is not remembered where it stood.
    prop.seen = false;
    removeProp(world, prop);
  }
}

/** The first companion steps out of the ranks after the hero's first battle, and the second from the middle of the run. */
function findCompanion(world: World): void {
  const { hero, level } = world.state;
  const isDue = companionsOf(world).length === 0 || level.depth >= SECOND_COMPANION;
  if (isDue && level.depth < LAST_DEPTH) bringCompanion(world, hero);
}

/** A hero who stands alone takes the forge by felling its great foe before either side has won. */
function takeForge(world: World, front: Front): void {
  front.stage = "after";
  front.winner = "neither";
  world.events.push({ type: "forgeTaken" });
  clearField(world, front);
  for (const fallen of world.state.level.fallen) raiseCompanion(world, fallen);
}

export function endFront(world: World, front: Front, winner: Role | "both", how: How): void {
  conclude(world, front, winner, how);
  if (front.side && front.work >= SHARE) reward(world, front, front.side);
  reviewContracts(world, front);
  offerPrize(world, front);
  clearField(world, front);
  const isLost = front.side !== null && !hasWon(front, front.side);
  for (const fallen of world.state.level.fallen)
    (isLost ? loseCompanion : raiseCompanion)(world, fallen);
  if (front.work >= SHARE) findCompanion(world);
  wakePursuer(world);
}

/** The reserve counts too, or a kill that brought it out would be a setback. */
function healthLeft(world: World, party: Party): number {
  return healthOf(fightersOf(world, party)) + (party.reserve * party.health) / party.size;
}

/** When time is up and no goal is met: the points decide, then the health left, then the odds. */
function leaderOf(world: World, { favourite }: Front): Role {
  const [own, other] = [army(world, favourite), army(world, opposite(favourite))];
  const healthLead = healthLeft(world, own) - healthLeft(world, other);
  return (own.points - other.points || healthLead) >= 0 ? favourite : opposite(favourite);
}

/** Nobody is left to stop it, and it has nothing to strike, so all that remains is waiting. */
function isUnopposed(world: World, front: Front, role: Role): boolean {
  const { heldBy } = lookUp(world.content.fronts, front.kind);
  const enemy = opposite(role);
  if (
    heldBy ||
    front.stage !== "clash" ||
    front.side === enemy ||
    sidesOf(world, front)[role].asks === "strike"
  )
    return false;
  const opponents = army(world, enemy);
  return fightersOf(world, opponents).length + opponents.reserve === 0;
}

/** Ends the front or a contract that has been decided. A faction that is broken loses at once, even before the clash. */
export function judgeFront(world: World): void {
  const front = openFront(world);
  if (!front || front.stage === "unseen" || world.state.phase === "dead") return;
  twistIfDue(world, front);

  reviewContracts(world, front);

  const sides = sidesOf(world, front);
  const roles = [front.favourite, opposite(front.favourite)];
  const isClash = front.stage === "clash";
  const survivor = roles.find(
    (role) =>
      isBroken(world, army(world, opposite(role)).faction) || isUnopposed(world, front, role),
  );
  const achiever = roles.find((role) => isClash && isGoalMet(world, front, role));

  const isRout = (role: Role): boolean =>
    isMet(world, army(world, role), { kind: "routed", who: "them" });

  if (front.isAlone && isMet(world, army(world, "holder"), { kind: "gone", who: "foe" }))
    takeForge(world, front);
  else if (survivor) endFront(world, front, survivor, "rout");
  else if (achiever)
    endFront(
      world,
      front,
      sides.isTruce ? "both" : achiever,
      isRout(achiever) ? "rout" : "objective",
    );
  else if (isClash && front.turnsLeft === 0) endFront(world, front, leaderOf(world, front), "time");
  else if (isClash) for (const role of ROLES) sendReserve(world, role);
}
