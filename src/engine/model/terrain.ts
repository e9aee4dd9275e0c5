export const TERRAINS = [
  "wall",
  "floor",
  "door",
  "openDoor",
  "stairsDown",
  "stairsUp",
  "grass",
  "water",
  "web",
  "oil",
  "ash",
  "chasm",
  "bridge",
  "deepWater",
  "lava",
  "darkness",
  "bones",
  "moss",
  "paving",
  "carpet",
] as const;
export type Terrain = (typeof TERRAINS)[number];
export type Drop = "chasm" | "lava";

/** Turns for which a terrain burns once it has caught. */
export const FUEL: Partial<Record<Terrain, number>> = { grass: 3, web: 2, oil: 5, carpet: 3 };

/** Asked first, because a comparison that only ever meets strings is several times as fast. */
function isKnown(terrain: Terrain | null | undefined): terrain is Terrain {
  return terrain !== null && terrain !== undefined;
}

export function isStairs(
  terrain: Terrain | null | undefined,
): terrain is "stairsDown" | "stairsUp" {
  return isKnown(terrain) && (terrain === "stairsDown" || terrain === "stairsUp");
}

/** Sight and shots cross it, but nobody walks in. */
export function isDrop(terrain: Terrain | null | undefined): terrain is Drop {
  return isKnown(terrain) && (terrain === "chasm" || terrain === "lava");
}

export function isWalkable(terrain: Terrain | null | undefined): boolean {
  return isKnown(terrain) && terrain !== "wall" && !isDrop(terrain);
}

export function isWater(terrain: Terrain | null | undefined): boolean {
  return isKnown(terrain) && (terrain === "water" || terrain === "deepWater");
}

/** Plain ground, which grass, webs, oil, water, traps and props may cover. */
export function isGround(terrain: Terrain): boolean {
  switch (terrain) {
    case "wall":
    case "door":
    case "openDoor":
    case "stairsDown":
    case "stairsUp":
    case "chasm":
    case "bridge":
    case "deepWater":
    case "lava":
      return false;
    default:
      return true;
  }
}
