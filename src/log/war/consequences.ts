/** What an act would do to the hero's place in the war, said before it is done. */
import { bandOf, type GameEvent, type Preview } from "../../engine";
import { nameGroup } from "../clauses";
import type { EventOf } from "../combat";
import { capitalise } from "../words";
import { signed, subject, titleOf } from "./names";

/** One sentence for each faction, however many deeds there are. */
export function favourChanges(events: readonly GameEvent[]): string[] {
  const changes = events.filter(
    (event): event is EventOf<"favourChanged"> => event.type === "favourChanged",
  );
  const latest = new Map(changes.map((event) => [event.faction.id, event]));
  return [...latest.values()].flatMap(({ faction, now }) => {
    const own = changes.filter((event) => event.faction.id === faction.id);
    const change = own.reduce((sum, event) => sum + event.change, 0);
    const band = bandOf(now) === bandOf(now - change) ? "" : `, to ${bandOf(now)}`;
    return change === 0 ? [] : `Favour ${signed(change)} with ${titleOf(faction)}${band}.`;
  });
}

function consequenceOf(event: GameEvent, events: readonly GameEvent[]): string | null {
  switch (event.type) {
    case "witnessed":
      return `Favour ${signed(-event.cost)} with ${titleOf(event.faction)}, if a witness raises the alarm.`;
    case "expelled":
      return `${subject(event.faction)} cast you out.`;
    case "provoked": {
      const group = events.flatMap((other) => (other.type === "provoked" ? other.who : []));
      return `${capitalise(nameGroup(group))} would turn on you, comrades and all.`;
    }
    case "sideTaken":
      return `You would take the side of ${titleOf(event.faction)}.`;
    case "talksFailed":
      return "It would wreck the talks.";
    case "contractBroken":
      return `It would break your contract with ${titleOf(event.faction)}.`;
    case "factionBroke":
      return `It would break ${titleOf(event.faction)} for good.`;
    case "contractKept":
      return "It would fulfil your contract.";
    case "feudBegan":
      return "It would start a feud.";
    default:
      return null;
  }
}

/** Favour first: what is certain, and then what hangs on a witness. */
export function warConsequences(events: readonly GameEvent[]): string[] {
  const isAlarm = (event: GameEvent): number => Number(event.type === "witnessed");
  const others = events.toSorted((one, other) => isAlarm(other) - isAlarm(one));
  return [
    ...new Set([
      ...favourChanges(events),
      ...others.flatMap((event) => consequenceOf(event, events) ?? []),
    ]),
  ];
}

export function consequences(preview: Preview): string[] {
  return preview.ok ? warConsequences(preview.events) : [];
}
