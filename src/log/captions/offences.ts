/** The one place that says whose good will an action would cost. */
import type { Offence } from "../../engine";
import { capitalise, counted, the } from "../words";

export const OFFENCE_QUESTION = "Break the truce?";

export function describeOffence({ event, turns }: Offence): string {
  const when = turns > 1 ? ` in ${counted(turns, "turn")}` : "";
  return `${capitalise(the(event.who.name))} and its whole camp would turn on you${when}.`;
}
