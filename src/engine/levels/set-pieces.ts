/** Set pieces are stamped into any layout, inside a ring of floor that keeps the level connected. */

import {
  type Area,
  indexOf,
  type Point,
  pointOf,
  type Size,
  tilesBetween,
  tilesIn,
} from "../../grid/point";
import { chance, createRng, pick, shuffled } from "../../grid/random";
import { type Content, type Drawing, lookUp, type Marker, type SetPiece } from "../model/content";
import { ASLEEP, GUARDING, LAST_DEPTH } from "../model/state";
import { tilesUnder } from "../world/drawings";
import { setTerrain, terrainAt } from "../world/tiles";
import { removeFrom } from "../world/world";
import { furnish, hideTrap } from "./decor";
import { gold, scatter, treasure } from "./loot";
import { planAt } from "./plans";
import { bossAt, depthInCycle, hasFront, spans } from "./regions";
import { settleMonster, wildKind } from "./residents";
import type { Site } from "./site";

const PLACES_COMPARED = 8;

/** Null if any tile of the frame is spoken for. */
function openTilesIn({ world, reserved }: Site, { x, y, width, height }: Area): number | null {
  const { level } = world.state;
  let open = 0;
  for (let row = y; row < y + height; row++) {
    const first = indexOf(level, { x, y: row });
    for (let index = first; index < first + width; index++) {
      if (reserved.has(index)) return null;
      if (level.tiles[index] !== "wall") open += 1;
    }
  }
  return open;
}

/** Of the free places nearest to a point, the one that is most open already, so the least rock is cut. */
export function findFrame(site: Site, size: Size, near: Point): Area {
  const { level } = site.world.state;
  const room = { width: level.width - size.width - 1, height: level.height - size.height - 1 };
  const frames = tilesIn({ x: 1, y: 1, ...room })
    .map(({ x, y }) => ({ x, y, width: size.width, height: size.height }))
    .sort((a, b) => tilesBetween(centreOf(a), near) - tilesBetween(centreOf(b), near));
  const found: { frame: Area; open: number }[] = [];
  for (const frame of frames) {
    const open = openTilesIn(site, frame);
    if (open !== null) found.push({ frame, open });
    if (found.length === PLACES_COMPARED) break;
  }
  const [best] = found.sort((a, b) => b.open - a.open);
  if (!best) throw new Error(`The plan of depth ${level.depth} leaves no room for a place`);
  return best.frame;
}

export function centreOf({ x, y, width, height }: Area): Point {
  return { x: x + Math.floor(width / 2), y: y + Math.floor(height / 2) };
}

function settleBoss(site: Site, at: Point): void {
  const { state, content } = site.world;
  const boss = bossAt(state.level.depth, content);
  if (boss === null) return;
  const holdsRelic = state.level.depth === LAST_DEPTH && state.setup.quest === "escape";
  const relic = holdsRelic ? [{ item: content.roles.relic, count: 1 }] : [];
  settleMonster(site, lookUp(content.monsters, boss), at, { loot: relic });
}

/** The first is the level's staircase. A second is cut only where there are two fronts below to choose from. */
export function addStairsDown({ world }: Site, at: Point): void {
  const { level } = world.state;
  if (terrainAt(world, level.down) !== "stairsDown") level.down = pointOf(at);
  else if (hasFront(level.depth + 1, world.content)) level.fork = pointOf(at);
  else return;
  setTerrain(world, at, "stairsDown");
}

export function realise(site: Site, marker: Marker, at: Point, group: number): void {
  const { world } = site;
  switch (marker.kind) {
    case "terrain":
      setTerrain(world, at, marker.terrain);
      break;
    case "prop":
      furnish(site, marker.prop, at);
      break;
    case "trap":
      hideTrap(site, at, marker.trap);
      break;
    case "gold":
    case "treasure":
      scatter(site, marker.kind === "gold" ? gold(site) : treasure(site), [at]);
      break;
    case "boss":
      settleBoss(site, at);
      break;
    case "stairs":
      addStairsDown(site, at);
      break;
    case "monster": {
      const kind = marker.monster ? lookUp(world.content.monsters, marker.monster) : wildKind(site);
      const mind = marker.asleep ? ASLEEP : GUARDING;
      if (kind) settleMonster(site, kind, at, { group, mind, elite: marker.elite ?? false });
      break;
    }
    case "upon":
      setTerrain(world, at, marker.terrain);
      realise(site, marker.thing, at, group);
      break;
  }
}

