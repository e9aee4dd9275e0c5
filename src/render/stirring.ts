import type { View } from "../engine";
import { indexOf, type Point } from "../grid/point";
import type { Stir, Stirring } from "./life/orders";
import type { Scene } from "./scene";

/** What moves of its own accord, of all that is in sight. High contrast keeps the air clear. */
export function stirringIn(view: View, scene: Scene, highContrast: boolean): Stirring {
  const { visible, terrain, hero, creatures, threats, region, war } = view;
  const stirring: Stirring = {};
  const add = (stir: Stir, index: number): void => {
    stirring[stir] ??= [];
    stirring[stir].push(index);
  };
  const addAll = (stir: Stir, places: readonly Point[]): void => {
    for (const place of places) add(stir, indexOf(view, place));
  };

  for (let index = visible.indexOf(1); index >= 0; index = visible.indexOf(1, index + 1)) {
    const stir = scene[index]?.stir;
    if (stir) add(stir, index);
    else if (!highContrast && terrain[index] !== "wall") add(region.palette.air, index);
  }
  for (const { hostile, tiles } of threats) if (hostile) addAll("threat", tiles);
  if (highContrast) return stirring;

  addAll("torch", [hero]);
  if (war.front?.stage === "clash")
    addAll(
      "melee",
      creatures.filter(({ army }) => army),
    );
  return stirring;
}
