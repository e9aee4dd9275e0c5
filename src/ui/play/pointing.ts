/** What a click or a tap on the map is meant for, and what comes of it. */
import { foesInView } from "../../assist";
import { type Point, samePoint, stepsBetween, tilesBetween } from "../../grid/point";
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
  if (!aiming) return [at, ...view.creatures];
  const allies = view.creatures.filter(({ side }) => side === "ally");
  if (aiming.aim === "ally") return [at, view.hero, ...allies];
  return aiming.aim === "freeTile" || aiming.aim === "self" ? [at] : [at, ...foesInView(view)];
}

/** Whether the tile under the finger may well be meant for itself. */
function isPlausible({ run: { view }, cursor }: Play, tile: Point): boolean {
  if (cursor.at && cursor.aiming?.aim !== "foe" && cursor.aiming?.aim !== "ally") return true;
  const things = [...view.creatures, ...view.props, ...(cursor.at ? [] : view.items)];
  const isStep = !cursor.at && stepsBetween(view.hero, tile) === 1;
  return isStep || things.some((thing) => samePoint(thing, tile));
}

/** A tile is far smaller than a fingertip, so a touch near a foe means that foe. */
export function tileMeant(play: Play, map: MapView, touch: Point): Point | null {
  const tile = map.tileAt(touch.x, touch.y);
  const [middle, beside] = [tile, tile && { ...tile, x: tile.x + 1 }].map(
    (each) => each && map.centreOf(each),
  );
  if (!tile || !middle || !beside) return tile;
  const side = tilesBetween(middle, beside);
  const reach = isPlausible(play, tile) ? NARROW_REACH * side : Math.max(FINGER_PX, side);
  const distance = (magnet: Point): number => tilesBetween(map.centreOf(magnet) ?? middle, touch);
  const [nearest] = magnets(play).toSorted((a, b) => distance(a) - distance(b));
  return nearest && distance(nearest) <= reach ? nearest : tile;
}

/** Gives whether another press on the same spot would mean more of the same. */
export function pointAt(play: Play, tile: Point, byTouch: boolean): boolean {
  const { run, driver, cursor, camera } = play;
  const { hero, phase, kills } = run.view;
  if (driver.isWalking) driver.halt();
  else if (phase === "crossroads") openCrossroads(play);
  else if (phase !== "playing") return false;
  else if (!cursor.at) {
    const isFoe = foesInView(run.view).some((foe) => samePoint(foe, tile));
    const isStepOrBlow = !camera.isAdjusting && (isFoe || stepsBetween(hero, tile) === 1);
    cursor.close();
    camera.close();
    goTo(play, tile, byTouch);
    const isUneventful = run.view.kills === kills && run.view.phase === "playing";
    return isStepOrBlow && isUneventful && !driver.isWalking;
  } else if (samePoint(cursor.at, tile)) confirmCursor(play, cursor.at);
  else {
    cursor.moveTo(tile, "pointer");
    return true;
  }
  return false;
}
