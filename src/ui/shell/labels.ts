/** How a run is named wherever it is listed. */
import type { Setup } from "../../engine";
import { type Child, el } from "../kit";
import { className } from "./hero";

/** The name is isolated, so that one in a right-to-left script leaves the words round it alone. */
export function heroLabel({ name, heroClass }: Pick<Setup, "name" | "heroClass">): Child {
  return [el("bdi", {}, name), ` the ${className(heroClass)}`];
}

export function figure(value: number): string {
  return value.toLocaleString("en-GB");
}

export function dateLabel(time: number, withTime = false): string {
  const timeStyle = withTime ? "short" : undefined;
  return new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle });
}

export function turnsLabel(turns: number): string {
  return `${figure(turns)} ${turns === 1 ? "turn" : "turns"}`;
}
