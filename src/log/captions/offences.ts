/** The one place that says whose good will an action would cost. */
import type { Offence } from "../../engine";
import { warConsequences } from "../war";
import { counted } from "../words";

export function describeOffences(offences: readonly Offence[]): string[] {
  return [...new Set(offences.map(({ turns }) => turns))].flatMap((turns) => {
    const events = offences.filter((offence) => offence.turns === turns).map(({ event }) => event);
    const when = turns > 1 ? `In ${counted(turns, "turn")}: ` : "";
    return warConsequences(events).map((text) => when + text);
  });
}
