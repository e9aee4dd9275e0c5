import { foesInView } from "../assist";
import { type Command, ROLES, type View } from "../engine";
import { chooseGear, chooseTalent } from "./careful/build";
import { chooseReward } from "./careful/picks";
import { dodge } from "./careful/survival";
import { createRecklessBot } from "./reckless";
import type { Bot } from "./types";

function joinFirstSide({ war: { front, factions } }: View): Command | null {
  if (!front || factions.some(({ sworn }) => sworn)) return null;
  const side = ROLES.map((role) => front.armies[role].faction).find(({ oath }) => oath === null);
  return side ? { type: "swear", faction: side.kind.id } : null;
}

/** The reckless bot, taught what the screen tells a newcomer to do. It plans nothing. */
export function createNoviceBot(): Bot {
  return createRecklessBot(
    (view) =>
      chooseTalent(view) ??
      chooseReward(view) ??
      dodge(view, foesInView(view)) ??
      chooseGear(view) ??
      joinFirstSide(view),
  );
}
