import type { Direction, Point } from "../../grid/point";
import type { ConditionKind, Element, Tint } from "./effects";
import type { Killer, Quest, Reward } from "./state";
import type { Drop } from "./terrain";
import type { Fact, Verdict } from "./war";
import type { CompanionKind } from "./war-content";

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

export type Movement = "step" | "swap" | "push" | "pull" | "dash" | "teleport";

/** What the war pays for. */
export type Wage = "prize" | "contract" | "chest" | "feud" | "defeat" | "ransom";

export type Betrayal = "banner" | "captain" | "gate";

/** News of the war reaches the hero wherever they are. */
export type WarEvent =
  /** `sign` is the front kind's, with its two placeholders. */
  | {
      readonly type: "frontAnnounced";
      readonly front: Named;
      readonly sign: string;
      readonly holder: Named;
      readonly attacker: Named;
      readonly favourite: Named;
      readonly captains: readonly Named[];
      readonly turns: number;
    }
  /** Once, while there is just time to reach the field. */
  | { readonly type: "frontLooms" | "timeRunsOut"; readonly turns: number }
  | { readonly type: "clashBegan" | "talksBegan"; readonly front: Named }
  /** `text` has `{holder}` and `{attacker}` in it. The first comes three turns or steps before the second. */
  | {
      readonly type: "twistLooms" | "frontTurned";
      readonly name: string;
      readonly text: string;
      readonly holder: Named;
      readonly attacker: Named;
    }
  | {
      readonly type: "prepared";
      readonly preparation: Named;
      readonly price: number;
      readonly turns: number;
    }
  /** The hero has broken off the move that `who` called, and the army is stunned. */
  | {
      readonly type: "moveSpoiled";
      readonly who: Who;
      readonly faction: Named;
      readonly by: "stone" | "wound";
    }
  | {
      readonly type: "reserveCame" | "reserveGrew";
      readonly faction: Named;
      readonly count: number;
    }
  | { readonly type: "leverFound"; readonly text: string }
  | { readonly type: "preparationSprung"; readonly news: string }
  /** After talks that held, `winner` and `loser` are the holder and the attacker. */
  | {
      readonly type: "frontEnded";
      readonly front: Named;
      readonly winner: Named;
      readonly loser: Named;
      /** `left` and `passedUp` are news that comes on arrival, of fronts settled by strength. */
      readonly how: "objective" | "rout" | "time" | "left" | "passedUp";
      readonly isPeace: boolean;
      readonly favourite: Named;
      /** The side that the hero took, and whether they did their share for it. */
      readonly backed: Named | null;
      readonly didShare: boolean;
    }
  | { readonly type: "sideTaken" | "shareDone"; readonly faction: Named }
  | { readonly type: "joined" | "left" | "expelled"; readonly faction: Named }
  | { readonly type: "contractAccepted"; readonly contract: Named; readonly faction: Named }
  /** `gold` is what it pays, or would have paid. */
  | {
      readonly type: "contractKept" | "contractBroken";
      readonly contract: Named;
      readonly faction: Named;
      readonly gold: number;
    }
  | {
      readonly type: "favourChanged" | "strengthChanged";
      readonly faction: Named;
      readonly change: number;
      readonly now: number;
      readonly reason: NamedFact;
    }
  | {
      readonly type: "yielded" | "gotAway" | "companionDown" | "companionRaised";
      readonly who: Who;
    }
  | { readonly type: "verdictGiven"; readonly verdict: Verdict; readonly captain: string }
  /** The hero has taken the stairs without giving a verdict. */
  | { readonly type: "captiveLeft"; readonly captain: string }
  | { readonly type: "companionJoined"; readonly who: Who; readonly companion: CompanionKind }
  | { readonly type: "companionLeft" | "wishGranted"; readonly who: Who; readonly words: string }
  /** A captain whom the hero spared has come to the last battle. */
  | { readonly type: "debtPaid"; readonly captain: string }
  | { readonly type: "stoodAlone" | "forgeTaken" }
  | ({ readonly type: "forgeChanged" } & Forge)
  /** With the oath that bound them. `who` has the side that they are on now. */
  | { readonly type: "followerLeft"; readonly who: Who }
  /** The hero has drawn the blood of somebody peaceful, whose group now fights back. */
  | { readonly type: "provoked"; readonly who: Who }
  /** Between two groups, neither of them the hero's. */
  | { readonly type: "feudBegan"; readonly who: Who; readonly against: Who }
  | {
      readonly type: "paid";
      readonly from: Wage;
      readonly gold: number;
      readonly experience: number;
    }
  | { readonly type: "lockBroken"; readonly faction: Named; readonly locksLeft: number }
  | { readonly type: "amendsPaid"; readonly faction: Named; readonly price: number }
  | {
      readonly type: "betrayalOffered";
      readonly from: Named;
      readonly against: Named;
      readonly trophy: Named;
    }
  | {
      readonly type: "betrayed";
      readonly faction: Named;
      readonly to: Named;
      readonly act: Betrayal;
      readonly captain: string;
      readonly trophy: Named;
    }
  | {
      readonly type: "captainFell" | "captainSucceeded";
      readonly faction: Named;
      readonly name: string;
    }
  /** On arrival, some turns before the hunter comes. */
  | { readonly type: "hunterNear"; readonly captain: string }
  | { readonly type: "hunterCame"; readonly faction: Named; readonly captain: string }
  | {
      readonly type: "forgeStormed";
      readonly faction: Named;
      readonly captain: string;
      readonly friendly: boolean;
    }
  /** Its rival now turns on `next`. */
  | {
      readonly type: "factionBroke";
      readonly faction: Named;
      readonly rival: Named;
      readonly next: Named;
    }
  | {
      readonly type: "ordered";
      readonly order: "follow" | "hold" | "dismiss";
      readonly whom: readonly Who[];
    }
  | { readonly type: "warEnded"; readonly ending: EndingView }
  /** Only in a forecast: leaving the forge would then give another ending. */
  | { readonly type: "endingChanged"; readonly ending: EndingView };

