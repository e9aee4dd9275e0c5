/** A dozen fighters act in every turn of a clash, and the log has room for three lines. */

import type { GameEvent, Who } from "../../engine";
import { isBoss, isHero } from "../clauses";
import { type LogLine, line } from "../lines";

/** With more than this many deeds between others in one turn, it is a battle. */
const MOST_DEEDS = 2;

/** What others do to each other, short of killing. The map shows it better than words. */
function isDin(event: GameEvent, events: readonly GameEvent[]): boolean {
  switch (event.type) {
    case "damaged":
      return !isHero(event.who) && !isHero(event.by) && event.healthLeft > 0;
    case "healed":
      return !isHero(event.who) && !isHero(event.by);
    case "announced":
      return !event.threatensHero && !event.isArmyMove;
    case "acted":
      return !isHero(event.who) && "what" in event.action;
    case "moved":
      // The eye cannot follow a teleport, so that is always told.
      return (
        !isHero(event.who) &&
        !["step", "swap", "teleport"].includes(event.how) &&
        !isStruckByHero(event.who, events)
      );
    case "conditionBegan":
    case "conditionEnded":
    case "struggled":
    case "interrupted":
      return !isHero(event.who) && event.who.side !== "prop" && !isStruckByHero(event.who, events);
    default:
      return false;
  }
}

function isStruckByHero(who: Who, events: readonly GameEvent[]): boolean {
  return events.some(
    (event) =>
      event.type === "acted" &&
      isHero(event.who) &&
      [event.target, ...event.area].some(({ x, y }) => x === who.x && y === who.y),
  );
}

/** Keeps what touches the hero and who dies, and leaves the rest of a battle to one line. */
export function thinClash(events: readonly GameEvent[]): {
  kept: readonly GameEvent[];
  din: LogLine | null;
} {
  const kept = events.filter((event) => !isDin(event, events) || isExposure(event));
  const isBattle =
    events.length - kept.length > MOST_DEEDS &&
    events.some((event) => event.type === "damaged" && isDin(event, events));
  // As a step, it replaces itself from turn to turn.
  return isBattle ? { kept, din: line("The battle rages.", "step") } : { kept: events, din: null };
}

/** A boss's opening is the hero's business, whoever else is fighting. */
function isExposure(event: GameEvent): boolean {
  const isChange = event.type === "conditionBegan" || event.type === "conditionEnded";
  return isChange && event.condition === "exposed" && isBoss(event.who);
}
