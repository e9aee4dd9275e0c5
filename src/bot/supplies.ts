import type { Command, Consumable, ConsumableGroup, View } from "../engine";
import { pointOf } from "../grid/point";

export function carried(view: View, ...groups: ConsumableGroup[]): Consumable[] {
  return view.hero.pack
    .map(({ kind }) => kind)
    .filter(
      (kind): kind is Consumable => kind.type === "consumable" && groups.includes(kind.group),
    );
}

export function countOf({ hero }: View, ...groups: ConsumableGroup[]): number {
  return hero.pack
    .filter(({ kind }) => kind.type === "consumable" && groups.includes(kind.group))
    .reduce((sum, { count }) => sum + count, 0);
}

export function countPotions(view: View): number {
  return countOf(view, "life", "mana", "fire", "poison");
}

/** The health or mana that drinking it restores. */
export function strengthOf(potion: Consumable): number {
  const effect = potion.use?.effects[0];
  return effect?.kind === "heal" || effect?.kind === "mana" ? effect.amount : 0;
}

/** Weakest first. */
export function potions(view: View, group: "life" | "mana"): Consumable[] {
  return carried(view, group).sort((a, b) => strengthOf(a) - strengthOf(b));
}

export function useOnSelf(view: View, item: Consumable): Command {
  return { type: "use", item: item.id, target: pointOf(view.hero) };
}
