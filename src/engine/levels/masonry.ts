/** Reworks a bare layout's walls in a region's manner. None of these can cut a level in two. */

import { disc, indexOf, neighbours, type Point, pointAt } from "../../grid/point";
import { chance } from "../../grid/random";
import type { Masonry } from "../model/content";
import { isCorridor, setTerrain, terrainAt } from "../world/tiles";
import { swell } from "./noise";
import { canBeWalkedRound, isInterior, type Site } from "./site";

/** Walls give way where the noise is higher than each of these in turn. */
const CRUMBLING = [0.3, 0.55];
const BONES_CHANCE = 60;

function tilesOf({ world }: Site, terrain: "wall" | "floor"): Point[] {
  const { level } = world.state;
  const tiles: Point[] = [];
  level.tiles.forEach((each, index) => {
    if (each === terrain && isInterior(level, index)) tiles.push(pointAt(level, index));
  });
  return tiles;
}

function openSides({ world }: Site, tile: Point): Point[] {
  return neighbours(tile).filter((side) => terrainAt(world, side) !== "wall");
}

/** Whole stretches of wall have fallen in, and left caverns among the rooms. */
function crumble(site: Site): void {
  const { level } = site.world.state;
  const decay = swell(site.rng, level);
  for (const threshold of CRUMBLING) {
    const loose = tilesOf(site, "wall").filter(
      (tile) => decay(indexOf(level, tile)) > threshold && openSides(site, tile).length > 0,
    );
    for (const tile of loose) setTerrain(site.world, tile, "floor");
  }
}

/** A burial niche in every other tile of a straight wall, which also gives a corridor room to dodge. */
function cutNiches(site: Site): void {
  const { world, rng } = site;
  const niches = tilesOf(site, "wall").filter((tile) => {
    if ((tile.x + tile.y) % 2 !== 0 || openSides(site, tile).length !== 1) return false;
    return disc(tile, 1.5).filter((near) => terrainAt(world, near) !== "wall").length === 3;
  });
  for (const niche of niches) {
    const isApart =
      disc(niche, 1.5).filter((near) => terrainAt(world, near) !== "wall").length === 3;
    if (isApart) setTerrain(world, niche, chance(rng, BONES_CHANCE) ? "bones" : "floor");
  }
}

/** Rooms lose their corners and become octagons, and the ways between them are paved. */
function bevel(site: Site): void {
  const { world } = site;
  const floor = tilesOf(site, "floor");
  const corners = floor.filter((tile) => openSides(site, tile).length === 2);
  for (const tile of floor) if (isCorridor(world, tile)) setTerrain(world, tile, "paving");
  for (const corner of corners) {
    if (!canBeWalkedRound(site, corner)) continue;
    for (const tile of [corner, ...openSides(site, corner)]) {
      if (canBeWalkedRound(site, tile)) setTerrain(world, tile, "wall");
    }
  }
}

export const MASONRY: Readonly<Record<Masonry, (site: Site) => void>> = {
  crumbled: crumble,
  niched: cutNiches,
  bevelled: bevel,
};
