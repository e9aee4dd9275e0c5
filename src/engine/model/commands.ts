import * as v from "valibot";
import { DIRECTIONS } from "../../grid/point";
import { layoutSourceSchema } from "./state";

export const MIN_LAYOUT_SIDE = 20;
export const MAX_LAYOUT_SIDE = 128;

/** Bare rock and floor: rows of `#` and `.`, equally long, walled all round, all floor connected. */
export const layoutSchema = v.object({ source: layoutSourceSchema, rows: v.array(v.string()) });
export type Layout = v.InferOutput<typeof layoutSchema>;

const whole = v.pipe(v.number(), v.safeInteger());
const target = v.object({ x: whole, y: whole });
const id = v.string();

/** A complete intention. Powers aimed at `self` ignore their target. */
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
  v.object({ type: v.literal("unequip"), slot: v.picklist(["weapon", "armour", "trinket"]) }),
  v.object({ type: v.literal("drop"), item: id }),
  v.object({ type: v.literal("pickUp") }),
  v.object({ type: v.literal("learn"), talent: id }),
  /** `join`, `buy` and `pray` are aimed at a banner, trader or shrine next to the hero. */
  v.object({ type: v.literal("join"), target }),
  v.object({ type: v.literal("buy"), item: id, target }),
  v.object({ type: v.literal("pray"), target }),
  v.object({ type: v.literal("leave"), faction: id }),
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
        | "notOffered"
        | "noService"
        | "shrineSpent"
        | "noEffect"
        | "fullHealth"
        | "fullMana"
        /** `<` without the relic, and `>` on level 10 before taking it. */
        | "needsRelic"
        /** `>` on the climb. */
        | "collapsed";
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
  | { readonly reason: "noMana" | "noGold"; readonly needed: number }
  /** `faction` is a display name: for `rivalMember`, that of the rival that the hero belongs to. */
  | {
      readonly reason: "alreadyMember" | "notMember" | "oathbreaker" | "rivalMember";
      readonly faction: string;
    };
