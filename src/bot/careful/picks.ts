/** Which of three rewards to take. Worth is in the health that each would save over the rest of the run. */

import type { Command, StackView, View } from "../../engine";
import { LAST_DEPTH } from "../../engine";
import { strengthOf } from "../supplies";
import { improvement } from "./build";
import { worthOf } from "./worth";

/** In health: one percent of the wounds that a deep level gives. The first levels give few. */
const SAVED_ON_A_LEVEL = 10;
const DEEP_LEVELS = 5;
const HEALTH_FOR_GOLD = 2;
const HEALTH_FOR_A_FLASK = 60;

function rewardWorth({ hero, depth }: View, { kind, count }: StackView): number {
  const lasting = SAVED_ON_A_LEVEL * Math.max(1, Math.min(DEEP_LEVELS, LAST_DEPTH - depth));
  if (kind.type === "gear") return lasting * improvement(hero, kind);
  if (kind.type === "trophy" || kind.type === "trinket") return lasting * worthOf(hero, kind.id);
  if (kind.type !== "consumable") return count * HEALTH_FOR_GOLD;
  return count * (kind.group === "life" ? strengthOf(kind) : HEALTH_FOR_A_FLASK);
}

export function chooseReward(view: View): Command | null {
  const options = view.hero.pick?.options ?? [];
  const [best] = options.toSorted((a, b) => rewardWorth(view, b) - rewardWorth(view, a));
  return best ? { type: "choose", item: best.kind.id } : null;
}
