/** A remembered level as the hero finds it on the way out: shaken, burning and held against them. */

import { findPath } from "../../grid/paths";
import { indexOf, type Point } from "../../grid/point";
import { pick } from "../../grid/random";
import type { Level } from "../model/state";
import { isWalkable } from "../model/terrain";
import { garrisonLevel } from "../war/campaign/occupation";
import { occupancyOf, type World } from "../world/world";
import { furnish, growPatch, hideTrap, obstruct } from "./decor";
import { draw, scatter } from "./loot";
import { packOf, settleGroup, wildKind } from "./residents";
import { reserveAround, type Site, siteFor } from "./site";

const ROCKFALLS = 10;
const NEW_TRAPS = 3;
/** Where wild things wait, in percent of the way out. */
const AMBUSHES = [25, 50, 75];

function wayOut({ world }: Site): Point[] {
  const { level } = world.state;
  const exit = indexOf(level, level.up);
  const route = findPath(level, {
    from: level.down,
    isGoal: (index) => index === exit,
    cost: (index) => (isWalkable(level.tiles[index]) ? 1 : Infinity),
  });
  return route ?? [];
}

function upheave(site: Site, route: readonly Point[]): void {
  const { rubble } = site.world.content.roles;
  obstruct(site, ROCKFALLS, (at) => furnish(site, rubble, at));
  obstruct(site, NEW_TRAPS, (at) => hideTrap(site, at));
  for (const terrain of ["oil", "water", "ash", "ash"] as const) {
    const start = pick(site.rng, route);
    if (start) growPatch(site, start, terrain, 14);
  }
}

function garrison(site: Site, route: readonly Point[]): void {
  const along = (percent: number): Point =>
    route[Math.floor((route.length * percent) / 100)] ?? site.world.state.level.up;
  for (const percent of AMBUSHES) settleGroup(site, packOf(wildKind(site)), along(percent), {});
  garrisonLevel(site, along(10), along(90));
}

/** Makes the remembered level the state's level. The hero is not placed yet. */
export function reopenLevel(world: World, level: Level): void {
  const { state } = world;
  state.level = level;
  level.monsters = [];
  level.arrivals = [];
  level.clouds = [];
  level.landmarks = [];
  level.tiles = level.tiles.map((terrain) => (terrain === "openDoor" ? "door" : terrain));
  // The camps have been struck.
  level.props = level.props.filter((prop) => prop.patron === null && prop.expiresAt === null);
  world.on = occupancyOf(level);
  const site = siteFor(world, "climb");
  for (const stairs of [level.up, level.down, level.fork]) if (stairs) reserveAround(site, stairs);
  const route = wayOut(site);
  upheave(site, route);
  scatter(site, draw(site, "life", "mana"), [pick(site.rng, route.slice(3, -3)) ?? level.down]);
  garrison(site, route);
}
