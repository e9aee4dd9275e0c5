/** Which of three rewards to take. Worth is in rough percent of fighting strength, as in `build.ts`. */
import type { Command, StackView, View } from "../../engine";
import { potions, strengthOf } from "../supplies";
import { improvement, lastingWorth } from "./build";

const HEALTH_PER_PERCENT = 60;
const GOLD_PER_PERCENT = 12;
const FEW_POTIONS = 3;

function rewardWorth(view: View, { kind, count }: StackView): number {
  if (kind.type === "gear") return improvement(view.hero, kind);
  if (kind.type === "trophy" || kind.type === "trinket") return lastingWorth(view, kind);
  if (kind.type !== "consumable") return count / GOLD_PER_PERCENT;
  if (kind.group !== "life") return 2 * count;
  const need = potions(view, "life").length < FEW_POTIONS ? 1.5 : 1;
  return (need * count * strengthOf(kind)) / HEALTH_PER_PERCENT;
}

export function chooseReward(view: View): Command | null {
  const options = view.hero.pick?.options ?? [];
  const [best] = options.toSorted((a, b) => rewardWorth(view, b) - rewardWorth(view, a));
  return best ? { type: "choose", item: best.kind.id } : null;
}
