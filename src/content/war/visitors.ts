/** Captains who come to a level from outside its front: the hunter, and those who storm the forge. */

import type { Content, PartyKind } from "../../engine";
import { attack, either, forTurns, gone, goTo, not, roused } from "./orders";

const HUNTER = {
  cast: { escort: 2 },
  at: ["stairs"],
  orders: [attack("hero")],
  goal: gone("hero"),
};

/** They leave the hero some turns alone with the last boss, to see how it must be fought. */
function stormsAfter(turns: number): Pick<PartyKind, "at" | "enters"> {
  return { at: ["nearHero"], enters: forTurns(turns, either(roused("boss"), gone("boss"))) };
}

/** It has a claim to the forge for as long as one of it stands. */
const CLAIMANT = {
  cast: { escort: 2 },
  orders: [goTo("boss"), goTo("hero")],
  goal: not(gone("us")),
};

export const VISITORS: Content["visitors"] = {
  hunter: { ...HUNTER, enters: forTurns(60) },
  hunterOnTheClimb: { ...HUNTER, enters: forTurns(9) },
  hunterAtTheForge: { ...HUNTER, ...stormsAfter(15), cast: { escort: 0 } },
  firstClaimant: { ...CLAIMANT, ...stormsAfter(7) },
  secondClaimant: { ...CLAIMANT, ...stormsAfter(11) },
};

export const VISITS: Content["visits"] = {
  descent: "hunter",
  climb: "hunterOnTheClimb",
  uninvited: "hunterAtTheForge",
  claimants: ["firstClaimant", "secondClaimant"],
};
