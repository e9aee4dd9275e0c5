import { BANDS, type CreatureView, ROLES, type View } from "../engine";
import { disc, inBounds, indexOf, type Point, tilesBetween } from "../grid/point";

/** In tiles from a camp's banner. */
const CAMP_RADIUS = 4;

function hostileCamps({ war: { front } }: View): Point[] {
  if (!front || front.stage === "after") return [];
  return ROLES.flatMap((role) => {
    const { relations, camp } = front.armies[role];
    const isOpposed = front.side !== null && front.side !== role;
    return isOpposed || (relations?.favour ?? 0) <= BANDS.hostile ? [camp] : [];
  });
}

/** The level as exploring sees it, with each hostile camp walled off unless the hero is in it. */
export function withoutHostileCamps(view: View): View {
  const camps = hostileCamps(view).filter((camp) => tilesBetween(view.hero, camp) > CAMP_RADIUS);
  if (camps.length === 0) return view;
  const terrain = [...view.terrain];
  for (const tile of camps.flatMap((camp) => disc(camp, CAMP_RADIUS))) {
    if (inBounds(view, tile)) terrain[indexOf(view, tile)] = "wall";
  }
  return { ...view, terrain };
}

/** A fighter or a guard of an army that still waits for the horn. */
export function isEncamped({ war: { front } }: View, { faction }: CreatureView): boolean {
  if (front?.stage !== "before") return false;
  return ROLES.some((role) => front.armies[role].faction.id === faction?.id);
}
