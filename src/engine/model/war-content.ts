/** The war's tables. The engine knows the kinds of order and of goal, and names no entry. */

import type { Ability, Entry, Marker, Table, Want } from "./content";
import type { Brief, FieldChange, Goal, Name, PartyKind } from "./goals";
import type { Trait } from "./traits";
import type { Fact, Role, Truth } from "./war";

/** A field must name `holderLine` and `attackerLine`, where the armies form up. */
export type FieldMarker = Marker | { readonly kind: "place"; readonly place: Name };

/** What a goal mostly asks of the hero: to beat the enemy, to be somewhere, or to strike one thing. */
export type Ask = "fight" | "stand" | "strike";

export interface SideKind extends Brief {
  readonly asks: Ask;
  /** What it is after, in 20 characters at most. */
  readonly aim: string;
  /** The only contracts that it can offer. Without this, its captain chooses. */
  readonly contracts?: readonly string[];
  /** The party that a traitor on this side can throw open, and so end the front. */
  readonly gate?: Name;
}

export interface Sides extends Readonly<Record<Role, SideKind>> {
  /** The armies keep the peace, and both gain if the holders' goal is met. */
  readonly isTruce?: boolean;
}

/** A turn of events, which is foretold and comes once. `when` is measured for the holders. */
export interface Twist {
  readonly when: Goal;
  /** On the front's card. It and `news` have `{holder}` and `{attacker}`, as a sign has. */
  readonly text: string;
  /** Before its countdown, in 18 characters at most. */
  readonly name: string;
  readonly news: string;
  readonly changes: Partial<Record<Role, readonly FieldChange[]>>;
  /** New orders and goals, for which the clash has its whole time again. */
  readonly sides?: Sides;
}

/** What the winner of a front keeps, and brings to every later battle. `text` is what it is on the field. */
export interface Holding {
  readonly name: string;
  readonly text: string;
  readonly now: readonly FieldChange[];
  readonly atHorn: readonly FieldChange[];
}

export interface PreparationKind extends Entry {
  /** In gold, times the depth plus one. Null for one that is found, not bought. */
  readonly price: number | null;
  readonly now: readonly FieldChange[];
  readonly atHorn: readonly FieldChange[];
  /** Told at the horn. */
  readonly news?: string;
}

/** Its `text` tells how it is won. */
export interface FrontKind extends Entry {
  readonly depths: readonly [first: number, last: number];
  /** With `{holder}` and `{attacker}` for the two factions. */
  readonly sign: string;
  readonly sides: Sides;
  /** Whoever and whatever else is on the field, by name. The first is what is fought over. */
  readonly parties: Readonly<Record<string, PartyKind>>;
  readonly holding: Holding | null;
  /** What each side has done if it wins, for the chronicle. */
  readonly tales: Readonly<Record<Role, string>>;
  /** For a last battle: the faction whose it is. */
  readonly heldBy?: string;
  /** Done as the armies muster. */
  readonly opening?: Twist["changes"];
  readonly twist: Twist;
  /** The field, with the holders' camp to the west. */
  readonly rows: readonly string[];
  readonly legend: Readonly<Record<string, FieldMarker>>;
}

/** Its `text` is the goal in words, with `{subject}` and `{enemy}` for whom it is about. */
export interface ContractKind extends Entry {
  readonly goal: Goal;
  readonly subject?: Name;
  /** The enemy does not know the hero's side until it is kept, or blood is drawn. */
  readonly isSecret?: boolean;
  /** Why it is hard to keep while also winning, for each kind of goal that it pulls against. It is offered only with those. */
  readonly pulls: Partial<Record<Ask, string>>;
  /** A percentage of the usual fee. */
  readonly pay: number;
}

export interface Temper {
  readonly name: string;
  /** The percentage of health at which the captain gives up. */
  readonly yieldsAt: number;
  /** A percentage of the usual fee. */
  readonly pay: number;
}

/** A captain is also a monster of the same id, whose first ability is the signature move. */
export interface CaptainKind extends Entry {
  readonly faction: string;
  readonly temper: Temper;
  /** The contracts that this captain likes to offer. */
  readonly contracts: readonly string[];
  readonly greetings: Readonly<Record<"friend" | "stranger" | "foe" | "yielding", string>>;
  /** Made once in a run, of a hero whom their faction favours. */
  readonly demand: { readonly contract: string; readonly words: string };
}

/** A companion is also a monster of the same id, whose ability is their trick. */
export interface CompanionKind extends Entry {
  /** Granted when so many of these facts have come about since they joined. `fate` is their ending then. */
  readonly wish: {
    readonly facts: readonly Fact["kind"][];
    readonly times: number;
    readonly text: string;
    readonly words: string;
    readonly fate: string;
  };
  /** They leave if it comes about. */
  readonly objection: {
    readonly fact: Fact["kind"];
    readonly text: string;
    readonly words: string;
  };
}

/** So many of an item of some sort, drawn for the depth. */
export type PickOption = readonly [sort: Want, count: number];

export interface PrizeKind extends Entry {
  readonly options: readonly [PickOption, PickOption, PickOption];
}

export interface TrophyKind extends Entry {
  readonly traits: readonly Trait[];
}

/** Words that may be said only when all of these are true. `{victor}` is the faction that takes the forge. */
export interface Sentence {
  readonly text: string;
  readonly when: readonly Truth[];
}

/** The first whose own sentence is true is the run's. */
export interface EndingKind extends Entry, Sentence {
  readonly closing: readonly Sentence[];
}

export interface WarContent {
  readonly fronts: Table<FrontKind>;
  readonly preparations: Table<PreparationKind>;
  /** By faction. */
  readonly moves: Readonly<Record<string, readonly Ability[]>>;
  /** Parties that come to a level from outside its front, by name. */
  readonly visitors: Readonly<Record<string, PartyKind>>;
  /** The visitors that the hunter is, on each kind of level, and those that the strongest send to the forge. */
  readonly visits: Readonly<Record<"descent" | "climb" | "uninvited", string>> & {
    readonly claimants: readonly string[];
  };
  readonly captains: Table<CaptainKind>;
  readonly contracts: Table<ContractKind>;
  readonly prizes: Table<PrizeKind>;
  readonly trophies: Table<TrophyKind>;
  readonly endings: Table<EndingKind>;
  /** With `{one}` and `{other}` for the two factions. */
  readonly grievances: readonly string[];
  /** Stands for the grievance in a war that began when a faction broke. */
  readonly ambition: string;
  readonly companions: Table<CompanionKind>;
  /** What a coffer offers. A prize has its own options. */
  readonly coffer: PrizeKind["options"];
}
