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
] as const;
export type Terrain = (typeof TERRAINS)[number];

/** Turns for which a terrain burns once it has caught. */
export const FUEL: Partial<Record<Terrain, number>> = { grass: 3, web: 2, oil: 5 };

export function isStairs(
  terrain: Terrain | null | undefined,
): terrain is "stairsDown" | "stairsUp" {
  return terrain === "stairsDown" || terrain === "stairsUp";
}

/** Plain ground, which grass, webs, oil, water, traps and props may cover. */
export function isGround(terrain: Terrain): boolean {
  return terrain !== "wall" && terrain !== "door" && terrain !== "openDoor" && !isStairs(terrain);
}
