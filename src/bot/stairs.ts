/** What every bot must do when the war bars the way down. */
import type { Command, CreatureView, View } from "../engine";
import { type Point, pointOf, stepsBetween, tilesBetween } from "../grid/point";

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
export function createTollPasser(
  travel: (view: View, goal: Point) => Command | null,
): (view: View) => Command | null {
  // Kept in mind, since the stairs seem open whenever the guards are out of sight.
  let post: (Point & { depth: number }) | null = null;
  return (view) => {
    const { stairsDown, war, hero, depth } = view;
    if (war.toll?.refusal === null) return { type: "payToll" };
    const guard = stairsDown?.refusal?.reason === "toll" && nearestGuard(view, stairsDown);
    if (guard && stepsBetween(hero, guard) === 1) return { type: "attack", target: pointOf(guard) };
    if (guard) post = { ...pointOf(guard), depth };
    if (post && (post.depth !== depth || !war.toll || stepsBetween(hero, post) <= 1)) post = null;
    return post && travel(view, post);
  };
}
