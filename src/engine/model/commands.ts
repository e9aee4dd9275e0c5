import * as v from "valibot";
import { DIRECTIONS } from "../../grid/point";
import { layoutSourceSchema } from "./state";
import { VERDICTS } from "./war";

export const MIN_LAYOUT_SIDE = 20;
export const MAX_LAYOUT_SIDE = 128;

/** Bare rock and floor: rows of `#` and `.`, equally long, walled all round, all floor connected. */
export const layoutSchema = v.object({ source: layoutSourceSchema, rows: v.array(v.string()) });
export type Layout = v.InferOutput<typeof layoutSchema>;

const whole = v.pipe(v.number(), v.safeInteger());
const target = v.object({ x: whole, y: whole });
const id = v.string();

/** A complete intention. Powers aimed at `self` ignore their target. */
const slot = v.picklist(["weapon", "armour"]);

export const commandSchema = v.variant("type", [
  /** Also attacks a foe or a prop in the way, and swaps places with anyone peaceful. */
  v.object({ type: v.literal("move"), direction: v.picklist(DIRECTIONS) }),
  v.object({ type: v.literal("wait") }),
  v.object({ type: v.literal("attack"), target }),
  v.object({ type: v.literal("cast"), spell: id, target }),
  /** Drinks or reads. */
  v.object({ type: v.literal("use"), item: id, target }),
  /** Also gives a life potion to an ally. */
  v.object({ type: v.literal("throw"), item: id, target }),
  v.object({ type: v.literal("equip"), item: id }),
  v.object({ type: v.literal("unequip"), slot }),
  /** Puts down one of a stack. */
  v.object({ type: v.literal("drop"), item: id }),
  v.object({ type: v.literal("pickUp") }),
  v.object({ type: v.literal("learn"), talent: id }),
  v.object({ type: v.literal("study"), spell: id }),
  /** These five are aimed at a banner, trader or shrine next to the hero. */
  v.object({ type: v.literal("join"), target }),
  v.object({ type: v.literal("buy"), item: id, target }),
  v.object({ type: v.literal("sell"), item: id, target }),
  v.object({ type: v.literal("improve"), slot, target }),
  v.object({ type: v.literal("pray"), target }),
  v.object({ type: v.literal("leave"), faction: id }),
  /** Swears to a side of this level's front, from anywhere. */
  v.object({ type: v.literal("swear"), faction: id }),
  /** Takes a side at the front, and with `contract` its captain's contract too. */
  v.object({ type: v.literal("back"), faction: id, contract: v.boolean() }),
  /** Buys one of the preparations on offer, for the hero's side. */
  v.object({ type: v.literal("prepare"), preparation: id }),
  /** In a last battle, takes on both sides. */
  v.object({ type: v.literal("standAlone") }),
  /** On the captain who yielded first. */
  v.object({ type: v.literal("verdict"), verdict: v.picklist(VERDICTS) }),
  /** Aimed at a fallen companion next to the hero. */
  v.object({ type: v.literal("raise"), target }),
  /** On the field, starts the clash early. */
  v.object({ type: v.literal("signal") }),
  /** Breaks one lock of a war chest next to the hero. */
  v.object({ type: v.literal("rob"), target }),
  /** Aimed at one of the offer's marks, next to the hero. */
  v.object({ type: v.literal("betray"), target }),
  v.object({ type: v.literal("makeAmends"), faction: id }),

  v.object({ type: v.literal("throwStone"), target }),
  /** To one follower, or with null to every follower. */
  v.object({
    type: v.literal("order"),
    order: v.picklist(["follow", "hold", "dismiss"]),
    ally: v.nullable(whole),
  }),
  /** Takes one option of the oldest reward. */
  /** With no item, the whole pick is left. */
  v.object({ type: v.literal("choose"), item: v.nullable(id) }),
  v.object({ type: v.literal("descend") }),
  v.object({ type: v.literal("retire") }),
  v.object({ type: v.literal("enter"), layout: layoutSchema }),
]);
export type Command = v.InferOutput<typeof commandSchema>;

/** Why a command was refused. A refused command changes nothing and costs no turn. */
export type Refusal =
  | {
      readonly reason:
        | "wrongPhase"
        | "badLayout"
        | "wall"
        | "chasm"
        | "lava"
        /** Nobody could walk back from where a blink would end. */
        | "noWayBack"
        | "notInSight"
        | "noLineOfFire"
        | "noTarget"
        | "needsAlly"
        | "needsFreeTile"
        | "self"
        | "noAmmo"
        | "notCarried"
        | "notUsable"
        | "nothingWorn"
        | "nothingHere"
        | "unknownSpell"
        /** A foe stands too close for the spell. */
        | "crowded"
        | "notOffered"
        | "noService"
        | "shrineSpent"
        | "noEffect"
        | "harried"
        | "fullHealth"
        | "fullMana"
        /** `<` without the relic, and `>` on level 10 before taking it. */
        | "needsRelic"
        /** `>` on the climb. */
        | "collapsed"
        /** There is no front, or it is over. */
        | "noFront"
        | "notOnField"
        | "noSide"
        /** The horn is too near for a preparation. */
        | "noTime"
        | "clashBegun"
        /** The hero has taken the other side of this front. */
        | "sideTaken"
        | "noMark"
        | "ransomedBefore"
        /** The stairs of the forge open when its battle is decided. */
        | "undecided"
        | "noFollowers"
        /** A war has turned two of the hero's factions on each other, and one oath must go. */
        | "twoOaths";
    }
  /** `name` is the thing in the way, the ally aimed at, or the boss that seals the stairs. */
  | { readonly reason: "blocked" | "ally" | "sealed"; readonly name: string }
  | {
      readonly reason: "outOfRange";
      /** Null for an empty tile. */
      readonly name: string | null;
      readonly metres: number;
      readonly range: number;
    }
  | { readonly reason: "noMana" | "noGold" | "notReady"; readonly needed: number }
  /** `faction` is a display name: for `rivalMember`, that of the rival that the hero belongs to. */
  | {
      readonly reason:
        | "alreadyMember"
        | "notMember"
        | "rivalMember"
        /** The hero has betrayed it, for good. */
        | "oathbreaker"
        /** Its favour is too low. */
        | "disliked"
        /** The hero has left it on this level. */
        | "justLeft"
        /** Its favour is not below 0, or gold has already raised it on this level. */
        | "noAmends";
      readonly faction: string;
    };
