import type { Aim } from "../../engine";
import { HERO_ID, type Preview, type Refusal, type View, type Who } from "../../engine";
import { METRES_PER_TILE, type Point, samePoint } from "../../grid/point";
import { nameGroup } from "../clauses";
import { refusalText } from "../refusals";
import { bearing, capitalise, conditionLabel, counted } from "../words";
import { type Caption, sentences } from "./caption";
import { GUARD_ADVICE } from "./examine";
import { truceWarning } from "./truce";

type Outcome = Extract<Preview, { ok: true }>;
type Hit = Outcome["hits"][number];
type Action = { readonly name: string; readonly text: string; readonly aim: Aim };

const nameOf = (who: Who): string => nameGroup([who]);

function describeHit({ who, damage, healing, lethal }: Hit): string {
  if (healing > 0) return `Heals ${nameOf(who)} for ${healing}.`;
  if (!lethal) return `${damage} damage to ${nameOf(who)}.`;
  return `${who.side === "prop" ? "Destroys" : "Kills"} ${nameOf(who)} (${damage}).`;
}

/** One line for each condition, however many it falls on. */
function conditionsLeft({ events, hits }: Outcome): string[] {
  const bearers = new Map<string, Who[]>();
  for (const event of events) {
    if (event.type !== "conditionBegan") continue;
    const { who, condition, turns } = event;
    if (hits.some((hit) => hit.lethal && hit.who.id === who.id)) continue;
    const label = conditionLabel({ kind: condition, turns });
    bearers.set(label, [...(bearers.get(label) ?? []), who]);
  }
  return [...bearers].map(([label, group]) => `Leaves ${nameGroup(group)} ${label}.`);
}

/** Warns of mana or an item that would be thrown away. */
function futility({ aim }: Action, { events, hits }: Outcome): string[] {
  // What is aimed at the ground may work with no event, as smoke and a thrown voice do.
  if (aim === "foe" && events.every(({ type }) => type === "acted" || type === "manaChanged")) {
    return ["It would have no effect."];
  }
  return hits
    .filter(({ who, damage, healing }) => who.side === "foe" && damage + healing === 0)
    .map(({ who }) => `No damage to ${nameOf(who)}.`);
}

/** Says each thing once, with a count as the log has. */
function folded(lines: readonly string[]): string[] {
  return [...new Set(lines)].map((line) => {
    const count = lines.filter((each) => each === line).length;
    return count > 1 ? `${line} ×${count}` : line;
  });
}

/** Ranges are in metres, and the player counts tiles. */
function whyNot(refusal: Refusal): string {
  if (refusal.reason !== "outOfRange") return refusalText(refusal);
  const tiles = counted(Math.floor(refusal.range / METRES_PER_TILE), "tile");
  return `${refusalText(refusal)} This reaches ${refusal.range} m: ${tiles}.`;
}

/** What would come of acting on a tile. */
export function forecast(view: View, action: Action, target: Point, preview: Preview): Caption {
  const isThere = (thing: Point): boolean => samePoint(thing, target);
  const name = view.creatures.find(isThere)?.name ?? view.props.find(isThere)?.kind.name;
  const place = [name, bearing(view.hero, target)].filter(Boolean).join(", ");
  const title = capitalise(action.aim === "self" ? action.name : `${action.name}: ${place}`);
  if (!preview.ok) {
    const details = [action.text];
    // With nothing to aim at, the cursor starts on the hero, which is no mistake of the player's.
    if (action.aim !== "self" && isThere(view.hero)) {
      return { title: capitalise(action.name), lead: ["Choose where to aim."], details };
    }
    return { title, lead: [whyNot(preview.refusal)], details, isWarning: true };
  }
  const hits = preview.hits.filter(({ damage, healing }) => damage + healing > 0);
  const harmsHero = ({ who, damage }: Hit): boolean => who.id === HERO_ID && damage > 0;
  // A small card shows only its first lines, so what would be regretted comes first.
  hits.sort((a, b) => Number(harmsHero(b)) - Number(harmsHero(a)));
  const warnings = sentences(truceWarning(preview), ...futility(action, preview));
  const meetsGuard = preview.events.some((event) => event.type === "damaged" && event.guarded);
  return {
    title,
    lead: folded([...warnings, ...hits.map(describeHit), ...conditionsLeft(preview)]),
    details: sentences(meetsGuard && GUARD_ADVICE, hits.length === 0 && action.text),
    isWarning: warnings.length > 0 || hits.some(harmsHero),
  };
}