/** `corner` is where its north-west tile goes. */
export function layDrawing(site: Site, drawing: Drawing, corner: Point, mirrored: boolean): void {
  const group = site.world.state.nextId++;
  const glyphs = drawing.rows.flatMap((row) => (mirrored ? [...row].reverse() : [...row]));
  for (const [index, tile] of tilesUnder(drawing, corner).entries()) {
    const marker = drawing.legend[glyphs[index] ?? ""];
    if (marker) realise(site, marker, tile, group);
  }
}

export function stamp(site: Site, piece: SetPiece, corner: Point, mirrored: boolean): void {
  const { level } = site.world.state;
  for (const tile of tilesUnder(piece, corner, 1)) {
    setTerrain(site.world, tile, "floor");
    site.reserved.add(indexOf(level, tile));
  }
  const inside = tilesUnder(piece, corner);
  for (const tile of inside) site.sealed.add(indexOf(level, tile));
  const earlier = level.items.length;
  layDrawing(site, piece, corner, mirrored);
  const prize = level.items[earlier];
  if (piece.role === "puzzle" && prize) {
    const levers = [...site.world.content.items.values()].filter(({ type }) => type === "lever");
    if (level.field && level.depth > 1) prize.item = pick(site.rng, levers)?.id ?? prize.item;
    level.puzzles.push({ piece: piece.id, ...corner, prize: pointOf(prize), met: false });
  } else {
    level.landmarks.push({ piece: piece.id, ...centreOf({ ...corner, ...sizeOf(piece) }) });
  }
}

function sizeOf({ rows }: Drawing): Size {
  return { width: rows[0]?.length ?? 0, height: rows.length };
}

function piecesFor(role: SetPiece["role"], content: Content): SetPiece[] {
  return [...content.setPieces.values()].filter((piece) => piece.role === role);
}

function countAt(depth: number, role: "puzzle" | "fight", content: Content): number {
  const { puzzle, fights, detour } = planAt(depth, content);
  return role === "puzzle"
    ? Number(puzzle !== undefined)
    : fights.length + Number(detour !== undefined);
}

/**
 * The seed deals one deck out over ten levels, so no piece is met twice in a descent. The endless
 * depths need more fights than the deck holds, and shuffle it for each level.
 */
export function dealtAt(
  seed: string,
  depth: number,
  role: "puzzle" | "fight",
  content: Content,
): SetPiece[] {
  const first = depth > LAST_DEPTH ? depth : 1;
  const deck = shuffled(createRng(seed, role, first), piecesFor(role, content));
  let dealt: SetPiece[] = [];
  for (let each = first; each <= depth; each++) {
    const suited = deck.filter(({ depths }) => spans(depths, depthInCycle(each)));
    dealt = suited.slice(0, countAt(each, role, content));
    for (const piece of dealt) removeFrom(deck, piece);
  }
  return dealt;
}

export function pieceAt(
  depth: number,
  role: "lair" | "shrine",
  content: Content,
): SetPiece | undefined {
  return piecesFor(role, content).find(({ depths }) => spans(depths, depthInCycle(depth)));
}

/** Gives the area that it takes, with its ring. */
export function placeSetPiece(site: Site, piece: SetPiece, near: Point): Area {
  const { width, height } = sizeOf(piece);
  const frame = findFrame(site, { width: width + 2, height: height + 2 }, near);
  stamp(site, piece, { x: frame.x + 1, y: frame.y + 1 }, chance(site.rng, 50));
  return frame;
}
