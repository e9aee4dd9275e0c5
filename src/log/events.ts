/** The events of one action as a few lines: what to leave out, what to merge, and in what order. */

import type { GameEvent } from "../engine";
import { directionTowards } from "../grid/point";
import { mergeClauses } from "./clauses";
import type { EventOf } from "./combat";
import { appendLine, type LogLine } from "./lines";
import { describeEvent } from "./sentences";
import { thinClash } from "./war/clash";

/** Whether a wound of the same action already tells of this death, spell or throw. */
function isToldByWound(event: GameEvent, wounds: readonly EventOf<"damaged">[]): boolean {
  if (event.type === "died") {
    return wounds.some(({ who, healthLeft }) => who.id === event.who.id && healthLeft === 0);
  }
  if (event.type !== "acted" || !("what" in event.action)) return false;
  const { name } = event.action.what;
  return wounds.some(
    ({ by, means, amount }) =>
      by?.id === event.who.id && "name" in means && means.name === name && amount > 0,
  );
}

/** Whether the next event says it all: "The hag heals the toad" needs no "The hag flings balm". */
function isToldByResult(event: GameEvent, next: GameEvent | undefined): boolean {
  if (event.type === "pickedUp") return next?.type === "salvaged";
  if (event.type === "trapLaid") return next?.type === "trapSprung";
  if (event.type !== "acted" || event.action.kind !== "ability") return false;
  if (next?.type !== "healed") return next?.type === "stole";
  const mendsAnother = next.by?.id === event.who.id && next.who.id !== event.who.id;
  return mendsAnother && next.amount > 0;
}

/** The engine reports a push tile by tile, and gains and fire piece by piece. Null if these differ. */
function join(first: GameEvent, later: GameEvent): GameEvent | null {
  if (first.type === "moved" && later.type === "moved") {
    if (first.who.id !== later.who.id || first.how !== later.how || first.how === "step")
      return null;
    return { ...later, from: first.from, direction: directionTowards(first.from, later.who) };
  }
  if (first.type === "manaChanged" && later.type === "manaChanged") {
    return first.amount * later.amount > 0
      ? { ...first, amount: first.amount + later.amount }
      : null;
  }
  if (first.type === "healed" && later.type === "healed") {
    const isSame = first.who.id === later.who.id && first.by?.id === later.by?.id;
    return isSame ? { ...first, amount: first.amount + later.amount } : null;
  }
  if (first.type === "burst" && later.type === "burst") {
    return first.tint === later.tint ? first : null;
  }
  return first.type === "caughtFire" && later.type === "caughtFire" ? first : null;
}

function joinPieces(events: readonly GameEvent[]): GameEvent[] {
  const wholes: GameEvent[] = [];
  for (const event of events) {
    const index = wholes.findIndex((whole) => join(whole, event));
    const whole = wholes[index];
    if (whole) wholes[index] = join(whole, event) ?? whole;
    else wholes.push(event);
  }
  return wholes;
}

/** After any of these, an announced attack will not come. */
const CALLS_OFF: readonly GameEvent["type"][] = ["died", "interrupted", "yielded", "gotAway"];

/** A prop that a blast only scratched, what another line tells, or a warning that has already come to nothing. */
function isMoot(event: GameEvent, index: number, events: readonly GameEvent[]): boolean {
  if (event.type === "damaged") {
    return event.who.side === "prop" && event.healthLeft > 0 && event.means.kind !== "weapon";
  }
  const isStun = event.type === "conditionBegan" && event.condition === "stunned";
  if (event.type === "interrupted" || isStun)
    return event.who.side === "foe" && events.some(({ type }) => type === "moveSpoiled");
  if (event.type === "appeared") {
    const cause = events.slice(0, index).findLast(({ type }) => type !== "appeared");
    return cause?.type === "reserveCame";
  }
  const isOfFront =
    event.type === "frontLooms" ||
    event.type === "timeRunsOut" ||
    event.type === "reserveGrew" ||
    (event.type === "announced" && event.isArmyMove);
  if (isOfFront && events.some(({ type }) => type === "frontEnded")) return true;
  if (event.type === "guardChanged")
    return events.some((gone) => gone.type === "vanished" && gone.who.id === event.who.id);
  if (event.type === "died")
    return events.some((fall) => fall.type === "fell" && fall.who.id === event.who.id);
  if (event.type !== "announced") return false;
  return events
    .slice(index)
    .some(
      (later) => CALLS_OFF.includes(later.type) && "who" in later && later.who?.id === event.who.id,
    );
}

/** News that its own consequences would otherwise push out of sight. */
const HEADLINES: readonly GameEvent["type"][] = ["companionDown", "hunterCame"];

function urgency(event: GameEvent): number {
  if (event.type === "defeated" || (event.type === "announced" && event.threatensHero)) return 2;
  return HEADLINES.includes(event.type) ? 1 : 0;
}

/**
 * A phone shows only the last few lines, so a battle between others shrinks to its deaths, and an attack
 * that is about to land comes last.
 */
export function describeEvents(happenings: readonly GameEvent[]): LogLine[] {
  const { kept: events, din } = thinClash(
    happenings.filter((event, index) => !isMoot(event, index, happenings)),
  );
  const wounds = events.filter((event) => event.type === "damaged");
  const news = events.filter(
    (event, index) => !isToldByWound(event, wounds) && !isToldByResult(event, events[index + 1]),
  );
  const told = joinPieces(news);
  const ordered = told.toSorted((one, other) => urgency(one) - urgency(other));
  const drafts = ordered.flatMap((event) => describeEvent(event, events) ?? []);
  const lines: LogLine[] = [];
  for (const each of mergeClauses(drafts)) appendLine(lines, each);
  return din && lines.length === 0 ? [din] : lines;
}
