/** A captain's contract: one concrete aim, for stated pay. */

import { pick } from "../../grid/random";
import type { Site } from "../levels/site";
import { lookUp } from "../model/content";
import type { Creature, Prop } from "../model/state";
import type { Army, Contract, Fact, Front, Role } from "../model/war";
import { bandOf, opposite } from "../model/war";
import type { ContractKind } from "../model/war-content";
import { describe, named } from "../rules/perception";
import type { World } from "../world/world";
import { percentOf } from "../world/world";
import { changeFavour, factOf, record, setFavour } from "./ledger";
import { forDepth, pay } from "./rewards";
import {
  byStrength,
  captainOf,
  factionNamed,
  fortuneOf,
  isHostile,
  isSworn,
  openFront,
  standingIn,
  standingOf,
} from "./standing";

const SELLSWORD_TIMES = 3;
export const FORFEIT = { failed: 1, deserted: 2 };

function subjectOf(
  site: Site,
  { aim }: ContractKind,
  own: Army,
  enemy: Army,
): Creature | Prop | undefined {
  const { world, rng } = site;
  const [captain, ...others] = standingIn(world, enemy);
  const isChest = ({ kind, patron }: Prop): boolean =>
    kind === world.content.roles.warChest && patron === enemy.faction;
  switch (aim.kind) {
    case "driveOffCaptain":
      return captain;
    case "guardCaptain":
      return standingIn(world, own)[0];
    case "killMarked":
      return pick(rng, others);
    case "robChest":
      return world.state.level.props.find(isChest);
    default:
      return undefined;
  }
}

/** Even a hero whom everyone hates is offered one way back, by a side that has not been betrayed. */
function offersAmnesty(world: World, front: Front, role: Role): boolean {
  const isHatedByAll = byStrength(world).every(({ id }) => isHostile(world, id));
  const forgiving = [opposite(front.favourite), front.favourite].find(
    (side) => !standingOf(world, front.armies[side].faction)?.betrayed,
  );
  return isHatedByAll && role === forgiving;
}

/** Only the underdog needs help badly enough to part with gear. */
export function draftContract(site: Site, front: Front, role: Role): Contract | null {
  const { world, rng } = site;
  const { contracts, tuning } = world.content;
  const army = front.armies[role];
  const standing = standingOf(world, army.faction);
  const amnesty = offersAmnesty(world, front, role);
  if (!standing || (bandOf(standing.favour) === "hunted" && !amnesty)) return null;
  const captain = captainOf(world, standing).kind;
  const liked = captain.contracts.map((id) => lookUp(contracts, id));
  // Whoever wants the talks to hold can ask for nothing that would end them.
  const wantsPeace =
    lookUp(world.content.fronts, front.kind).objective.kind === "talks" && role === "holder";
  const kind = wantsPeace
    ? [...contracts.values()].find(({ aim }) => aim.kind === "victory")
    : pick(rng, liked);
  if (!kind) return null;
  const subject = subjectOf(site, kind, army, front.armies[opposite(role)]);
  const times = fortuneOf(world, army.faction) === "desperate" ? 2 : 1;
  // The sworn have their boon and their followers. Anyone else must be bought.
  const rate = world.state.war.factions.some(({ id }) => isSworn(world, id)) ? 1 : SELLSWORD_TIMES;
  const fee = percentOf(
    percentOf(forDepth(world, tuning.war.gold.contract), kind.pay),
    captain.temper.pay,
  );
  return {
    kind: kind.id,
    state: "offered",
    gold: times * fee * rate,
    experience: rate * forDepth(world, tuning.war.experience.contract),
    picks: role === front.favourite ? 0 : times,
    amnesty,
    subject: subject ? { id: subject.id, name: describe(world, subject).name } : null,
    progress: 0,
  };
}

function acceptedBy(front: Front): { contract: Contract; army: Army; role: Role } | null {
  if (front.side === null) return null;
  const army = front.armies[front.side];
  return army.contract?.state === "accepted"
    ? { contract: army.contract, army, role: front.side }
    : null;
}

