/** What every bot must do when the war bars the way down. */
import type { Command, CreatureView, View } from "../engine";
import { type Point, pointOf, tilesBetween } from "../grid/point";

/** Of two oaths that the war has set against each other, it gives up the less valued. */
export function keepOneOath({ war, stairsDown }: View): Command | null {
  if (stairsDown?.refusal?.reason !== "twoOaths") return null;
  const sworn = war.factions.filter(({ sworn }) => sworn);
  const [least] = sworn
    .filter(({ rivals }) => sworn.some(({ kind }) => rivals.includes(kind)))
    .sort((a, b) => a.favour - b.favour);
  return least ? { type: "leave", faction: least.kind.id } : null;
}

function nearestGuard({ war, creatures }: View, stairs: Point): CreatureView | undefined {
  return creatures
    .filter(({ faction, side }) => faction === war.toll?.faction && side !== "ally")
    .sort((a, b) => tilesBetween(a, stairs) - tilesBetween(b, stairs))[0];
}

/** Pays the toll, or else picks a fight with its guards. */
export function passToll(
  view: View,
  travel: (view: View, goal: Point) => Command | null,
): Command | null {
  const { stairsDown, war, hero } = view;
  if (stairsDown?.refusal?.reason !== "toll") return null;
  if (war.toll?.refusal === null) return { type: "payToll" };
  const guard = nearestGuard(view, stairsDown);
  if (!guard) return null;
  const isBeside = tilesBetween(hero, guard) <= 1;
  return isBeside ? { type: "attack", target: pointOf(guard) } : travel(view, guard);
}
