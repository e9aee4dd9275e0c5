import type { View } from "../engine";
import { indexOf, type Point } from "../grid/point";

/** Something that the hero knows would hurt or hold them on a tile. */
export type Hazard =
  | { readonly kind: "fire" | "gas" | "web" }
  /** `name` is the trap, or the announced attack. */
  | { readonly kind: "trap" | "threat"; readonly name: string };

/** Looks hazards up by row-by-row index. Where several share a tile, it gives the most urgent. */
export function hazardFinder(view: View): (index: number) => Hazard | null {
  const hazards = new Map<number, Hazard>();
  for (const trap of view.traps) {
    if (trap.laidByHero) continue;
    hazards.set(indexOf(view, trap), { kind: "trap", name: trap.kind.name });
  }
  for (const cloud of view.clouds) {
    if (cloud.damage === 0) continue;
    hazards.set(indexOf(view, cloud), { kind: cloud.kind === "flame" ? "fire" : "gas" });
  }
  for (const threat of view.threats) {
    if (!threat.hostile) continue;
    for (const tile of threat.tiles) {
      hazards.set(indexOf(view, tile), { kind: "threat", name: threat.ability.name });
    }
  }
  return (index) => {
    const isWeb = view.terrain[index] === "web";
    return hazards.get(index) ?? (isWeb ? { kind: "web" } : null);
  };
}

export function hazardAt(view: View, point: Point): Hazard | null {
  return hazardFinder(view)(indexOf(view, point));
}

/** The hazard that the hero is already in, which an announced attack on the same tile would hide. */
export function hazardUnderfoot(view: View): Hazard | null {
  return hazardAt({ ...view, threats: [] }, view.hero);
}
