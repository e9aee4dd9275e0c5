import { foesInView } from "../assist";
import { type Command, ROLES, type View } from "../engine";
import { createGuardBreaker } from "./careful/bosses";
import { chooseGear, chooseTalent } from "./careful/build";
import { isOfTheFront } from "./careful/foes";
import { chooseReward } from "./careful/picks";
import { dodge } from "./careful/survival";
import { createRecklessBot } from "./reckless";
import type { Bot } from "./types";

function joinFirstSide({ war: { front, factions } }: View): Command | null {
  if (!front || factions.some(({ sworn }) => sworn)) return null;
  const side = ROLES.map((role) => front.armies[role].relations).find(
    (each) => each?.oath === null,
  );
  return side ? { type: "swear", faction: side.kind.id } : null;
}

/** The reckless bot, taught what the screen tells a newcomer to do. It plans nothing. */
export function createNoviceBot(): Bot {
  const lowerGuard = createGuardBreaker();
  return createRecklessBot({
    habit: (view, preview) =>
      chooseTalent(view) ??
      chooseReward(view) ??
      dodge(view, foesInView(view)) ??
      chooseGear(view) ??
      joinFirstSide(view) ??
      lowerGuard(view, foesInView(view), preview),
    leavesAlone: (view, foe) => view.war.front?.stage === "before" && isOfTheFront(view, foe),
  });
}
