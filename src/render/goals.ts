/** The marks that let a player find the front: its field, its objective and a contract's subject. */
import type { View } from "../engine";
import { type Point, samePoint } from "../grid/point";
import { cell, div } from "./dom";

/** Where the creature or prop that the hero's contract is about stands, if that is known. */
export function contractSubject({ war: { front }, creatures, props }: View): Point | undefined {
  const contract = front?.side ? front.armies[front.side].contract : null;
  const id = contract?.state === "accepted" ? contract.subject?.id : undefined;
  return [...creatures, ...props].find((thing) => thing.id === id);
}

export function goalMarks(view: View): HTMLElement[] {
  const { front } = view.war;
  if (!front || front.stage === "after") return [];
  const { field, objective, armies, side } = front;
  const place = armies[side ?? "holder"].progress?.place ?? armies.holder.progress?.place;
  const tiles = (count: number): string => `calc(${count} * var(--cell))`;
  const outline = div("battlefield");
  Object.assign(outline.style, {
    width: tiles(field.width),
    height: tiles(field.height),
    translate: `${tiles(field.x)} ${tiles(field.y)}`,
  });
  const subject = contractSubject(view);
  const isBound = place && objective && !samePoint(objective, place);
  return [
    outline,
    ...(objective ? [cell("goal", objective)] : []),
    ...(isBound ? [cell("goal destination", place)] : []),
    ...(front.twist?.tiles ?? []).map((tile) => cell("goal twist", tile)),
    ...(subject ? [cell("goal subject", subject)] : []),
  ];
}

/** What a pointer at the window's edge leads to while it is off screen. */
export function heartOfFront({ war: { front } }: View): Point | null {
  return front && front.stage !== "after" ? (front.objective ?? front.centre) : null;
}