/** Who would hold the forge, and who would storm it. Both are null if nobody leads. */
export interface Forge {
  readonly holder: Named | null;
  readonly stormer: Named | null;
}

/** Its `text` has all the sentences that are true of the run, with `{victor}` still in them. */
export interface EndingView extends Named {
  readonly text: string;
  readonly victor: Named | null;
}

/** A fact of the war's history, with its factions named. */
export interface NamedFact extends Omit<Fact, "faction" | "other" | "front"> {
  /** The name of the front that it happened at. */
  readonly front: string | null;
  /** What was done there, or what the companion wished for or objected to. */
  readonly tale: string | null;
  readonly faction: Named | null;
  readonly other: Named | null;
}

/** A fact that the hero perceived. A null `Who` is nobody, or somebody out of sight. */
export type GameEvent =
  | WarEvent
  | {
      readonly type: "moved";
      readonly who: Who;
      readonly from: Point;
      readonly direction: Direction;
      readonly how: Movement;
    }
  /** Pushed over an edge. One who `clings` to it is hurt, and stays where they were. */
  | { readonly type: "fell"; readonly who: Who; readonly into: Drop; readonly clings: boolean }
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
      readonly isArmyMove: boolean;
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
    }
  | { readonly type: "healed"; readonly who: Who; readonly by: Who | null; readonly amount: number }
  /** The hero's mana; negative when drained. */
  | { readonly type: "manaChanged"; readonly amount: number }
  /** From a kill or a new depth. The first is frequent, and is best shown quietly. */
  | {
      readonly type: "recovered";
      readonly from: "kill" | "depth";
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
  | { readonly type: "noticed" | "unmasked" | "fled"; readonly who: Who }
  | {
      readonly type: "appeared";
      readonly who: Who;
      readonly how:
        | "entered"
        | "summoned"
        | "released"
        | "raised"
        | "split"
        | "recruited"
        | "conjured";
    }
  | { readonly type: "vanished"; readonly who: Who }
  /** It has walked off the level. */
  | { readonly type: "departed"; readonly who: Who }
  /** A boss has joined the fight. `advice` says what lowers its guard. */
  | { readonly type: "bossRoused"; readonly who: Who; readonly advice: string }
  /** For a change that no beginning or end of an exposure tells. */
  | { readonly type: "guardChanged"; readonly who: Who; readonly guarded: boolean }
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
  | { readonly type: "bought" | "sold"; readonly item: Named; readonly price: number }

  /** Gold has stood in for mana. */
  | { readonly type: "goldBurnt"; readonly gold: number }
  | { readonly type: "pickFound"; readonly from: Reward }
  | { readonly type: "trophyTaken"; readonly trophy: Named }
  /** A spare piece of gear is put down, to make room for another. */
  | { readonly type: "leftBehind"; readonly item: Named }
  | { readonly type: "mastered"; readonly item: Named; readonly text: string }
  | { readonly type: "prayed"; readonly price: number }
  | {
      readonly type: "enchanted";
      readonly slot: "weapon" | "armour";
      readonly level: number;
      readonly price: number;
    }
  | { readonly type: "mapRevealed" }
  | { readonly type: "levelledUp"; readonly level: number; readonly spell: Named | null }
  | { readonly type: "learned"; readonly talent: Named }
  | { readonly type: "studied"; readonly spell: Named }
  | { readonly type: "taught"; readonly spell: Named; readonly faction: Named }
  /** The thing that follows the relic has come in by the stairs. */
  | { readonly type: "hunted"; readonly name: string }
  | { readonly type: "dinRaised" }
  | { readonly type: "pursuerWoke"; readonly name: string; readonly turns: number }
  /** A thrown stone is heard on these tiles. */
  | { readonly type: "stoneThrown"; readonly at: Point; readonly area: readonly Point[] }
  /** The boss is dead and the stairs are open. */
  | { readonly type: "unsealed" }
  | { readonly type: "relicTaken" }
  /** How a faction takes the theft of the relic. */
  | {
      readonly type: "factionReacted";
      readonly faction: Named;
      readonly stance: "escort" | "blockade";
    }
  | {
      readonly type: "arrived";
      readonly depth: number;
      readonly climbing: boolean;
      /** Set on entering a region from another. */
      readonly region: (Named & { readonly text: string }) | null;
      readonly followers: number;
    }
  | { readonly type: "setOut" | "won"; readonly quest: Quest }
  | { readonly type: "retired" }
  /** In the battle quest: the front is over, and the hero is alive but has not won. */
  | { readonly type: "battleLost" }
  | { readonly type: "defeated"; readonly killedBy: Killer };
