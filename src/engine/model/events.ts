import type { Direction, Point } from "../../grid/point";
import type { ConditionKind, Element, Tint } from "./effects";
import type { Killer, Quest } from "./state";

export type Side = "hero" | "ally" | "neutral" | "foe";

/** A creature or prop as the hero saw it when the event happened. */
export interface Who extends Point {
  readonly id: number;
  readonly side: Side | "prop";
  /** A monster's, prop's or class's id. */
  readonly kind: string;
  /** Without an article. A capital letter marks a proper name. */
  readonly name: string;
}

/** An entry of the content tables. */
export interface Named {
  readonly id: string;
  readonly name: string;
}

/** What dealt some damage. */
export type Means =
  /** `verb` is in the third person: "bites". */
  | { readonly kind: "weapon"; readonly verb: string }
  | { readonly kind: "spell" | "ability" | "thrown" | "trap" | "remains"; readonly name: string }
  /** A trait answering something: thorns, a counter, a burst on death. */
  | { readonly kind: "reaction" | "collision" | "fire" | "gas" | "burning" | "poison" };

export type Stance = "escort" | "blockade" | "hunt";

export type Movement = "step" | "swap" | "push" | "pull" | "dash" | "teleport";

/** A fact that the hero perceived. A null `Who` is nobody, or somebody out of sight. */
export type GameEvent =
  | {
      readonly type: "moved";
      readonly who: Who;
      readonly from: Point;
      readonly direction: Direction;
      readonly how: Movement;
    }
  | { readonly type: "waited" }
  /** A turn spent tearing at a web. */
  | { readonly type: "struggled"; readonly who: Who }
  | {
      readonly type: "acted";
      readonly who: Who;
      readonly action:
        | { readonly kind: "attack" | "shoot" }
        | { readonly kind: "cast" | "drink" | "read" | "throw"; readonly what: Named }
        | { readonly kind: "ability"; readonly what: Named; readonly verb: string };
      readonly target: Point;
      /** The flight of a missile, and the tiles that the action covers. */
      readonly path: readonly Point[];
      readonly area: readonly Point[];
      readonly tint: Tint;
    }
  /** An area effect of a trap, a broken prop or a trait. */
  | { readonly type: "burst"; readonly area: readonly Point[]; readonly tint: Tint }
  | {
      readonly type: "announced";
      readonly who: Who;
      readonly ability: Named;
      readonly tiles: readonly Point[];
      readonly threatensHero: boolean;
      /** The hero is threatened, and can walk clear in time. */
      readonly avoidable: boolean;
    }
  /** An announced attack was broken off. */
  | { readonly type: "interrupted"; readonly who: Who }
  | {
      readonly type: "damaged";
      readonly who: Who;
      readonly by: Who | null;
      readonly means: Means;
      readonly element: Element;
      /** The force of the blow, which may be more than was left. 0 against an immunity. */
      readonly amount: number;
      readonly healthLeft: number;
      /** A boss's guard took most of it. */
      readonly guarded: boolean;
      /** It stopped short, at the start of a boss's next phase. */
      readonly cutShort: boolean;
    }
  | { readonly type: "healed"; readonly who: Who; readonly by: Who | null; readonly amount: number }
  /** The hero's mana; negative when drained. */
  | { readonly type: "manaChanged"; readonly amount: number }
  /** From new ground or a new depth. The first happens every few steps, and is best shown quietly. */
  | {
      readonly type: "recovered";
      readonly from: "ground" | "depth";
      readonly health: number;
      readonly mana: number;
    }
  /** A prop is destroyed. The hero's death is `defeated`. */
  | { readonly type: "died"; readonly who: Who; readonly experience: number }
  /** Told wherever it happens. */
  | { readonly type: "followerFell"; readonly who: Who; readonly seen: boolean }
  | {
      readonly type: "conditionBegan";
      readonly who: Who;
      readonly condition: ConditionKind;
      readonly turns: number;
    }
  | { readonly type: "conditionEnded"; readonly who: Who; readonly condition: ConditionKind }
  | { readonly type: "noticed" | "unmasked" | "fled" | "provoked"; readonly who: Who }
  | {
      readonly type: "appeared";
      readonly who: Who;
      readonly how: "summoned" | "raised" | "split" | "recruited" | "conjured";
    }
  | { readonly type: "vanished"; readonly who: Who }
  | { readonly type: "phaseBegan"; readonly who: Who; readonly cry: string }
  | {
      readonly type: "stole" | "handedOver";
      readonly who: Who;
      readonly item: Named;
      readonly count: number;
    }
  | { readonly type: "trapSpotted" | "trapLaid"; readonly trap: Named; readonly at: Point }
  | {
      readonly type: "trapSprung";
      readonly trap: Named;
      readonly at: Point;
      readonly who: Who | null;
    }
  | { readonly type: "caughtFire"; readonly at: Point }
  | { readonly type: "landmark"; readonly piece: Named; readonly text: string }
  | { readonly type: "pickedUp" | "dropped"; readonly item: Named; readonly count: number }
  | { readonly type: "salvaged"; readonly item: Named; readonly gold: number }
  | { readonly type: "equipped" | "unequipped"; readonly item: Named }
  | { readonly type: "bought"; readonly item: Named; readonly price: number }
  | { readonly type: "prayed"; readonly price: number }
  | { readonly type: "enchanted"; readonly slot: "weapon" | "armour"; readonly level: number }
  | { readonly type: "mapRevealed" }
  | { readonly type: "levelledUp"; readonly level: number; readonly spell: Named | null }
  | { readonly type: "learned"; readonly talent: Named }
  | { readonly type: "joined" | "left"; readonly faction: Named }
  /** Hunters of a faction have come in by the stairs; with no faction, the thing that follows the relic. */
  | { readonly type: "hunted"; readonly faction: Named | null; readonly name: string }
  /** The boss is dead and the stairs are open. */
  | { readonly type: "unsealed" }
  | { readonly type: "relicTaken" }
  /** How a faction takes the theft of the relic. */
  | {
      readonly type: "factionReacted";
      readonly faction: Named;
      readonly stance: Stance;
    }
  | {
      readonly type: "arrived";
      readonly depth: number;
      readonly climbing: boolean;
      /** Set on entering a region from another. */
      readonly region: (Named & { readonly text: string }) | null;
      readonly followers: number;
    }
  | { readonly type: "won"; readonly quest: Quest }
  | { readonly type: "retired" }
  | { readonly type: "defeated"; readonly killedBy: Killer };
