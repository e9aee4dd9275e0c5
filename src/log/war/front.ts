/** A front in words: its line, its armies, its contracts and the signs that lead to it. */

import type { Figure, Foresight, Named, WarView } from "../../engine";
import {
  type ArmyView,
  type ContractView,
  type FactionView,
  type FrontView,
  opposite,
  type Role,
  type SignView,
} from "../../engine";
import { sentences } from "../captions/caption";
import { counted, the } from "../words";
import { warConsequences } from "./consequences";
import { wages } from "./events";
import { fillIn, titleOf, withSides } from "./names";
import { holdingText } from "./road";

/** In 14 characters at most. */
export function figureText(figure: Figure): string {
  const { value } = figure;
  switch (figure.unit) {
    case "toRout":
      return `${value} more to rout`;
    case "health":
      return `${value} health`;
    case "steps":
      return counted(value, "step");
    case "turns":
      return `${counted(value, "turn")} left`;
    case "lead":
      return `${Math.abs(value)} ${value < 0 ? "behind" : "ahead"}`;
    case "points":
    case "kills":
      return `${value} of ${figure.of}`;
  }
}

/** How a side is doing. One that has no goal of its own goes by its enemy's. */
function sideFigure({ armies }: FrontView, side: Role): string {
  const [own, enemy] = [side, opposite(side)].map((role) => armies[role].progress?.figure);
  if (own?.unit === "points" && enemy?.unit === "points")
    return `${own.value}–${enemy.value} of ${own.of}`;
  const figure = own ?? enemy;
  return figure ? figureText(figure) : "under way";
}

function shortName(front: FrontView, role: Role): string {
  return front.armies[role].faction.shortName;
}

function outcome(front: FrontView): string {
  const { winner, side } = front;
  if (winner === null) return "The front is over";
  if (winner === "both")
    return `Peace: ${shortName(front, "holder")} and ${shortName(front, "attacker")}`;
  if (winner === "neither") return "The forge is yours";
  const name = shortName(front, winner);
  if (side === null) return `The ${name} won without you`;
  if (side !== winner) return `Your side lost to the ${name}`;
  return front.work >= 100 ? `You won it for the ${name}` : `The ${name} won without you`;
}

/** One aim and one figure, in 36 characters at most. */
export function frontLine(front: FrontView): string {
  const { stage, side, turnsLeft } = front;
  if (stage === "after") return outcome(front);

  const rivals = `${shortName(front, "holder")} v ${shortName(front, "attacker")}`;
  const aim = side && front.armies[side].aim;
  if (stage === "before") return `${aim ?? rivals}: begins in ${turnsLeft}`;
  return side
    ? `${aim}: ${sideFigure(front, side)}`
    : `${rivals}: ${counted(turnsLeft, "turn")} left`;
}

export function frontTiming({ stage, turnsLeft, isTruce }: FrontView): string {
  if (stage === "after") return "Over";
  const turns = counted(turnsLeft, "turn");
  if (stage === "before") return `Begins in ${turns}`;
  return isTruce ? "The talks are under way" : `Under way, ${turns} left`;
}

/** "5 fighters, 1 elite", or "3 of 5 standing". */
export function armyFigures({ mustered, standing, elites, reserve }: ArmyView): string {
  const bodies =
    standing === mustered ? counted(mustered, "fighter") : `${standing} of ${mustered} standing`;
  const more = reserve > 0 && `${reserve} in reserve`;
  return sentences(bodies, elites > 0 && `${elites} elite`, more).join(", ");
}

export function shareText(work: number): string {
  return work >= 100 ? "Share done" : `Share ${work}%`;
}

export function contractAim(
  { kind, progress, state, subject }: ContractView,
  enemy: Named,
): string {
  if (state === "kept" || state === "broken") return `${kind.name}.`;
  const aim = fillIn(kind.text, { subject: the(subject?.name ?? "mark"), enemy: titleOf(enemy) });
  const { figure } = progress;
  if (state !== "accepted") return aim;
  if (figure?.unit === "turns") return `${aim} ${figureText(figure)}.`;
  return figure?.unit === "kills" ? `${aim} ${figure.value} so far.` : aim;
}

export function contractPay(contract: ContractView): string {
  return `Pays ${wages(contract)}${contract.amnesty ? ", and a pardon" : ""}.`;
}

export function contractRisk({ forfeit }: ContractView): string {
  return `Failing costs ${forfeit.failed} favour, or ${forfeit.deserted} if you walk out.`;
}

/** What taking the other staircase does to this sign's front: the real settlement, run on a copy. Null if there is no other. */
export function ifPassedUp(
  { signs }: WarView,
  foresight: Foresight,
  sign: SignView,
): string | null {
  const other = signs.find((each) => each !== sign);
  if (!other) return null;
  const events = foresight.settlement(other);
  const start = events.findIndex(
    (event) => event.type === "frontEnded" && event.how === "passedUp",
  );
  const own = events.slice(start);
  const isIdle = own.every(({ type }) => type !== "strengthChanged");
  return sentences(...warConsequences(own), isIdle && "No strength moves.").join(" ");
}

/** No certainty, as a side in need may offer a pardon to someone whom it hunts. */
export function shutOutOf(sign: SignView): string | null {
  const shuns = ({ oath, band }: FactionView): boolean =>
    band === "hunted" || oath?.reason === "rivalMember" || oath?.reason === "oathbreaker";
  return shuns(sign.holder) && shuns(sign.attacker) ? "Neither side is likely to have you." : null;
}

/** The ground can make a favourite of a side that is a little weaker. Only a coalition makes up so much. */
const COALITION_GAP = 3;

export function stakesText(sign: SignView): string {
  const {
    kind: { holding },
    stakes,
    favourite,
  } = sign;
  const underdog = sign[opposite(favourite)];
  const isOutnumbered = underdog.strength - sign[favourite].strength >= COALITION_GAP;
  return sentences(
    holding && `The winner keeps ${holdingText(holding)}.`,
    `It moves ${counted(stakes, "point")} of strength.`,
    isOutnumbered && `All the others have joined against ${titleOf(underdog.kind)}.`,
  ).join(" ");
}

/** A whole sign as sentences. */
export function readSign(sign: SignView, passedUp: string | null): string[] {
  return sentences(
    withSides(sign.kind.sign, sign.holder.kind, sign.attacker.kind),
    `Prize: ${sign.prize.name}.`,
    stakesText(sign),
    shutOutOf(sign),
    passedUp && `If passed up: ${passedUp}`,
  );
}

/** The front for someone who cannot glance at it. */
export function frontStatus(front: FrontView): string {
  const work = front.side && front.stage === "clash" && front.work;
  const parts = [
    `Front: ${frontLine(front)}`,
    typeof work === "number" && shareText(work),
    twistLine(front),
  ];
  return `${sentences(...parts).join(". ")}.`;
}

/** What comes next in the clash: "River rises in 4", and after the twist "Ends in 12". */
export function twistLine({ kind, stage, twist, turnsLeft }: FrontView): string | null {
  if (stage === "clash" && !twist) return `Ends in ${turnsLeft}`;
  const figure = stage === "clash" ? twist?.figure : null;
  if (figure?.unit !== "turns" && figure?.unit !== "steps") return null;
  return `${kind.twist.name} in ${figure.unit === "steps" ? counted(figure.value, "step") : figure.value}`;
}
