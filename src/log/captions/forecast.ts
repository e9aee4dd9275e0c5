import type { Aim, CreatureView, Forecast, GameEvent, LongOutcome, View } from "../../engine";
import { type Point, samePoint } from "../../grid/point";
import { nameGroup } from "../clauses";
import { refusalText } from "../refusals";
import { bearing, capitalise, the } from "../words";
import { type Caption, sentences } from "./caption";
import { consequencesOf, describeDanger } from "./consequences";

interface Action {
  readonly name: string;
  readonly text: string;
  readonly aim: Aim;
}

/** What a power can do to a creature. Merely rousing it is none of these. */
const EFFECTS: readonly GameEvent["type"][] = [
  "damaged",
  "healed",
  "died",
  "conditionBegan",
  "moved",
  "fell",
  "interrupted",
  "appeared",
  "vanished",
  "guardChanged",
  "trapSprung",
  "feudBegan",
];

const SPOILING = {
  stone: "It would spoil their move. Only a wound would stun their army too.",
  wound: "It would spoil their move, and stun their army.",
};

/** Warns of mana or an item that would be thrown away. */
function futility({ aim }: Action, { events, hits }: LongOutcome, foe?: CreatureView): string[] {
  const touchesAnyone = events.some(
    (event) => EFFECTS.includes(event.type) && "who" in event && event.who?.side !== "hero",
  );
  // What is aimed at the ground may work with no event, as smoke and a thrown voice do.
  if (aim === "foe" && !touchesAnyone) {
    // A condition that is only renewed makes no event either.
    const isImmune = foe?.conditions.length === 0;
    return [
      isImmune ? `${capitalise(the(foe.name))} is immune to that.` : "It would have no new effect.",
    ];
  }
  return hits
    .filter(({ who, damage, healing }) => who.side === "foe" && damage + healing === 0)
    .map(({ who }) => `No damage to ${nameGroup([who])}.`);
}

/** Who would hear a thrown stone, of those in sight. */
function earshot({ creatures }: View, { events }: LongOutcome): string | null {
  const stone = events.find((event) => event.type === "stoneThrown");
  if (!stone) return null;
  const hearers = creatures
    .filter((each) => each.side !== "ally" && stone.area.some((tile) => samePoint(tile, each)))
    .map((each) => ({ ...each, kind: each.kind.id }));
  return hearers.length > 0 ? `Heard by ${nameGroup(hearers)}.` : "Nobody in sight would hear it.";
}

/** For a blow that meets a guard, and leaves it up. */
function guardAdvice({ creatures }: View, { events }: LongOutcome): string | null {
  if (events.some((event) => event.type === "guardChanged" && !event.guarded)) return null;
  const boss = creatures.find(({ id }) =>
    events.some((event) => event.type === "damaged" && event.guarded && event.who.id === id),
  );
  return (boss?.guarded && boss.kind.guard?.advice) || null;
}

/** What would come of acting on a tile. `danger` counts the foes' answer too. */
export function describeForecast(
  view: View,
  action: Action,
  target: Point,
  forecast: Forecast,
  danger: number,
): Caption {
  const isThere = (thing: Point): boolean => samePoint(thing, target);
  const creature = view.creatures.find(isThere);
  const name = creature?.name ?? view.props.find(isThere)?.kind.name;
  const place = [name, bearing(view.hero, target)].filter(Boolean).join(", ");
  const title = capitalise(action.aim === "self" ? action.name : `${action.name}: ${place}`);
  if (!forecast.ok) {
    const details = [action.text];
    // With nothing to aim at, the cursor starts on the hero, which is no mistake of the player's.
    if (action.aim !== "self" && isThere(view.hero)) {
      return { title: capitalise(action.name), lead: ["Choose where to aim."], details };
    }
    return { title, warnings: [refusalText(forecast.refusal)], lead: [], details };
  }
  const { warnings, results, aftermath } = consequencesOf(forecast);
  const answer = describeDanger(danger, view.hero.health, forecast);
  const spoils = forecast.events.find((event) => event.type === "moveSpoiled");
  const isDeadly = danger >= view.hero.health;
  return {
    title,
    warnings: sentences(...warnings, isDeadly && answer, ...futility(action, forecast, creature)),
    lead: sentences(spoils && SPOILING[spoils.by], ...results, !spoils && earshot(view, forecast)),
    details: sentences(
      ...aftermath,
      !isDeadly && answer,
      guardAdvice(view, forecast),
      results.length === 0 && action.text,
    ),
  };
}
