/** All that the hero knows of the war. */

import type { Area, Point } from "../../grid/point";
import type { Refusal } from "./commands";
import type { FactionKind, MonsterKind } from "./content";
import type { Betrayal, EndingView, Forge, Named, NamedFact } from "./events";
import type { Figure, Progress } from "./goals";
import type { Band, Contract, Front, Role } from "./war";
import type {
  Ask,
  CaptainKind,
  CompanionKind,
  ContractKind,
  FrontKind,
  Holding,
  PreparationKind,
  PrizeKind,
  TrophyKind,
} from "./war-content";

export interface CaptainView {
  readonly kind: CaptainKind;
  readonly monster: MonsterKind;
  readonly name: string;
  /** The last thing that the hero did to or for the faction. */
  readonly remembers: NamedFact | null;
  /** How often they have got away; null unless they hunt the hero. */
  readonly escapes: number | null;
}

export interface FactionView {
  readonly kind: FactionKind;
  readonly rivals: readonly FactionKind[];
  readonly strength: number;
  readonly fortune: "broken" | "steady" | "ascendant";
  readonly strengthReason: NamedFact | null;
  readonly favour: number;
  readonly band: Band;
  readonly favourReason: NamedFact | null;
  readonly sworn: boolean;
  readonly holdings: readonly Holding[];
  readonly captain: CaptainView;
  /** Why `swear` would be refused now, if so. */
  readonly oath: Refusal | null;

  /** Blood money, for one point of favour. */
  readonly amends: { readonly price: number; readonly refusal: Refusal | null };
}

export interface ContractView
  extends Pick<Contract, "state" | "gold" | "picks" | "amnesty" | "isDemand"> {
  readonly progress: Progress;
  /** Why it is hard to keep while also winning the front. */
  readonly conflict: string | null;
  readonly kind: ContractKind;
  /** The creature or prop that it is about; the name fills the kind's `{subject}`. */
  readonly subject: { readonly id: number; readonly name: string } | null;
  readonly experience: number;
  /** What it costs in favour to fail it, and to leave the level with it open. */
  readonly forfeit: { readonly failed: number; readonly deserted: number };
}

export interface ArmyView {
  readonly role: Role;
  readonly faction: FactionKind;
  /** What the faction is in the campaign, if there is one. */
  readonly relations: FactionView | null;
  readonly camp: Point;
  readonly aim: string;
  readonly asks: Ask;
  readonly holdings: readonly Holding[];
  /** Null for a side that wants only to stop the other. */
  readonly progress: Progress | null;
  readonly mustered: number;
  /** How many more will come from its camp once half have fallen. */
  readonly reserve: number;
  readonly standing: number;
  readonly elites: number;

  readonly contract: ContractView | null;
  /** Why `back` would be refused, if so. */
  readonly refusal: Refusal | null;
}

export interface PreparationView {
  readonly kind: PreparationKind;
  readonly price: number;
  readonly turns: number;
  readonly isBought: boolean;
  readonly refusal: Refusal | null;
}

export interface FrontView
  extends Pick<Front, "turnsLeft" | "favourite" | "side" | "winner" | "isAlone"> {
  readonly stage: Exclude<Front["stage"], "unseen">;
  /** While the two armies stand on the field in peace. */
  readonly isTruce: boolean;

  /** What the hero has done for their side, as a percentage of a share: 100 earns the pay. */
  readonly work: number;
  readonly kind: FrontKind;
  readonly prize: PrizeKind;
  readonly field: Area;
  readonly centre: Point;
  readonly isHeroOnField: boolean;
  /** The ids of the props that the hero's side must keep, such as a gate that it holds. */
  readonly ownProps: readonly number[];
  readonly armies: Readonly<Record<Role, ArmyView>>;
  /** Until it has come. `tiles` are those that it will strike, once it is near. */
  readonly twist: { readonly figure: Figure | null; readonly tiles: readonly Point[] } | null;
  readonly preparations: readonly PreparationView[];
  /** What is fought over, while it stands. */
  readonly objective: (Point & { readonly id: number }) | null;
}

/** What a staircase leads to.  */
export interface SignView extends Point {
  /** The points of strength that it moves. */
  readonly stakes: number;
  readonly kind: FrontKind;
  readonly holder: FactionView;
  readonly attacker: FactionView;
  readonly favourite: Role;
  readonly prize: PrizeKind;
}

export interface OfferView {
  readonly from: FactionKind;
  readonly against: FactionKind;
  readonly trophy: TrophyKind;
  /** The favour that each would then have. */
  readonly favour: { readonly from: number; readonly against: number };
  /** What `betray` can be aimed at: none unless `against` has a front here that is not over. */
  readonly marks: readonly (Point & { readonly act: Betrayal; readonly name: string })[];
}

export interface FollowerView {
  readonly id: number;
  readonly name: string;
  readonly kind: MonsterKind;
  readonly faction: FactionKind | null;
  readonly health: number;
  readonly maxHealth: number;
  readonly holding: boolean;
  /** With how often what they wish for has come about. */
  readonly companion: { readonly kind: CompanionKind; readonly progress: number } | null;
}

export interface WarView {
  readonly isOver: boolean;
  readonly factions: readonly FactionView[];
  /** A grievance has `{one}` and `{other}` for its two sides. */
  readonly rivalries: readonly {
    readonly sides: readonly [FactionKind, FactionKind];
    readonly grievance: string;
  }[];
  /** Null until it is announced. */
  readonly front: FrontView | null;
  /** Two once either staircase down has been seen, if there are two; one if there is one and a front below. */
  readonly signs: readonly SignView[];

  readonly offer: OfferView | null;
  /** Seen or not. */
  readonly followers: readonly FollowerView[];
  readonly forge: Forge;
  readonly coalitionAgainst: Named | null;
  readonly holdings: readonly {
    readonly depth: number;
    readonly faction: FactionKind;
    readonly holding: Holding;
  }[];
  /** The faction whose captain has yielded, and awaits a verdict. */
  readonly captive: FactionView | null;
  readonly history: readonly NamedFact[];
  readonly ending: EndingView | null;
}
