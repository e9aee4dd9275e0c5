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
  return {
    title,
    lead: hits.map(describeHit),
    details: hits.length > 0 ? [] : [action.text],
    isWarning: hits.some(({ who, damage }) => who.id === HERO_ID && damage > 0),
  };
}
