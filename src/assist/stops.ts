import { type GameEvent, HERO_ID, type Refusal, type ThreatView, type View } from "../engine";
import type { Point } from "../grid/point";
import type { Hazard } from "./hazards";

/** Why automation stopped, or would not start. Names come without an article. */
export type Stop =
  | {
      readonly reason:
        | "arrived"
        | "explored"
        /** Explore has led to the battle, or to the way on. */
        | "atField"
        | "atFallen"
        | "atStairs"
        /** The way on lies behind a hazard, a prop or a foe. */
        | "wayBlocked"
        | "noRoute"
        /** The only way to a foe is to swim. */
        | "deepWater"
        | "stairsUnknown"
        /** A held key has come to a staircase. */
        | "stairsAhead"
        | "noFoe"
        | "hurt"
        | "trapSpotted"
        | "newLevel"
        /** The log has told of something that the player should answer. */
        | "news"
        | "hostileCamp"
        /** The way keeps changing, and the walk has come round on itself. */
        | "circling"
        | "tooLong";
    }
  | {
      /** `name` is a creature, except that `landmark` names a place and `blocked` may name a prop. */
      readonly reason: "foeSeen" | "noticed" | "attacked" | "announced" | "landmark" | "blocked";
      readonly name: string;
    }
  | { readonly reason: "hazard"; readonly hazard: Hazard }
  /** The only way round a hazard leads back to `name`, who is after the hero. */
  | { readonly reason: "cutOff"; readonly hazard: Hazard; readonly name: string }
  /** The hero stands in an announced attack. `to` is the nearest safe tile, if one is in reach. */
  | {
      readonly reason: "stepClear";
      readonly threat: ThreatView;
      readonly from: Point;
      readonly route: readonly Point[] | null;
    }
  | { readonly reason: "refused"; readonly refusal: Refusal };

function stopFor(event: GameEvent, view: View): Stop | null {
  switch (event.type) {
    case "damaged":
      if (event.who.id !== HERO_ID) return null;
      return event.by ? { reason: "attacked", name: event.by.name } : { reason: "hurt" };
    case "acted": {
      const atHero = event.area.some(({ x, y }) => x === view.hero.x && y === view.hero.y);
      return event.who.side === "foe" && atHero
        ? { reason: "attacked", name: event.who.name }
        : null;
    }
    case "announced":
      return event.threatensHero ? { reason: "announced", name: event.who.name } : null;
    case "noticed":
      return { reason: "noticed", name: event.who.name };
    case "trapSprung":
      return event.who?.id === HERO_ID ? { reason: "hurt" } : null;
    case "landmark":
      return { reason: "landmark", name: event.piece.name };
    case "followerFell":
    case "frontAnnounced":
    case "hunterCame":
    case "forgeStormed":
    case "companionDown":
    case "yielded":
      return { reason: "news" };
    case "arrived":
      return { reason: "newLevel" };
    default:
      return null;
  }
}

/** The one rule that all automation shares. `known` holds the foes that were already in view. */
export function interruption(
  view: View,
  events: readonly GameEvent[],
  known: ReadonlySet<number>,
): Stop | null {
  if (view.phase !== "playing") return { reason: "arrived" };
  const stops = events.flatMap((event) => stopFor(event, view) ?? []);
  const urgent = stops.find(({ reason }) => reason !== "noticed" && reason !== "landmark");
  if (urgent) return urgent;
  // One that is running away counts as new once it turns.
  const newcomer = view.creatures.find(
    (each) => each.side === "foe" && !known.has(each.id) && each.intent !== "fleeing",
  );
  // With foes about, the way round a trap is the player's to choose.
  const meetsTrap = known.size > 0 && events.some(({ type }) => type === "trapSpotted");
  if (!newcomer) return stops[0] ?? (meetsTrap ? { reason: "trapSpotted" } : null);
  const hasNoticed = events.some((each) => each.type === "noticed" && each.who.id === newcomer.id);
  return { reason: hasNoticed ? "noticed" : "foeSeen", name: newcomer.name };
}
