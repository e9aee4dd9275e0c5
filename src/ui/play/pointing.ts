/** What a click or a tap on the map is meant for, and what comes of it. */
import { foesInView } from "../../assist";
import { type Point, samePoint, stepsBetween, tilesBetween } from "../../grid/point";
import { isHasty } from "../../input";
import type { MapView } from "../../render";
import { confirmCursor } from "./controls";
import { openCrossroads } from "./dialogs/crossroads";
import { goTo } from "./movement";
import type { Play } from "./play";

/** How far from a creature's middle a finger may land, in pixels. */
const FINGER_PX = 24;
/** The same in tiles, where the tile beside it may be meant too. Its middle still picks that tile. */
const NARROW_REACH = 0.75;

/** What a finger is likely to be after. */
function magnets({ run: { view }, cursor }: Play): Point[] {
  const { aiming, at } = cursor;
  if (!at) return foesInView(view);
  if (!aiming) return [...view.creatures];
  const allies = view.creatures.filter(({ side }) => side === "ally");
  if (aiming.aim === "ally") return [view.hero, ...allies];
  return aiming.aim === "freeTile" || aiming.aim === "self" ? [] : foesInView(view);
}

/** Whether the tile under the finger may well be meant for itself. */
function isPlausible({ run: { view }, cursor }: Play, tile: Point): boolean {
  if (cursor.at && cursor.aiming?.aim !== "foe" && cursor.aiming?.aim !== "ally") return true;
  const things = [...view.creatures, ...view.props, ...(cursor.at ? [] : view.items)];
  const isStep = !cursor.at && stepsBetween(view.hero, tile) === 1;
  return isStep || things.some((thing) => samePoint(thing, tile));
}

/** A tile is far smaller than a fingertip, so a touch near a foe means that foe. */
function tileMeant(play: Play, map: MapView, touch: Point, tile: Point): Point {
  const [middle, beside] = [map.centreOf(tile), map.centreOf({ ...tile, x: tile.x + 1 })];
  if (!middle || !beside) return tile;
  const side = tilesBetween(middle, beside);
  const reach = isPlausible(play, tile) ? NARROW_REACH * side : Math.max(FINGER_PX, side);
  const distance = (magnet: Point): number => tilesBetween(map.centreOf(magnet) ?? middle, touch);
  const [nearest] = magnets(play).toSorted((a, b) => distance(a) - distance(b));
  return nearest && distance(nearest) <= reach ? nearest : tile;
}

/** Steps, strikes or travels. Gives whether it was an uneventful step or blow. */
function playAt(play: Play, tile: Point, byTouch: boolean): boolean {
  const { run, driver, cursor, camera } = play;
  const { hero, kills } = run.view;
  const isFoe = foesInView(run.view).some((foe) => samePoint(foe, tile));
  const isStepOrBlow = !camera.isAdjusting && (isFoe || stepsBetween(hero, tile) === 1);
  cursor.close();
  camera.close();
  goTo(play, tile, byTouch);
  const isUneventful = run.view.kills === kills && run.view.phase === "playing";
  return isStepOrBlow && isUneventful && !driver.isWalking;
}

/** Only a press on the cursor's very tile lets an aim fly. A finger must have had time to read it. */
function confirms({ cursor: { at, aiming } }: Play, under: Point, byTouch: boolean): boolean {
  if (!aiming || !at || !samePoint(at, under)) return false;
  return !byTouch || aiming.isFree || !isHasty();
}

/** `at` is in client pixels. Gives whether another press there would mean more of the same. */
export function pointAt(play: Play, map: MapView, at: Point, byTouch: boolean): boolean {
  const { run, driver, cursor } = play;
  const pinned = map.pinAt(at.x, at.y);
  const under = map.tileAt(at.x, at.y);
  if (driver.isWalking) driver.halt();
  else if (run.view.phase === "crossroads") openCrossroads(play);
  else if (run.view.phase !== "playing") return false;
  else if (pinned && cursor.at) cursor.moveTo(pinned, "list");
  else if (pinned) cursor.open(null, pinned, "list");
  else if (under && confirms(play, under, byTouch)) confirmCursor(play, under);
  else if (under) {
    const tile = byTouch ? tileMeant(play, map, at, under) : under;
    if (!cursor.at) return playAt(play, tile, byTouch);
    cursor.moveTo(tile, "pointer");
    return true;
  }
  return false;
}
