/** What the war adds to the description of a creature or a staircase. */
import type { CreatureView, Foresight, View } from "../../engine";
import { type Point, samePoint } from "../../grid/point";
import { ifPassedUp, readSign } from "./front";

/** What a creature or prop is to the war: "captain", "your contract". */
export function partsPlayed(
  { war: { front } }: View,
  thing: { id: number; captain?: boolean },
): string[] {
  const contract = front?.side ? front.armies[front.side].contract : null;
  const parts = [
    thing.captain && "captain",
    front?.stage !== "after" && front?.objective?.id === thing.id && "fought over",
    contract?.state === "accepted" && contract.subject?.id === thing.id && "your contract",
  ];
  return parts.filter((part) => typeof part === "string");
}

export function signAt({ war }: View, foresight: Foresight, point: Point): string[] {
  const sign = war.signs.find((each) => samePoint(each, point));
  return sign ? readSign(sign, ifPassedUp(war, foresight, sign)) : [];
}

/** Those whom the hero fights for without an oath are no allies, but "neutral" would mislead. */
export function sideName({ war: { front } }: View, { side, army }: CreatureView): string {
  const isComrade = army !== null && army === front?.side && front.stage !== "after";
  return side === "neutral" && isComrade ? "on your side" : side;
}
