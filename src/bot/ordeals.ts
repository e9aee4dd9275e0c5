import { DIFFICULTY_KINDS } from "../content";
import type { CreatureView, Ordeal, View } from "../engine";
import { stepsBetween } from "../grid/point";

export function isUnder({ setup }: View, ordeal: Ordeal): boolean {
  return DIFFICULTY_KINDS[setup.difficulty].tuning.ordeals.includes(ordeal);
}

export function canDrink(view: View): boolean {
  const isHarrying = (foe: CreatureView): boolean =>
    foe.side === "foe" && stepsBetween(view.hero, foe) === 1;
  return !isUnder(view, "harrying") || !view.creatures.some(isHarrying);
}

/** The pursuer is on its way, so there is no time to explore. */
export function isPursued(view: View): boolean {
  return view.war.front?.stage === "after" && isUnder(view, "pursuit");
}
