/** The words in which fronts, contracts and visitors are written: parties, orders and goals. */

import type { Point } from "../../grid/point";
import type { Effect, Tint } from "./effects";
import type { Role } from "./war";

/** A clash ends after so many turns, if nothing has ended it sooner. */
export const CLASH_TURNS = 36;

/** Each move that the favourite lands adds so many to its reserve. */
export const RECRUITS = 2;

/** An army whose move is spoiled by a wound is stunned for so many turns. */
export const REELING_TURNS = 2;

/**
 * A party's name, or a named tile of the field. Or one of: `hero`, `boss`, `us`, `them`,
 * `ourCaptain`, `theirCaptain`, `theirMark` (one of their fighters), `theirChest`, `theirPrisoner`,
 * `ourLine`, `theirLine`, `ourCamp` and `theirCamp`.
 */
export type Name = string;

/** `war/battle/goals.ts` measures these. An army that the hero fights for counts the hero's party as its own. */
export type Goal =
  | { readonly kind: "all" | "any"; readonly goals: readonly Goal[] }
  | { readonly kind: "not"; readonly goal: Goal }
  /** It has held at the end of so many turns, running or not. A party can count only one such goal. */
  | { readonly kind: "forTurns"; readonly turns: number; readonly goal: Goal }
  | { readonly kind: "turnsPass"; readonly turns: number }
  /** Dead, broken or off the level. */
  | { readonly kind: "gone"; readonly who: Name }
  /** No more than a third of it stands. */
  | { readonly kind: "routed"; readonly who: Name }
  | { readonly kind: "roused"; readonly who: Name }
  | { readonly kind: "near"; readonly who: Name; readonly to: Name; readonly steps: number }
  /** It has more bodies there than its enemy. */
  | { readonly kind: "outnumbers"; readonly who: Role; readonly at: Name; readonly tiles: number }
  /** These two count only what the hero's party chose to do. */
  | { readonly kind: "wounded"; readonly who: Name }
  | { readonly kind: "killed"; readonly who: Name; readonly count: number }
  /** We have dealt it at least as much as they have. */
  | { readonly kind: "outdamaged"; readonly who: Name }
  /** The hero fights for that side. */
  | { readonly kind: "backs"; readonly side: Role }
  /** The hero has done a share for our side; it has won; the front is over. */
  | { readonly kind: "share" | "won" | "over" };

/** The one number that tells how far a goal has got. */
export type Figure =
  | { readonly unit: "toRout" | "health" | "steps" | "turns" | "lead"; readonly value: number }
  | { readonly unit: "points" | "kills"; readonly value: number; readonly of: number };

export interface Progress {
  readonly state: "open" | "met" | "failed";
  readonly figure: Figure | null;
  /** The ids of the creatures and props that it would help to harm. */
  readonly targets: readonly number[];
  /** Where somebody has to get to, or to be. */
  readonly place: Point | null;
}

export interface Order {
  /** Those who go to a thing fight whoever they meet on the way. Those who guard it keep to it. Those who attack it strike it first. */
  readonly kind: "goTo" | "guard" | "attack";
  readonly target: Name;
  /** Without this, the order holds for as long as its target is there. */
  readonly when?: Goal;
}

/** What a party is about. The first order that holds is obeyed. */
export interface Brief {
  readonly orders: readonly Order[];
  readonly goal?: Goal;
}

export type Cast =
  | { readonly prop: string }
  | { readonly monster: string }
  | { readonly wildPacks: number }
  /** So many of a faction's fighters, behind its captain. */
  | { readonly escort: number };

/** Any party but a front's two armies. */
export interface PartyKind extends Brief {
  readonly cast: Cast;
  /** A named tile of the field, `stairs` (those behind the hero) or `nearHero`. The whole cast appears at each. */
  readonly at: readonly Name[];
  /** The side that it belongs to. Harming it is work for the other. */
  readonly side?: Role;
  /** Without this it is there from the start. */
  readonly enters?: Goal;
  /** It never fights, and only those who are sent to attack it strike it. */
  readonly isPassive?: boolean;
  /** No army goes for it, and harming it is work for either side. In the escape it has the relic. */
  readonly isGreatFoe?: boolean;
  /** The percentage of its health that makes a share of the work: 35, if not given. */
  readonly share?: number;
  /** The percentage of its usual health that it has, by which side is favoured. */
  readonly health?: Readonly<Record<Role, number>>;
}

/** Something done to a field. Its names are from one side's point of view. */
export type FieldChange =
  /** These join our army. Null is one of the faction's own fighters. */
  | { readonly kind: "reinforce"; readonly at: Name; readonly monsters: readonly (string | null)[] }
  /** One of their army leaves. */
  | { readonly kind: "desert" }
  /** In `tiles`, x counts towards the enemy's camp. */
  | {
      readonly kind: "build";
      readonly prop: string;
      readonly at: Name;
      readonly tiles: readonly Point[];
    }
  /** Our line, where the army forms up, moves forward. */
  | { readonly kind: "advance"; readonly steps: number }
  | {
      readonly kind: "ground";
      readonly at: Name;
      readonly radius: number;
      readonly effects: readonly Effect[];
      readonly tint: Tint;
    }
  | { readonly kind: "troops"; readonly who: Name; readonly effects: readonly Effect[] };
