import type { View } from "../../engine";
import { indexOf } from "../../grid/point";

const REMEMBERED_TURNS = 36;
const FEW_TILES = 9;
const STUBBORN_TURNS = 15;

/**
 * Notices when the bot has been stepping between a few tiles with nobody getting hurt, as it can
 * when a foe mirrors its moves. It answers true for a while afterwards.
 */
export function createDitherWatch(): (view: View) => boolean {
  let places: number[] = [];
  /** By id, so that a creature which slips in and out of sight does not pass for a change. */
  const lastHealth = new Map<number, number>();
  let stubbornUntil = 0;
  return (view) => {
    for (const { id, health } of view.creatures) {
      if (health !== lastHealth.get(id)) places = [];
      lastHealth.set(id, health);
    }
    places = [...places, indexOf(view, view.hero)].slice(-REMEMBERED_TURNS);
    if (places.length === REMEMBERED_TURNS && new Set(places).size <= FEW_TILES) {
      stubbornUntil = view.turn + STUBBORN_TURNS;
    }
    return view.turn < stubbornUntil;
  };
}
