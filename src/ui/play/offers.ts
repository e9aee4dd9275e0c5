/** What there is to use or choose, here and now. Enter and its button both go by this. */

import type { View } from "../../engine";
import { samePoint, stepsBetween } from "../../grid/point";
import { openCrossroads } from "./dialogs/crossroads";
import { openService } from "./dialogs/services";
import { isChoiceOwed, openTalents } from "./dialogs/talents";
import type { Play } from "./play";
import { openPick } from "./war/picks";
import { openVerdict } from "./war/verdict";

export interface Offer {
  readonly label: string;
  readonly accept: (play: Play) => void;
}

const SERVICE_VERBS = {
  banner: "Parley",
  trader: "Trade",
  shrine: "Pray",
  warChest: "Rob",
  fallen: "Raise",
};

/** A reward, spell or talent that was left for later. These follow the hero everywhere. */
export function choicesOwed({ hero, war }: View): Offer[] {
  const lesson = hero.spellOffers.length > 0 ? "Spell" : "Talent";
  return [
    ...(war.captive ? [{ label: "Verdict", accept: openVerdict }] : []),
    ...(hero.pick ? [{ label: "Reward", accept: openPick }] : []),
    ...(isChoiceOwed(hero) ? [{ label: lesson, accept: openTalents }] : []),
  ];
}

export function offerHere(view: View): Offer | undefined {
  const { hero, phase, items, props } = view;
  if (phase === "crossroads") return { label: "Choose", accept: openCrossroads };
  if (items.some((item) => samePoint(item, hero))) {
    return { label: "Pick up", accept: ({ driver }) => driver.send({ type: "pickUp" }) };
  }
  const [owed] = choicesOwed(view);
  const prop = props.find((each) => each.service && stepsBetween(each, hero) === 1);
  const service = prop?.service;
  // A banner whose oath is sworn or refused has nothing to offer. Walking into it still opens it.
  if (!service || (service.kind === "banner" && service.refusal !== null)) return owed;
  return { label: SERVICE_VERBS[service.kind], accept: (play) => openService(play, prop) };
}
