/** Fire, gas and smoke: one cloud a tile, which hurts, spreads and fades each turn. */

import { disc, indexOf, neighbours, type Point, pointOf } from "../../grid/point";
import { chance, createRng } from "../../grid/random";
import { lookUp } from "../model/content";
import type { Cloud, Creature, Prop } from "../model/state";
import { FUEL, isGround, isWater, type Terrain } from "../model/terrain";
import type { Culprit } from "../model/war";
import { isCreature } from "../world/creatures";
import { cloudAt, creatureAt, isSolid, propAt, setTerrain, terrainAt } from "../world/tiles";
import { type Cause, percentOf, removeFrom, type World } from "../world/world";
import { lingering } from "./cause";
import { endCondition } from "./conditions";
import { type Blow, expectedDamage, hurt } from "./damage";
import { quench } from "./guards";
import { heroSees } from "./perception";
import { damagePercent } from "./scaling";

const WILDFIRE = 35;
const FIRELIGHT_TILES = 3;
const WOOD_BURNS_FOR = 3;
/** The percentage chance, each turn, that a flame reaches the fuel beside it. Oil and webs always catch. */
const CATCHING = 65;

function removeCloud(world: World, cloud: Cloud): void {
  removeFrom(world.state.level.clouds, cloud);
  world.on.clouds[indexOf(world.state.level, cloud)] = undefined;
}

function lightUp(world: World, flame: Point): void {
  for (const point of disc(flame, FIRELIGHT_TILES)) {
    if (terrainAt(world, point) === "darkness") setTerrain(world, point, "floor");
  }
}

/** Takes the place of any cloud already there. Nothing gets into a wall or a closed door. */
export function addCloud(world: World, cloud: Cloud): void {
  const terrain = terrainAt(world, cloud);
  if (isSolid(terrain) || (cloud.kind === "flame" && isWater(terrain))) return;
  if (cloud.kind === "flame") lightUp(world, cloud);
  const present = cloudAt(world, cloud);
  if (present) removeCloud(world, present);
  world.state.level.clouds.push(cloud);
  world.on.clouds[indexOf(world.state.level, cloud)] = cloud;
}

function isWooden(world: World, prop: Prop | undefined): boolean {
  return prop !== undefined && lookUp(world.content.props, prop.kind).flammable;
}

/** Sets alight whatever will burn here. That fire is nobody's. */
export function ignite(world: World, point: Point, culprit: Culprit | null): void {
  if (terrainAt(world, point) === "darkness") lightUp(world, point);
  const fuel = FUEL[terrainAt(world, point)];
  const alreadyBurning = cloudAt(world, point)?.kind === "flame";
  if (fuel === undefined && (alreadyBurning || !isWooden(world, propAt(world, point)))) return;
  if (fuel !== undefined) setTerrain(world, point, "ash");
  const at = pointOf(point);
  const strength = percentOf(WILDFIRE, damagePercent(world, world.state.tally.deepest));
  const turns = fuel ?? WOOD_BURNS_FOR;
  addCloud(world, { kind: "flame", ...at, turns, strength, spread: 0, maker: null, culprit });
  if (heroSees(world, at)) world.events.push({ type: "caughtFire", at });
}

export function coverGround(world: World, point: Point, terrain: Terrain): void {
  const present = terrainAt(world, point);
  if (present === "lava" && terrain === "water") setTerrain(world, point, "ash");
  if (!isGround(present) || present === "water" || present === "darkness") return;
  setTerrain(world, point, terrain);
  if (terrain !== "water") return;
  const cloud = cloudAt(world, point);
  if (cloud?.kind === "flame") removeCloud(world, cloud);
  const bather = creatureAt(world, point);
  if (!bather) return;
  endCondition(world, bather, "burning");
  quench(world, bather);
}

function harmOf(cloud: Cloud): [Cause, Blow] {
  const isFlame = cloud.kind === "flame";
  return [
    lingering(cloud.maker, { kind: isFlame ? "fire" : "gas" }, cloud, cloud.culprit),
    { amount: cloud.strength, element: isFlame ? "fire" : "poison", armed: false },
  ];
}

/** What a turn in the cloud would cost. */
export function cloudDamage(world: World, cloud: Cloud, thing: Creature | Prop): number {
  if (!isCreature(thing) && !isWooden(world, thing)) return 0;
  const [cause, blow] = harmOf(cloud);
  return expectedDamage(world, cause, thing, blow);
}

/** Drawn from the place and the time, not the run's stream, so that a forecast can follow a fire. */
function catches(world: World, flame: Cloud, next: Point): boolean {
  const terrain = terrainAt(world, next);
  if (terrain === "oil" || terrain === "web") return true;
  if (FUEL[terrain] === undefined && !propAt(world, next)) return false;
  return chance(createRng(world.state.clock, flame.x, flame.y, next.x, next.y), CATCHING);
}

function spread(world: World, cloud: Cloud): void {
  for (const next of neighbours(cloud)) {
    if (cloud.kind === "flame") {
      if (catches(world, cloud, next)) ignite(world, next, cloud.culprit);
    } else if (cloud.spread > 0 && !cloudAt(world, next)) {
      addCloud(world, { ...cloud, ...next, spread: cloud.spread - 1 });
    }
  }
  cloud.spread = 0;
}

export function tickClouds(world: World): void {
  for (const cloud of [...world.state.level.clouds]) {
    // A door may have shut on it.
    if (isSolid(terrainAt(world, cloud))) removeCloud(world, cloud);
    if (cloudAt(world, cloud) !== cloud) continue;
    const victim = creatureAt(world, cloud) ?? propAt(world, cloud);
    if (victim && cloudDamage(world, cloud, victim) > 0) {
      const [cause, blow] = harmOf(cloud);
      hurt(world, cause, victim, blow);
    }
    cloud.turns -= 1;
    if (cloud.turns === 0) removeCloud(world, cloud);
    if (cloud.turns > 0 || cloud.kind === "flame") spread(world, cloud);
    if (cloud.kind === "flame") ignite(world, cloud, cloud.culprit);
  }
}