/** Counts what the hero's party has done to somebody or something of the other side. */
export function noteForContract(
  world: World,
  act: "harm" | "kill" | "theft",
  target: Creature | Prop,
): void {
  const front = openFront(world);
  const accepted = front && acceptedBy(front);
  if (!accepted) return;
  const { contract, role } = accepted;
  const { aim } = lookUp(world.content.contracts, contract.kind);
  const wanted = {
    driveOffCaptain: "harm",
    killMarked: "kill",
    robChest: "theft",
    kills: "kill",
    victory: null,
    guardCaptain: null,
  };
  const isMeant =
    aim.kind === "kills"
      ? front.armies[opposite(role)].fighters.includes(target.id)
      : target.id === contract.subject?.id;
  if (isMeant && act === wanted[aim.kind]) contract.progress += 1;
}

function isSubjectGone({ state: { level } }: World, { subject }: Contract): boolean {
  return (
    subject !== null && ![...level.monsters, ...level.props].some(({ id }) => id === subject.id)
  );
}

function isKept(world: World, front: Front, role: Role, contract: Contract): boolean {
  const { aim } = lookUp(world.content.contracts, contract.kind);
  const { work, share } = front.armies[role];
  const isDone = front.stage === "after" && work >= share;
  const isSubjectHere = !isSubjectGone(world, contract);
  switch (aim.kind) {
    case "victory":
      return isDone && hasWon(front, role);
    case "guardCaptain":
      return isDone && isSubjectHere;
    case "driveOffCaptain":
      return contract.progress > 0 && (!isSubjectHere || hasWon(front, role));
    case "kills":
      return contract.progress >= aim.count;
    default:
      return contract.progress > 0;
  }
}

/** Talks that hold are the holders' aim. */
export function hasWon({ winner }: Front, role: Role): boolean {
  return winner === role || (winner === "both" && role === "holder");
}

function close(
  world: World,
  army: Army,
  contract: Contract,
  outcome: "contractKept" | "contractBroken" | "deserted",
): Fact {
  const kind = named(lookUp(world.content.contracts, contract.kind));
  const type = outcome === "contractKept" ? outcome : "contractBroken";
  contract.state = outcome === "contractKept" ? "kept" : "broken";
  world.events.push({ type, contract: kind, faction: factionNamed(world, army.faction) });
  return record(world, factOf(world, outcome, army.faction, { name: kind.name }));
}

export function breakContract(world: World, front: Front, how: keyof typeof FORFEIT): void {
  const accepted = acceptedBy(front);
  if (!accepted) return;
  const fact = close(
    world,
    accepted.army,
    accepted.contract,
    how === "failed" ? "contractBroken" : how,
  );
  changeFavour(world, -FORFEIT[how], fact);
}

/** The hero's own side has left nothing to do: it has killed the hero's man, or won with the hero's help. */
function isOvertaken(world: World, front: Front, role: Role, contract: Contract): boolean {
  const { aim } = lookUp(world.content.contracts, contract.kind);
  const { work, share } = front.armies[role];
  if (aim.kind === "guardCaptain") return false;
  return front.stage === "after"
    ? hasWon(front, role) && work >= share
    : isSubjectGone(world, contract);
}

function lapse(world: World, army: Army, contract: Contract): void {
  army.contract = null;
  world.events.push({
    type: "contractLapsed",
    contract: named(lookUp(world.content.contracts, contract.kind)),
    faction: factionNamed(world, army.faction),
  });
}

/** Pays as soon as the aim is met, whoever is captain by then, and ends as soon as it cannot be. */
export function reviewContract(world: World, front: Front): void {
  for (const army of Object.values(front.armies)) {
    if (army.contract?.state === "offered" && isSubjectGone(world, army.contract))
      army.contract = null;
  }
  const accepted = acceptedBy(front);
  if (!accepted) return;
  const { contract, army, role } = accepted;
  if (!isKept(world, front, role, contract)) {
    if (isOvertaken(world, front, role, contract)) lapse(world, army, contract);
    else if (front.stage === "after" || isSubjectGone(world, contract))
      breakContract(world, front, "failed");
    return;
  }
  const fact = close(world, army, contract, "contractKept");
  if (contract.amnesty)
    setFavour(world, army.faction, 0, record(world, factOf(world, "amnesty", army.faction)));
  else changeFavour(world, 1, fact);
  const { picks } = world.content;
  pay(world, "contract", {
    gold: contract.gold,
    experience: contract.experience,
    picks: Array.from({ length: contract.picks }, () => picks.contract),
  });
}
