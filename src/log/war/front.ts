/** A front in words: its line, its armies, its contracts and the signs that lead to it. */
import {
  type ArmyView,
  type ContractView,
  type FactionView,
  type FrontKind,
  type FrontView,
  opposite,
  type Role,
  type SignView,
} from "../../engine";
import { counted, the } from "../words";
import { wages } from "./events";
import { fillIn, subject, titleOf } from "./names";

/** "The Lantern Wardens hold a gate against the Ember Cult." */
export function signText(kind: FrontKind, sides: Pick<SignView, Role>): string {
  const names = { holder: titleOf(sides.holder.kind), attacker: titleOf(sides.attacker.kind) };
  return fillIn(kind.sign, names);
}

export function sidesOf({ armies }: FrontView): Pick<SignView, Role> {
  return { holder: armies.holder.faction, attacker: armies.attacker.faction };
}

function shortName(front: FrontView, role: Role): string {
  return front.armies[role].faction.kind.shortName;
}

function toRout({ standing, routsAt }: ArmyView): string {
  return `${Math.max(0, standing - routsAt)} more to rout`;
}

/** The one figure that tells how a side is doing, in 14 characters at most. */
function progress(front: FrontView, side: Role): string {
  const { objective: goal } = front.kind;
  const [own, enemy] = [front.armies[side], front.armies[opposite(side)]];
  const turnsTo = (points: number): string =>
    `${counted(points - front.armies.holder.points, "turn")} left`;
  if (goal.kind === "talks") return front.talking ? turnsTo(goal.points) : toRout(enemy);
  if (goal.kind === "ground") return `${own.points}–${enemy.points} of ${goal.points}`;
  if (goal.kind === "rout" || !front.objective) return toRout(enemy);
  switch (goal.kind) {
    case "breach":
      return `${front.objective.health} left`;
    case "escort":
      return counted(front.objective.steps, "step");
    case "rite":
      return turnsTo(goal.points);
    case "hunt":
      return `${Math.abs(own.points - enemy.points)} ${own.points < enemy.points ? "behind" : "ahead"}`;
  }
}

function outcome(front: FrontView): string {
  const { winner, side } = front;
  if (winner === null) return "The front is over";
  if (winner === "both")
    return `Peace: ${shortName(front, "holder")} and ${shortName(front, "attacker")}`;
  const name = shortName(front, winner);
  if (side === null) return `The ${name} won without you`;
  if (side !== winner) return `Your side lost to the ${name}`;
  return front.armies[side].work >= 100
    ? `You won it for the ${name}`
    : `The ${name} won without you`;
}

/** One aim and one figure, in 36 characters at most. */
export function frontLine(front: FrontView): string {
  const { stage, side, kind, turnsLeft } = front;
  if (stage === "after") return outcome(front);
  const haveTalksFailed = kind.objective.kind === "talks" && stage === "clash" && !front.talking;
  const rivals = `${shortName(front, "holder")} v ${shortName(front, "attacker")}`;
  const aim = side && (haveTalksFailed ? "Win the fight" : kind.aims[side]);
  if (stage === "before") return `${aim ?? rivals}: begins in ${turnsLeft}`;
  return side
    ? `${aim}: ${progress(front, side)}`
    : `${rivals}: ${counted(turnsLeft, "turn")} left`;
}

export function frontTiming({ stage, turnsLeft, talking }: FrontView): string {
  if (stage === "after") return "Over";
  const turns = counted(turnsLeft, "turn");
  if (stage === "before") return `Begins in ${turns}`;
  return talking ? "The talks are under way" : `Under way, ${turns} left`;
}

/** "5 fighters, 1 elite", or "3 of 5 standing". */
export function armyFigures({ mustered, standing, elites }: ArmyView): string {
  const bodies =
    standing === mustered ? counted(mustered, "fighter") : `${standing} of ${mustered} standing`;
  return elites > 0 ? `${bodies}, ${elites} elite` : bodies;
}

export function shareText(work: number): string {
  return work >= 100 ? "Share done" : `Share ${work}%`;
}

export function contractAim(contract: ContractView): string {
  const { kind, progress, state } = contract;
  const aim = fillIn(kind.text, { subject: the(contract.subject?.name ?? "mark") });
  const isCounting = kind.aim.kind === "kills" && state === "accepted";
  return isCounting ? `${aim} ${progress} so far.` : aim;
}

export function contractPay(contract: ContractView): string {
  return `Pays ${wages(contract)}${contract.amnesty ? ", and a pardon" : ""}.`;
}

export function contractRisk({ forfeit }: ContractView): string {
  return `Risks ${forfeit.failed} favour, ${forfeit.deserted} if you desert.`;
}

export function ifPassedUp(sign: SignView): string {
  if (sign.kind.objective.kind === "talks") return "The talks hold, and both sides gain strength.";
  const [winner, loser] = [sign[sign.favourite].kind, sign[opposite(sign.favourite)].kind];
  return `${subject(winner)} take a point of strength from ${titleOf(loser)}.`;
}

/** No certainty, as a side in need may offer a pardon to someone whom it hunts. */
export function shutOutOf(sign: SignView): string | null {
  const shuns = ({ oath, band }: FactionView): boolean =>
    band === "hunted" || oath?.reason === "rivalMember" || oath?.reason === "oathbreaker";
  return shuns(sign.holder) && shuns(sign.attacker) ? "Neither side is likely to have you." : null;
}

/** A whole sign as sentences. */
export function readSign(sign: SignView, isOneOfTwo: boolean): string[] {
  const shutOut = shutOutOf(sign);
  return [
    signText(sign.kind, sign),
    `Prize: ${sign.prize.name}.`,
    ...(shutOut ? [shutOut] : []),
    ...(isOneOfTwo ? [`If passed up: ${ifPassedUp(sign)}`] : []),
  ];
}

/** The front for someone who cannot glance at it. */
export function frontStatus(front: FrontView): string {
  const work = front.side && front.stage === "clash" && front.armies[front.side].work;
  return `Front: ${frontLine(front)}.${typeof work === "number" ? ` ${shareText(work)}.` : ""}`;
}
