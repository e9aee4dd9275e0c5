/** A remembered level as the hero finds it on the way out: shaken, burning and held against them. */
import { findPath } from "../../grid/paths";
import { indexOf, type Point } from "../../grid/point";
import { createRng, pick } from "../../grid/random";
import { stanceOf } from "../hero/relic";
import { type FactionKind, joinableFactions } from "../model/content";
import type { Stance } from "../model/events";
import type { Level } from "../model/state";
import { occupancyOf, type World } from "../world/world";
import { furnish, growPatch, hideTrap, obstruct } from "./decor";
import { draw, scatter } from "./loot";
import { memberKind, packOf, settleGroup, wildKind } from "./residents";
import { forArea, reserveAround, type Site } from "./site";

const ROCKFALLS = 14;
const NEW_TRAPS = 3;

function wayOut({ world }: Site): Point[] {
  const { level } = world.state;
  const exit = indexOf(level, level.up);
  const route = findPath(level, {
    from: level.down,
    isGoal: (index) => index === exit,
    cost: (index) => (level.tiles[index] === "wall" ? Infinity : 1),
  });
  return route ?? [];
}

function upheave(site: Site, route: readonly Point[]): void {
  const { rubble } = site.world.content.roles;
  obstruct(site, forArea(site, ROCKFALLS), (at) => furnish(site, rubble, at));
  obstruct(site, NEW_TRAPS, (at) => hideTrap(site, at));
  for (const terrain of ["oil", "water", "ash", "ash"] as const) {
    const start = pick(site.rng, route);
    if (start) growPatch(site, start, terrain, 14);
  }
}

/** Nobody here is worth experience: they have come since the hero passed. */
function garrison(site: Site, route: readonly Point[]): void {
  const { world, rng } = site;
  const along = (percent: number): Point =>
    route[Math.floor((route.length * percent) / 100)] ?? world.state.level.up;
  const joinable = joinableFactions(world.content);
  const holding = (stance: Stance): FactionKind[] =>
    joinable.filter(({ id }) => stanceOf(world, id) === stance);
  const post = (stance: Stance, size: number, at: Point): void => {
    const faction = pick(rng, holding(stance));
    if (!faction) return;
    const kinds = Array.from({ length: size }, () => memberKind(site, faction.id) ?? []).flat();
    settleGroup(site, kinds, at, { worth: 0 });
  };
  if (world.state.level.depth % 3 === 0) post("escort", 1, along(10));
  settleGroup(site, packOf(wildKind(site)), along(50), { worth: 0 });
  // Fewer strangers hold the stairs more thinly, which makes up for the hunters that a member has.
  post("blockade", holding("blockade").length - 1, along(90));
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
  const rng = createRng(state.setup.seed, "climb", level.depth);
  const site: Site = { world, rng, rank: state.tally.deepest, reserved: new Set() };
  reserveAround(site, level.up);
  reserveAround(site, level.down);
  const route = wayOut(site);
  upheave(site, route);
  scatter(site, draw(site, "life", "mana"), [pick(rng, route.slice(3, -3)) ?? level.down]);
  garrison(site, route);
}
