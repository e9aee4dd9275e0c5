/** The large moments of a run, each in a headline. The log has the whole story. */
import type { GameEvent } from "../engine";
import { nameGroup } from "./clauses";
import type { EventOf } from "./combat";
import { subject } from "./war/names";
import { capitalise, the } from "./words";

export interface Moment {
  readonly title: string;
  readonly text: string;
  readonly mood: "triumph" | "grief" | "arrival";
}

function triumph(title: string, text: string): Moment {
  return { title, text, mood: "triumph" };
}

function grief(title: string, text: string): Moment {
  return { title, text, mood: "grief" };
}

/** Only a front in which the hero took a side is their moment. */
function endOfFront({ how, isPeace, front, winner, backed }: EventOf<"frontEnded">): Moment | null {
  if (!backed || how === "left" || how === "passedUp") return null;
  if (isPeace) return triumph("Peace", "The two sides come to terms.");
  const text = `${subject(winner)} win at ${the(front.name)}.`;
  return backed.id === winner.id ? triumph("Front won", text) : grief("Front lost", text);
}

export function momentOf(event: GameEvent): Moment | null {
  switch (event.type) {
    case "levelledUp":
      return triumph(
        `Level ${event.level}`,
        event.spell ? `You learn ${event.spell.name}.` : "You grow stronger.",
      );
    case "arrived":
      return (
        event.region && {
          title: capitalise(event.region.name),
          text: `Depth ${event.depth}`,
          mood: "arrival",
        }
      );
    case "unsealed":
      return triumph("The seal breaks", "The stairs are open.");
    case "mastered":
      return triumph(`${capitalise(event.item.name)} mastered`, event.text);
    case "relicTaken":
      return triumph("The relic is yours", "Carry it up to daylight.");
    case "followerFell":
      return grief("A follower falls", `${capitalise(nameGroup([event.who]))} is dead.`);
    case "frontEnded":
      return endOfFront(event);
    case "betrayed":
      return grief("Betrayal", `${event.captain} will hunt you.`);
    case "factionBroke":
      return grief("A faction breaks", `${subject(event.faction)} are gone for good.`);
    case "hunterCame":
      return grief(event.captain, "The captain whom you sold has come for you.");
    case "hunted":
      return grief("Run", `${capitalise(the(event.name))} comes for the relic.`);
    default:
      return null;
  }
}
