/** What the hero sees and remembers. */

import { disc, indexOf, type Point, pointAt, samePoint, tilesBetween } from "../../grid/point";
import { fieldOfView } from "../../grid/sight";
import { lookUp } from "../model/content";
import type { Level } from "../model/state";
import { isDrop } from "../model/terrain";
import { unmask } from "../rules/alarm";
import { named } from "../rules/perception";
import { statOf } from "../rules/traits";
import { tilesUnder } from "../world/drawings";
import { blocksSight, isLostInDark, isSolid } from "../world/tiles";
import { removeFrom, type World } from "../world/world";
import { uncoverGround } from "./progress";

/** Traps and disguises show within this many tiles. */
const KEEN_TILES = 2;
const PUZZLE_TILES = 3;

export function sightMask(level: Level, inSight: readonly number[]): Uint8Array {
  const mask = new Uint8Array(level.tiles.length);
  for (const index of inSight) mask[index] = 1;
  return mask;
}

/** Returns how many open tiles are new. Walls that touch one are plain too, however shallow the angle. */
function remember(level: Level, indexes: readonly number[]): number {
  const { tiles, known, width } = level;
  const around = [-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1];
  let fresh = 0;
  for (const index of indexes) {
    const isNew = known[index] === null;
    known[index] = tiles[index] ?? null;
    if (!isNew || isSolid(tiles[index])) continue;
    if (!isDrop(tiles[index])) fresh += 1;
    for (const offset of around) {
      if (isSolid(tiles[index + offset])) known[index + offset] ??= tiles[index + offset] ?? null;
    }
  }
  return fresh;
}

function spotSecrets(world: World, visible: Uint8Array): void {
  const { hero, level } = world.state;
  const keen = KEEN_TILES + statOf(world, hero, "perception");
  for (const trap of level.traps) {
    if (trap.seen || !visible[indexOf(level, trap)] || tilesBetween(hero, trap) > keen) continue;
    trap.seen = true;
    const kind = named(lookUp(world.content.traps, trap.kind));
    world.events.push({ type: "trapSpotted", trap: kind, at: { x: trap.x, y: trap.y } });
  }
  for (const monster of level.monsters) {
    if (visible[indexOf(level, monster)] && tilesBetween(hero, monster) <= keen) {
      unmask(world, monster);
    }
  }
}

/** The two staircases down stand in one hall, so whoever has seen one knows of both. */
function chartHall(level: Level): void {
  const stairs = level.fork ? [level.down, level.fork] : [];
  const seen = stairs.filter((each) => level.known[indexOf(level, each)] !== null);
  if (seen.length === 1)
    chart(
      level,
      stairs.flatMap((each) => disc(each, 1.5)),
    );
}

/** A puzzle is charted whole once the hero is at its edge, so that it can be thought out. */
function meetPuzzles(world: World, visible: Uint8Array): void {
  const { hero, level } = world.state;
  const isAtHand = (tile: Point): boolean =>
    visible[indexOf(level, tile)] === 1 && tilesBetween(hero, tile) <= PUZZLE_TILES;
  for (const puzzle of level.puzzles.filter(({ met }) => !met)) {
    const piece = lookUp(world.content.setPieces, puzzle.piece);
    const tiles = tilesUnder(piece, puzzle, 1);
    if (!visible[indexOf(level, puzzle.prize)] && !tiles.some(isAtHand)) continue;
    puzzle.met = true;
    chart(level, tiles);
    for (const thing of [...level.items, ...level.traps]) {
      thing.seen ||= tiles.some((tile) => samePoint(tile, thing));
    }
    world.events.push({ type: "landmark", piece: named(piece), text: piece.text });
  }
  level.puzzles = level.puzzles.filter(({ prize }) => !samePoint(prize, hero));
}

export function lookAround(world: World): void {
  const { state } = world;
  const { level } = state;
  const inLine = fieldOfView(level, state.hero, blocksSight(world));
  state.inSight = inLine.filter((index) => !isLostInDark(world, state.hero, pointAt(level, index)));
  // Darkness shows from afar, though what stands in it does not, and it hides no edge to be pushed over.
  const isPlain = (index: number): boolean =>
    level.tiles[index] === "darkness" || isDrop(level.tiles[index]);
  const mapped = [...state.inSight, ...inLine.filter(isPlain)];
  const visible = sightMask(level, state.inSight);
  for (const prop of level.props) {
    if (visible[indexOf(level, prop)] === 0) continue;
    prop.seen = true;
    prop.healthSeen = prop.health;
  }
  for (const item of level.items) item.seen ||= visible[indexOf(level, item)] === 1;
  const isOutOfSight = (point: Point): boolean => visible[indexOf(level, point)] === 0;
  const { props, traps } = level.goneUnseen;
  level.goneUnseen = { props: props.filter(isOutOfSight), traps: traps.filter(isOutOfSight) };
  spotSecrets(world, visible);
  for (const landmark of level.landmarks.filter((place) => visible[indexOf(level, place)])) {
    removeFrom(level.landmarks, landmark);
    const piece = lookUp(world.content.setPieces, landmark.piece);
    world.events.push({ type: "landmark", piece: named(piece), text: piece.text });
  }
  uncoverGround(world, remember(level, mapped));
  chartHall(level);
  meetPuzzles(world, visible);
}

export function revealMap(world: World): void {
  const { level } = world.state;
  const open = [...level.tiles.keys()].filter((index) => level.tiles[index] !== "wall");
  for (const thing of [...level.props, ...level.items, ...level.traps]) thing.seen = true;
  world.events.push({ type: "mapRevealed" });
  uncoverGround(world, remember(level, open));
}

/** Puts tiles on the hero's map by hearsay, which restores nothing, with the camps' props that stand on them. */
export function chart(level: Level, tiles: readonly Point[]): void {
  const indexes = tiles.map((tile) => indexOf(level, tile));
  remember(level, indexes);
  for (const prop of level.props) prop.seen ||= indexes.includes(indexOf(level, prop));
}
