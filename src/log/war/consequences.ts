/** What an act would do to the hero's place in the war, said before it is done. */
import { bandOf, type GameEvent, type Preview } from "../../engine";
import { capitalise, the } from "../words";
import { factionDoes, signed, titleOf } from "./names";

export interface Consequence {
  readonly text: string;
  /** The player might regret it, and is asked first. */
  readonly isCostly: boolean;
}

function costly(text: string): Consequence {
  return { text, isCostly: true };
}

/** One sentence for each faction, however many deeds there are. */
function favourChanges(events: readonly GameEvent[]): Consequence[] {
  const changes = events.filter((event) => event.type === "favourChanged");
  const latest = new Map(changes.map((event) => [event.faction.id, event]));
  return [...latest.values()].flatMap(({ faction, now }) => {
    const own = changes.filter((event) => event.faction.id === faction.id);
    const change = own.reduce((sum, event) => sum + event.change, 0);
    const band = bandOf(now) === bandOf(now - change) ? "" : `, to ${bandOf(now)}`;
    const text = `Favour ${signed(change)} with ${titleOf(faction)}${band}.`;
    return change === 0 ? [] : { text, isCostly: change < 0 };
  });
}

function consequenceOf(event: GameEvent): Consequence | null {
  switch (event.type) {
    case "expelled":
      return costly(`${factionDoes(event.faction, "casts", "cast")} you out.`);
    case "witnessed":
      return costly(
        `Favour ${signed(-event.cost)} with ${titleOf(event.faction)}, if a witness raises the alarm.`,
      );
    case "provoked":
      return costly(`${capitalise(the(event.who.name))} and its comrades would turn on you.`);
    case "sideTaken":
      return costly(`You would take the side of ${titleOf(event.faction)}.`);
    case "talksFailed":
      return costly("It would wreck the talks.");
    case "contractBroken":
      return costly(`It would break your contract with ${titleOf(event.faction)}.`);
    case "contractKept":
      return { text: "It would fulfil your contract.", isCostly: false };
    case "feudBegan":
      return { text: "It would start a feud.", isCostly: false };
    default:
      return null;
  }
}

/** Favour first. */
export function consequences(preview: Preview): Consequence[] {
  if (!preview.ok) return [];
  const others = preview.events.flatMap((event) => consequenceOf(event) ?? []);
  const all = [...favourChanges(preview.events), ...others];
  return [...new Map(all.map((each) => [each.text, each])).values()];
}

export function favourAtStake(preview: Preview): string[] {
  return preview.ok ? favourChanges(preview.events).map(({ text }) => text) : [];
}

/**
 * What to ask before a blow that would make new enemies. A blow at someone who is a foe already may
 * cost favour too, but a question at every stroke of a fight would only be waved away.
 */
export function breachOfPeace(preview: Preview): string | null {
  const breaks = ({ type }: GameEvent): boolean =>
    type === "provoked" || type === "expelled" || type === "talksFailed" || type === "sideTaken";
  if (!preview.ok || !preview.events.some(breaks)) return null;
  return consequences(preview)
    .map(({ text }) => text)
    .join(" ");
}
