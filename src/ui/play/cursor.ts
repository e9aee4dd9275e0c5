import { aimTargets, routeTo } from "../../assist";
import type { Aim, Command, Outcome } from "../../engine";
import { inBounds, type Point, pointOf, samePoint } from "../../grid/point";
import { type Caption, captionText, describeForecast, examine, sightsIn } from "../../log/captions";
import type { MapView } from "../../render";
import type { Run } from "../../run";
import type { Narrator } from "./narrator";
import type { CaptionCard } from "./panels/caption";

/** Something that the hero is about to do, lacking only its target. */
export interface Aiming {
  readonly name: string;
  /** On the button that confirms it. */
  readonly verb: string;
  readonly text: string;
  readonly aim: Aim;
  /** Takes one press, even if a talent or trophy gives it an area to show. */
  readonly isUrgent?: boolean;
  /** Costs only the turn, and so may be confirmed by a quick second tap. */
  readonly isFree?: boolean;
  readonly command: (target: Point) => Command;
}

/** How a tile was chosen. Under a pointer the map does not pan: it stays put for the confirming tap. */
type How = "key" | "list" | "pointer";

/** The marked tile on the map: for examining it, or for aiming at it. */
export interface Cursor {
  /** Null while the cursor is put away. */
  readonly at: Point | null;
  readonly aiming: Aiming | null;
  /** The most that the hero can lose if the aimed action is taken. Null if none can be. */
  readonly danger: number | null;
  open(aiming: Aiming | null, at?: Point, how?: How): void;
  moveTo(point: Point, how: How): void;
  /** Goes to the next target, or the next thing worth examining. */
  next(): void;
  close(): void;
  /** Follows the mouse while the cursor is put away. */
  hover(point: Point | null): void;
}

export interface CursorParts {
  readonly run: Run;
  readonly map: MapView;
  readonly narrator: Narrator;
  readonly showCaption: CaptionCard["show"];
  readonly changed: () => void;
}

/** A stone covers no area but the one in which it is heard. */
function earshot({ events }: Outcome): Pick<Outcome, "area"> | undefined {
  const stone = events.find((event) => event.type === "stoneThrown");
  return stone && { area: stone.area };
}

export function createCursor({ run, map, narrator, showCaption, changed }: CursorParts): Cursor {
  let at: Point | null = null;
  let hovered: Point | null = null;
  let aiming: Aiming | null = null;
  let stops: readonly Point[] = [];
  let danger: number | null = null;

  function stopsFor({ view, foresight }: Run): Point[] {
    if (aiming) return aimTargets(view, aiming, foresight.forecast);
    return [...sightsIn(view, foresight), view.hero];
  }

  /** Marks a tile with the way there, and describes it. */
  function inspect(point: Point, describe: (caption: Caption) => void): void {
    map.setOverlay({ cursor: point, route: routeTo(run.view, point) ?? [] });
    describe(examine(run.view, run.foresight, point));
  }

  function place(target: Point, pans: boolean): void {
    const point = pointOf(target);
    const describe = (caption: Caption): void => {
      showCaption(caption, point, aiming ? "forecast" : "examining");
      narrator.speak(captionText(caption));
    };
    at = point;
    changed();
    if (pans) map.panTo(point);
    if (!aiming) {
      inspect(point, describe);
      return;
    }
    const command = aiming.command(point);
    const forecast = run.foresight.forecast(command);
    const answer = run.foresight.dangerAfter(command);
    danger = forecast.ok ? answer : null;
    map.setOverlay(
      forecast.ok
        ? { ...forecast, ...earshot(forecast), cursor: point }
        : { cursor: point, refused: true },
    );
    describe(describeForecast(run.view, aiming, point, forecast, answer));
  }

  function clear(): void {
    hovered = null;
    map.setOverlay(null);
    showCaption(null);
  }

  return {
    get at() {
      return at;
    },
    get aiming() {
      return aiming;
    },
    get danger() {
      return aiming && danger;
    },
    open(next, point, how = point ? "pointer" : "key") {
      aiming = next;
      stops = stopsFor(run);
      place(point ?? stops[0] ?? run.view.hero, how !== "pointer");
    },
    moveTo(point, how) {
      if (!at || samePoint(at, point) || aiming?.aim === "self") return;
      if (inBounds(run.view, point)) place(point, how !== "pointer");
    },
    next() {
      const index = stops.findLastIndex((stop) => at && samePoint(stop, at));
      place(stops[(index + 1) % stops.length] ?? at ?? run.view.hero, true);
    },
    close() {
      if (at) map.panTo(null);
      if (at || hovered) clear();
      at = null;
      aiming = null;
    },
    hover(point) {
      if (at || (point && hovered && samePoint(point, hovered))) return;
      if (!point) {
        clear();
        return;
      }
      hovered = point;
      inspect(point, (caption) => showCaption(caption.isBare ? null : caption, point));
    },
  };
}
