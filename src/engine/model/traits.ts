import type { ConditionKind, Effect, Element } from "./effects";

/** When a bonus or an armour counts. "Other" is the creature at the far end of the blow. */
export type Circumstance =
  | "always"
  | "weapon"
  | "spell"
  | "thrown"
  | "collision"
  | "afar"
  | "adjacent"
  | "wounded"
  | "unhurt"
  | "besideWall"
  | "besideAlly"
  | "alone"
  | "outnumbered"
  | "inWater"
  | "inGrass"
  | "otherUnaware"
  | "otherDistracted"
  | "otherHeld"
  | "otherAfflicted"
  | "otherWounded"
  | "otherHigher";

export type Occasion =
  | "hit"
  | "struck"
  | "kill"
  | "death"
  | "slam"
  | "drink"
  | "cast"
  | "mend"
  | "wait"
  | "dodge"
  | "arrive";

/** Numbers that traits add to. All start at 0. */
export type Stat =
  | "maxMana"
  | "quiver"
  /** Tiles off the distance at which monsters notice and hear the hero. */
  | "stealth"
  /** Tiles added to the distance at which traps and disguises show. */
  | "perception"
  | "blastRadius"
  | "pushDistance"
  | "conditionTurns"
  | "followers"
  /** Further options taken from each pick of three. */
  | "picks"
  /** The rest are percentages. */
  | "healing"
  | "manaCost"
  | "gold"
  | "recovery"
  | "followerDamage";

/** A standing rule. Classes, talents, gear, boons, conditions and monsters are all made of these. */
export type Trait =
  | { readonly kind: "bonus"; readonly when: Circumstance; readonly percent: number }
  /** A negative percentage is a weakness. */
  | { readonly kind: "armour"; readonly when: Circumstance; readonly percent: number }
  | { readonly kind: "immune"; readonly to: Element | ConditionKind | "push" | "traps" }
  | { readonly kind: "stat"; readonly stat: Stat; readonly amount: number }
  | {
      readonly kind: "trigger";
      readonly on: Occasion;
      readonly when: Circumstance;
      readonly at: "self" | "other";
      readonly effects: readonly Effect[];
    };
