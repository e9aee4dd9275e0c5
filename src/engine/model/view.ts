/** All that the hero knows. The page, the assists and the bots read nothing else. */

import type { Fighter } from "../../combat";
import type { Area, Point, Size } from "../../grid/point";
import type { Layout, Refusal } from "./commands";
import type {
  Ability,
  ClassKind,
  FactionKind,
  Gear,
  ItemKind,
  MonsterKind,
  PropKind,
  RegionKind,
  SetPiece,
  Slot,
  SpellKind,
  TalentKind,
  TrapKind,
  Trinket,
  Weapon,
} from "./content";
import type { CloudKind, ConditionKind } from "./effects";
import type { GameEvent, Side } from "./events";
import type { Progress } from "./goals";
import type { Killer, Phase, Reward, Setup } from "./state";
import type { Terrain } from "./terrain";
import type { Role } from "./war";
import type { TrophyKind } from "./war-content";
import type { WarView } from "./war-view";

export interface ConditionView {
  readonly kind: ConditionKind;
  readonly turns: number;
}

export interface StackView {
  readonly kind: ItemKind;
  readonly count: number;
}

export interface SpellView {
  readonly kind: SpellKind;
  /** After talents and gear. */
  readonly mana: number;
  /** Why it cannot be cast now at any target, if so. */
  readonly refusal: Refusal | null;
}

/** The figures that a change of gear may move. */
export interface Loadout {
  readonly fighter: Fighter;
  /** Of a plain blow against an unarmoured equal. */
  readonly damage: number;
  /** The percentage taken off every blow. */
  readonly armour: number;
  readonly maxMana: number;
}

export interface HeroView extends Point, Loadout {
  /** As `damage` and `armour`, with all that holds at this moment, such as being unhurt. */
  readonly damageNow: number;
  readonly armourNow: number;
  readonly heroClass: ClassKind;
  readonly health: number;
  readonly maxHealth: number;
  readonly mana: number;
  readonly level: number;
  /** Progress within this level; `experienceNeeded` is null at the level cap. */
  readonly experience: number;
  readonly experienceNeeded: number | null;
  readonly gold: number;
  readonly weapon: Weapon;
  readonly ammo: number;
  readonly maxAmmo: number;
  readonly conditions: readonly ConditionView[];
  /** Unworn items, in the order in which they were found. */
  readonly pack: readonly StackView[];
  readonly worn: Readonly<Record<Slot, Gear | null>>;
  readonly enchantments: Readonly<Record<Slot, number>>;
  /** Two spells while a choice is owed. Choosing takes no turn, and can wait. */
  readonly spellOffers: readonly SpellKind[];
  readonly spells: readonly SpellView[];
  /** Those that factions have taught. */
  readonly factionSpells: readonly SpellView[];
  readonly talents: readonly TalentKind[];
  /** Three talents while a choice is owed. Choosing takes no turn, and can wait. */
  readonly talentOffers: readonly TalentKind[];
  readonly trinkets: readonly Trinket[];
  readonly trophies: readonly TrophyKind[];
  /** The oldest reward still to be chosen. Choosing takes no turn, and can wait. */
  readonly pick: {
    readonly from: Reward;
    readonly options: readonly StackView[];
    readonly left: number;
  } | null;
  readonly hasRelic: boolean;
}

export type Intent =
  | "asleep"
  | "guarding"
  | "wandering"
  | "searching"
  /** Coming for the hero. */
  | "hunting"
  /** Busy with somebody else. */
  | "fighting"
  | "fleeing"
  | "windingUp"
  | "stunned"
  | "following"
  | "holding"
  | "marching";

export interface CreatureView extends Point {
  readonly id: number;
  readonly kind: MonsterKind;
  /** With "elite" or its crossbreed in it, where that applies. */
  readonly name: string;
  readonly side: Exclude<Side, "hero">;
  /** Null while it is summoned, charmed or maddened. */
  readonly faction: FactionKind | null;
  readonly level: number;
  readonly health: number;
  readonly maxHealth: number;
  readonly elite: boolean;
  readonly boss: boolean;
  readonly captain: boolean;
  /** The army of this level's front that it belongs to. */
  readonly army: Role | null;
  /** For a boss whose guard turns on a goal: what it would take to lower it. */
  readonly opening: Progress | null;
  /** A boss outside an opening. */
  readonly guarded: boolean;
  readonly intent: Intent;
  /** The id of whom it is after, if the hero can see them. */
  readonly quarry: number | null;
  readonly conditions: readonly ConditionView[];
  /** Exact damage of a plain attack as things stand now, each way. 0 between allies. */
  readonly damageFromHero: number;
  readonly damageToHero: number;
  /** With the exact damage to the hero, and what is left of a finite store. */
  readonly abilities: readonly {
    readonly ability: Ability;
    readonly damage: number;
    readonly usesLeft: number | null;
  }[];
}

