/** What the hero sees and remembers. */

import {
  disc,
  indexOf,
  isInside,
  type Point,
  pointAt,
  samePoint,
  tilesBetween,
  tilesIn,
} from "../../grid/point";
import { fieldOfView } from "../../grid/sight";
import { lookUp } from "../model/content";
import type { GameState, Level } from "../model/state";
import { isDrop } from "../model/terrain";
import { unmask } from "../rules/alarm";
import { named } from "../rules/perception";
import { statOf } from "../rules/traits";
import { areaUnder } from "../world/drawings";
import { blocksSight, isLostInDark, isSolid } from "../world/tiles";
import { removeFrom, type World } from "../world/world";

/** Traps and disguises show within this many tiles. */
const KEEN_TILES = 2;
const PUZZLE_TILES = 3;
/** A set piece is come upon when a tile this near its middle is seen. */
const LANDMARK_TILES = 2;

type Sight = (point: Point) => boolean;

/** Whether the hero saw a tile when they last looked around. */
export function sightOf({ level, inSight }: GameState): Sight {
  return ({ x, y }) => inSight.includes(y * level.width + x);
}

/** Walls that touch an open tile are plain too, however shallow the angle. */
function remember(level: Level, indexes: readonly number[]): void {
  const { tiles, known, width } = level;
  const around = [-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1];
  for (const index of indexes) {
    const isNew = known[index] === null;
    known[index] = tiles[index] ?? null;
    if (!isNew || isSolid(tiles[index])) continue;
    for (const offset of around) {
      if (isSolid(tiles[index + offset])) known[index + offset] ??= tiles[index + offset] ?? null;
    }
  }
}

function spotSecrets(world: World, isVisible: Sight): void {
  const { hero, level } = world.state;
  const keen = KEEN_TILES + statOf(world, hero, "perception");
  for (const trap of level.traps) {
    if (trap.seen || tilesBetween(hero, trap) > keen || !isVisible(trap)) continue;
    trap.seen = true;
    const kind = named(lookUp(world.content.traps, trap.kind));
    world.events.push({ type: "trapSpotted", trap: kind, at: { x: trap.x, y: trap.y } });
  }
  for (const monster of level.monsters) {
    if (monster.mind.kind !== "disguised" || tilesBetween(hero, monster) > keen) continue;
    if (isVisible(monster)) unmask(world, monster);
  }
}

/** The two staircases down stand in one hall, so whoever has seen one knows of both. */
function chartHall(level: Level): void {
  const { down, fork, known } = level;
  if (!fork || !known[indexOf(level, down)] === !known[indexOf(level, fork)]) return;
  const middle = { x: Math.round((down.x + fork.x) / 2), y: Math.round((down.y + fork.y) / 2) };
  chart(
    level,
    [down, middle, fork].flatMap((tile) => disc(tile, 1.5)),
  );
}

/** A puzzle is charted whole once the hero is at its edge, so that it can be thought out. */
function meetPuzzles(world: World, isVisible: Sight): void {
  const { hero, level } = world.state;
  for (const puzzle of level.puzzles) {
    if (puzzle.met) continue;
    const piece = lookUp(world.content.setPieces, puzzle.piece);
    const area = areaUnder(piece, puzzle, 1);
    const isAtHand =
      isInside(areaUnder(piece, puzzle, 1 + PUZZLE_TILES), hero) &&
      disc(hero, PUZZLE_TILES).some((tile) => isInside(area, tile) && isVisible(tile));
    if (!isAtHand && !isVisible(puzzle.prize)) continue;
    puzzle.met = true;
    chart(level, tilesIn(area));
    for (const thing of [...level.items, ...level.traps]) thing.seen ||= isInside(area, thing);
    world.events.push({ type: "landmark", piece: named(piece), text: piece.text });
  }
  level.puzzles = level.puzzles.filter(({ prize }) => !samePoint(prize, hero));
}

/** Sets `inSight`, and returns the tiles whose terrain shows. */
function castSight(world: World): number[] {
  const { state } = world;
  const { level, hero } = state;
  const { tiles } = level;
  const inLine = fieldOfView(level, hero, blocksSight(world));
  state.inSight = inLine;
  if (!inLine.some((index) => tiles[index] === "darkness")) return inLine;
  const isLost = (index: number): boolean => isLostInDark(world, hero, pointAt(level, index));
  state.inSight = inLine.filter((index) => !isLost(index));
  // Darkness shows from afar, though what stands in it does not, and it hides no edge to be pushed over.
  const isPlain = (index: number): boolean => tiles[index] === "darkness" || isDrop(tiles[index]);
  return inLine.filter((index) => isPlain(index) || !isLost(index));
}

export function lookAround(world: World): void {
  const { state } = world;
  const { level } = state;
  const mapped = castSight(world);
  const isVisible = sightOf(state);
  for (const index of state.inSight) {
    const prop = world.on.props[index];
    if (!prop) continue;
    prop.seen = true;
    prop.healthSeen = prop.health;
  }
  for (const item of level.items) item.seen ||= isVisible(item);
  const isOutOfSight = (point: Point): boolean => !isVisible(point);
  const { props, traps } = level.goneUnseen;
  level.goneUnseen = { props: props.filter(isOutOfSight), traps: traps.filter(isOutOfSight) };
  spotSecrets(world, isVisible);
  for (const landmark of level.landmarks.filter((each) =>
    disc(each, LANDMARK_TILES).some(isVisible),
  )) {
    removeFrom(level.landmarks, landmark);
    const piece = lookUp(world.content.setPieces, landmark.piece);
    world.events.push({ type: "landmark", piece: named(piece), text: piece.text });
  }
  remember(level, mapped);
  chartHall(level);
  meetPuzzles(world, isVisible);
}

export function revealMap(world: World): void {
  const { level } = world.state;
  const open = [...level.tiles.keys()].filter((index) => level.tiles[index] !== "wall");
  for (const thing of [...level.props, ...level.items, ...level.traps]) thing.seen = true;
  world.events.push({ type: "mapRevealed" });
  remember(level, open);
}

/** Puts tiles on the hero's map by hearsay, with the camps' props that stand on them. */
export function chart(level: Level, tiles: readonly Point[]): void {
  const indexes = tiles.map((tile) => indexOf(level, tile));
  remember(level, indexes);
  for (const prop of level.props) prop.seen ||= indexes.includes(indexOf(level, prop));
}
