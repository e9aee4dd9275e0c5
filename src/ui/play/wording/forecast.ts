import { HERO_ID, type Preview, type View } from "../../../engine";
import { type Point, samePoint } from "../../../grid/point";
import { bearing, capitalise, refusalText, the } from "../../../log";
import type { Caption } from "./caption";

type Hit = Extract<Preview, { ok: true }>["hits"][number];

function describeHit({ who, damage, healing, lethal }: Hit): string {
  const name = who.id === HERO_ID ? "you" : the(who.name);
  if (healing > 0) return `Heals ${name} for ${healing}.`;
  if (!lethal) return `${damage} damage to ${name}.`;
  return `${who.side === "prop" ? "Destroys" : "Kills"} ${name} (${damage}).`;
}

export function truceWarning(preview: Preview): string | null {
  for (const event of preview.ok ? preview.events : []) {
    if (event.type !== "provoked") continue;
    return `${capitalise(the(event.who.name))} and its whole camp would turn on you.`;
  }
  return null;
}

/** What would come of acting on a tile. */
export function forecast(
  view: View,
  action: { readonly name: string; readonly text: string },
  target: Point,
  preview: Preview,
): Caption {
  const isThere = (thing: Point): boolean => samePoint(thing, target);
  const name = view.creatures.find(isThere)?.name ?? view.props.find(isThere)?.kind.name;
  const place = [name, bearing(view.hero, target)].filter(Boolean).join(", ");
  const title = `${capitalise(action.name)}: ${place}`;
  if (!preview.ok) {
    return { title, lead: [refusalText(preview.refusal)], details: [action.text], isWarning: true };
  }
  const hits = preview.hits.filter(({ damage, healing }) => damage + healing > 0);
  const harmsHero = ({ who, damage }: Hit): boolean => who.id === HERO_ID && damage > 0;
  // A small card shows only its first lines, so what would be regretted comes first.
  hits.sort((a, b) => Number(harmsHero(b)) - Number(harmsHero(a)));
  const truce = truceWarning(preview);
  return {
    title,
    lead: [...(truce ? [truce] : []), ...hits.map(describeHit)],
    details: hits.length > 0 ? [] : [action.text],
    isWarning: truce !== null || hits.some(harmsHero),
  };
}