export type Service =
  | {
      readonly kind: "banner";
      readonly faction: FactionKind;
      /** Why the hero cannot join, if so. */
      readonly refusal: Refusal | null;
    }
  | {
      readonly kind: "trader";
      /** Null for a pedlar, who takes no side. */
      readonly faction: FactionKind | null;
      /** The next sharpening and the next ward, unless there can be no more. */
      readonly improvements: readonly { readonly slot: Slot; readonly price: number }[];
      readonly refusal: Refusal | null;
      readonly wares: readonly (StackView & { readonly price: number })[];
      /** What the trader pays for one of each thing in the hero's bag. */
      readonly bids: readonly (StackView & { readonly price: number })[];
    }
  /** `turns` is null while a battle keeps them going. */
  | { readonly kind: "fallen"; readonly name: string; readonly turns: number | null }
  | { readonly kind: "warChest"; readonly faction: FactionKind; readonly locks: number }
  | {
      readonly kind: "shrine";
      readonly charges: number;
      readonly price: number;
      readonly health: number;
      readonly mana: number;
    };

/** Seen or remembered. A disguised monster is listed here until it is unmasked. */
export interface PropView extends Point {
  readonly id: number;
  readonly kind: PropKind;
  readonly health: number;
  readonly maxHealth: number;
  readonly service: Service | null;
}

export interface ItemView extends Point, StackView {
  /** Put down on purpose: walking over it leaves it there. */
  readonly dropped: boolean;
}

export interface TrapView extends Point {
  readonly kind: TrapKind;
  /** The hero and the hero's allies step over these safely. */
  readonly laidByHero: boolean;
}

export interface CloudView extends Point {
  readonly kind: CloudKind;
  readonly turns: number;
  /** What a turn in it would cost the hero; 0 if it spares them. */
  readonly damage: number;
}

/** An announced attack. */
export interface ThreatView {
  /** The attacker's id, which may be out of sight by now. */
  readonly by: number;
  readonly ability: Ability;
  readonly tiles: readonly Point[];
  /** To the hero, if caught in it. */
  readonly damage: number;
  readonly hostile: boolean;
  /** Announced at the hero, who had a way to walk clear. */
  readonly avoidable: boolean;
  /** Actions that the hero still has before it lands. */
  readonly turns: number;
}

/** A puzzle that the hero has come upon, and whose prize still lies there. */
export interface PuzzleView {
  readonly kind: SetPiece;
  readonly area: Area;
}

export interface StairsView extends Point {
  /** Why they cannot be taken now, if so. */
  readonly refusal: Refusal | null;
}

export type ScoreSource =
  | "depth"
  | "foes"
  | "gold"
  | "war"
  | "victory"
  | "endless"
  | "difficulty"
  | "goal"
  | "contract"
  | "allies"
  | "health"
  | "speed";

export interface Score {
  readonly total: number;
  readonly parts: readonly { readonly source: ScoreSource; readonly points: number }[];
}

/** Holds live arrays of the state, so it is good only until the next command. */
export interface View extends Size {
  readonly setup: Setup;
  readonly phase: Phase;
  readonly turn: number;
  readonly depth: number;
  readonly deepest: number;
  /** On the way out with the relic. */
  readonly climbing: boolean;
  readonly region: RegionKind;
  readonly source: Layout["source"];
  /** Row by row, as last seen; null where unknown. */
  readonly terrain: readonly (Terrain | null)[];
  /** Row by row: 1 where the hero sees now. */
  readonly visible: Readonly<Uint8Array>;
  readonly hero: HeroView;
  /** In sight, nearest first. */
  readonly creatures: readonly CreatureView[];
  readonly props: readonly PropView[];
  readonly items: readonly ItemView[];
  readonly traps: readonly TrapView[];
  readonly clouds: readonly CloudView[];
  readonly corpses: readonly Point[];
  readonly puzzles: readonly PuzzleView[];
  readonly threats: readonly ThreatView[];
  /** Null until seen. */
  readonly stairsDown: StairsView | null;
  /** The second staircase down, beside the first. */
  readonly stairsFork: StairsView | null;
  readonly stairsUp: StairsView | null;
  readonly war: WarView;
  readonly kills: number;
  readonly score: Score;
  readonly won: boolean;
  readonly killedBy: Killer | null;
}

export type StepResult =
  | { readonly ok: true; readonly events: readonly GameEvent[] }
  | { readonly ok: false; readonly refusal: Refusal };
