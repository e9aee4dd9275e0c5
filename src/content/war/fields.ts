/** What the fronts have in common: the legend of their drawings, and some orders and goals. */

import type { FieldMarker, FrontKind, Name, Role, SideKind, Sides } from "../../engine";
import { COMMON } from "../places/drawings";
import { goTo, routed } from "./orders";

const place = (name: Name): FieldMarker => ({ kind: "place", place: name });

/** A field is 11 by 9. Its ways in are at the third and seventh tile of each end, and the third and ninth of each side. */
export const LEGEND: FrontKind["legend"] = {
  ...COMMON,
  H: place("holderLine"),
  A: place("attackerLine"),
  O: place("start"),
  E: place("exit"),
  N: place("north"),
  S: place("south"),
  c: { kind: "prop", prop: "gallows" },
};

export const FIGHT = goTo("them");

export function pitchedBattle(holder: string, attacker: string): Sides {
  const side = { asks: "fight", orders: [FIGHT], goal: routed("them") } as const;
  return {
    holder: { aim: holder, ...side },
    attacker: { aim: attacker, ...side },
  };
}

/** For a front at which both sides are after the same thing. */
export function alike(sideFor: (role: Role) => SideKind): Sides {
  return { holder: sideFor("holder"), attacker: sideFor("attacker") };
}

/** What the holders guard is hardy if they are favoured, and frail if they are not. */
export const GUARDED = {
  at: ["start"],
  side: "holder",
  health: { holder: 150, attacker: 90 },
} as const;
