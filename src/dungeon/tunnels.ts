/** Turns any arrangement of rock and floor into one that is good to walk. */
import { findPath } from "../grid/paths";
import { pointAt } from "../grid/point";
import { type Rng, shuffled } from "../grid/random";
import { dig, floorBeside, floorTiles, isInterior, type Plan } from "./plan";

const SMALLEST_REGION = 9;
const MOST_REGIONS = 16;
/** Dearer than floor, so that a tunnel crosses as little rock as it can. */
const ROCK_COST = 4;

const LONGEST_SHORTCUT = 7;
/** A shortcut must save a walk longer than this, or the loop is too tight to matter. */
const SHORTEST_DETOUR = 22;
const SHORTCUT_TRIES = 120;

/** The separate stretches of floor, largest first. */
function regionsOf(plan: Plan): number[][] {
  const unclaimed = new Set(floorTiles(plan));
  const regions: number[][] = [];
  for (const start of unclaimed) {
    unclaimed.delete(start);
    const region = [start];
    for (const index of region) {
      region.push(...floorBeside(plan, index).filter((next) => unclaimed.delete(next)));
    }
    regions.push(region);
  }
  return regions.sort((a, b) => b.length - a.length);
}

/** Joins the larger stretches of floor by tunnels, and fills in the crumbs. */
export function connect(plan: Plan): void {
  const regions = regionsOf(plan)
    .filter((region) => region.length >= SMALLEST_REGION)
    .slice(0, MOST_REGIONS);
  plan.floor.fill(0);
  for (const index of regions.flat()) plan.floor[index] = 1;

  const joined = new Set(regions[0]);
  const cost = (index: number): number => {
    if (plan.floor[index]) return 1;
    return isInterior(plan, pointAt(plan, index)) ? ROCK_COST : Infinity;
  };
  for (const region of regions.slice(1)) {
    const from = pointAt(plan, region[0] ?? 0);
    const tunnel = findPath(plan, { from, cost, isGoal: (index) => joined.has(index) });
    for (const point of tunnel ?? []) dig(plan, point);
    for (const index of region) joined.add(index);
  }
}

/** The rock between `start` and the next floor straight ahead, if it is near and walled both sides. */
function shortcutFrom(plan: Plan, start: number, stride: number): number[] {
  const sideways = stride === 1 ? plan.width : 1;
  const rock: number[] = [];
  for (let index = start + stride; !plan.floor[index]; index += stride) {
    const grazesFloor = plan.floor[index - sideways] || plan.floor[index + sideways];
    const leavesPlan = !isInterior(plan, pointAt(plan, index));
    if (grazesFloor || leavesPlan || rock.length === LONGEST_SHORTCUT) return [];
    rock.push(index);
  }
  return rock;
}

/** Digs shortcuts between places that lie close but are a long walk apart. Says how many. */
export function addLoops(plan: Plan, rng: Rng): number {
  const candidates: { start: number; stride: number }[] = [];
  for (const start of floorTiles(plan)) {
    for (const stride of [1, plan.width]) {
      if (shortcutFrom(plan, start, stride).length > 0) candidates.push({ start, stride });
    }
  }
  const cost = (index: number): number => (plan.floor[index] ? 1 : Infinity);

  let loops = 0;
  for (const { start, stride } of shuffled(rng, candidates).slice(0, SHORTCUT_TRIES)) {
    // Measured again, because an earlier shortcut may have come this way.
    const rock = shortcutFrom(plan, start, stride);
    const end = start + stride * (rock.length + 1);
    const [from, towards] = [pointAt(plan, start), pointAt(plan, end)];
    const isGoal = (index: number): boolean => index === end;
    if (findPath(plan, { from, towards, isGoal, cost, limit: SHORTEST_DETOUR })) continue;
    for (const index of rock) plan.floor[index] = 1;
    loops++;
  }
  return loops;
}

/** Fills in corridors that lead nowhere. */
export function trimDeadEnds(plan: Plan): void {
  const suspects = floorTiles(plan);
  for (const index of suspects) {
    const ways = floorBeside(plan, index);
    if (!plan.floor[index] || ways.length !== 1) continue;
    plan.floor[index] = 0;
    suspects.push(...ways);
  }
}
