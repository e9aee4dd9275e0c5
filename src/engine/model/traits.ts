import type { ConditionKind, Effect, Element } from "./effects";

/** When a bonus or an armour counts. "Other" is the creature at the far end of the blow. */
export type Circumstance =
  | "always"
  | "weapon"
  | "spell"
  | "collision"
  | "afar"
  | "adjacent"
  | "wounded"
  | "besideAlly"
  | "outnumbered"
  /** A roused enemy stands beside the holder. */
  | "engaged"
  /** A blow of a light blade, on somebody unaware. */
  | "backstab"
  | "inWater"
  | "inGrass"
  | "otherDistracted"
  | "otherHeld"
  | "otherAfflicted"
  | "otherWounded"
  | "otherInWater"
  | "otherAnnouncing";

export type Occasion =
  /** The hero makes a plain attack, however many it hits. */
  | "attack"
  | "hit"
  | "struck"
  /** The holder's spell hurts somebody. */
  | "spellHit"
  /** The holder hurts somebody who was whole, or brings them under half health. */
  | "firstWound"
  | "halve"
  /** The holder is brought under half health, for the first time on this level. */
  | "halved"
  /** An ally of the hero's kills, or dies. The ally is the other. */
  | "allyKill"
  | "allyFall"
  /** Somebody springs a trap that the hero laid. */
  | "snare"
  | "kill"
  | "death"
  | "slam"
  | "drink"
  | "cast"
  | "mend"
  | "wait"
  | "dodge";

/** Numbers that traits add to. All start at 0. */
export type Stat =
  | "maxMana"
  | "quiver"
  /** Tiles off the distance at which monsters notice and hear the hero. */
  | "stealth"
  /** Tiles added to the distance at which traps and disguises show. */
  | "perception"
  | "followers"
  /** Further options taken from each pick of three. */
  | "picks"
  /** The rest are percentages. */
  | "healing"
  | "manaCost"
  | "gold"
  | "recovery"
  | "followerDamage";

/** Exceptions to the rules of play, for the hero alone. */
export type Rule =
  /** Drinking and throwing take no turn. */
  | "quickHands"
  /** A plain attack that kills takes no turn. */
  | "freeKills"
  | "quickSpells"
  /** A spell that deals damage goes off twice. */
  | "echo"
  /** Gold pays for whatever mana is lacking. */
  | "goldForMana"
  | "lunges"
  | "pointBlank"
  /** No single hit takes more than `CAPPED_HIT`. */
  | "cappedHits";

export const CAPPED_HIT = 150;
/** Turns added to the wait of a spell that goes off twice. */
export const ECHO_WAIT = 2;
export const GOLD_PER_MANA = 2;

/** A standing rule. Classes, talents, gear, boons, conditions and monsters are all made of these. */
export type Trait =
  | { readonly kind: "bonus"; readonly when: Circumstance; readonly percent: number }
  /** A negative percentage is a weakness. */
  | { readonly kind: "armour"; readonly when: Circumstance; readonly percent: number }
  | { readonly kind: "immune"; readonly to: Element | ConditionKind | "push" | "traps" }
  | { readonly kind: "rule"; readonly rule: Rule }
  | { readonly kind: "stat"; readonly stat: Stat; readonly amount: number }
  | {
      readonly kind: "trigger";
      readonly on: Occasion;
      readonly when: Circumstance;
      readonly at: "self" | "other";
      readonly effects: readonly Effect[];
    };
