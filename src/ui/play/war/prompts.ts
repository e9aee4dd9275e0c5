/** The war's cards that open unbidden, one after another, each at a quiet moment. */

import { foesInView } from "../../../assist";
import type { CreatureView, View } from "../../../engine";
import { isDialogOpen } from "../../kit";
import type { Play } from "../play";
import { openFront } from "./front-card";
import { openOffer } from "./offer";
import { openPick } from "./picks";
import { openVerdict } from "./verdict";

const THREATS: readonly CreatureView["intent"][] = ["hunting", "searching", "windingUp"];

/** Also while a foe looks for a hidden hero. */
export function isThreatened(view: View): boolean {
  return foesInView(view).some(({ intent }) => THREATS.includes(intent));
}

/** `next` is called when a card closes, since another may be waiting. */
export function createWarPrompter(play: Play, next: () => void): () => void {
  const { run, driver, cursor, signal } = play;
  let isFrontNew = run.view.war.front?.side === null;
  let isOfferNew = false;
  let isCaptiveNew = true;
  let isPickNew = true;
  let isPickPutOff = false;

  run.subscribe(({ events }) => {
    isFrontNew ||= events.some(({ type }) => type === "frontAnnounced");
    isOfferNew ||= events.some(({ type }) => type === "betrayalOffered");
    isCaptiveNew ||= events.some(({ type }) => type === "yielded" || type === "verdictGiven");
    isPickNew ||= events.some(({ type }) => type === "pickFound");
  }, signal);

  return () => {
    const { view } = run;
    const { front } = view.war;
    isPickPutOff = view.hero.pick !== null && (isPickPutOff || !isPickNew);
    const isPickDue = isPickNew && view.hero.pick !== null;
    const isFrontDue = isFrontNew && front?.stage === "before";
    const isVerdictDue = isCaptiveNew && view.war.captive !== null && front?.stage !== "clash";
    if (!isVerdictDue && !isPickDue && !isFrontDue && !isOfferNew) return;
    if (view.phase !== "playing" || cursor.at || isDialogOpen() || isThreatened(view)) return;

    driver.halt();
    if (isVerdictDue) {
      isCaptiveNew = false;
      openVerdict(play, next);
    } else if (isPickDue) {
      isPickNew = false;
      openPick(play, next, isPickPutOff);
    } else if (isOfferNew) {
      isOfferNew = false;
      openOffer(play, next);
    } else {
      isFrontNew = false;
      openFront(play, next);
    }
  };
}
