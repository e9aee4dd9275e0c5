import { DIFFICULTY_KINDS } from "../content";
import type { Ordeal, View } from "../engine";

export function isUnder({ setup }: View, ordeal: Ordeal): boolean {
  return DIFFICULTY_KINDS[setup.difficulty].tuning.ordeals.includes(ordeal);
}

/** The pursuer is on its way, so there is no time to explore. */
export function isPursued(view: View): boolean {
  return view.war.front?.stage === "after" && isUnder(view, "pursuit");
}
