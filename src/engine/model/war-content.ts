/** The war's tables. The engine knows the kinds of objective and of aim, and names no entry. */
import type { Entry, Marker, Table, Want } from "./content";
import type { Power } from "./effects";
import type { Trait } from "./traits";
import type { Role } from "./war";

/** What decides a front, besides a rout. */
export type Objective =
  | { readonly kind: "rout" }
  /** Each turn, the side with more bodies near the prop gains a point. */
  | {
      readonly kind: "ground";
      readonly prop: string;
      readonly radius: number;
      readonly points: number;
    }
  /** The attackers must destroy the prop in time. */
  | { readonly kind: "breach"; readonly prop: string }
  /** The holders' beast walks to the exit while one of them is near and no attacker is beside it. */
  | { readonly kind: "escort"; readonly monster: string }
  /** One of the holders needs so many undisturbed turns at his place. The attackers must kill him. */
  | { readonly kind: "rite"; readonly monster: string; readonly points: number }
  /** The side that has dealt the beast more when it dies. */
  | { readonly kind: "hunt"; readonly monster: string }
  /** Both sides gain if the prop stands so long and nobody draws blood. Otherwise it is a battle. */
  | { readonly kind: "talks"; readonly prop: string; readonly points: number };

/** `objective` is where the objective starts, and `exit` where an escort ends. */
export type FieldMarker =
  Marker | { readonly kind: "place"; readonly place: Role | "objective" | "exit" };

/** Its `text` tells how it is won. */
export interface FrontKind extends Entry {
  readonly depths: readonly [first: number, last: number];
  /** With `{holder}` and `{attacker}` for the two factions. */
  readonly sign: string;
  /** What each side is after, in 20 characters at most. */
  readonly aims: Readonly<Record<Role, string>>;
  readonly objective: Objective;
  /** The field, with the holders' camp to the west. */
  readonly rows: readonly string[];
  readonly legend: Readonly<Record<string, FieldMarker>>;
}

export type ContractAim =
  | { readonly kind: "victory" }
  /** By death or by withdrawal. The hero must have drawn their blood. */
  | { readonly kind: "driveOffCaptain" }
  | { readonly kind: "killMarked" }
  | { readonly kind: "robChest" }
  /** Do a share of the work, and end the front with the captain still on the field. */
  | { readonly kind: "guardCaptain" }
  | { readonly kind: "kills"; readonly count: number };

/** Its `text` is the aim, with `{subject}` for whom or what it is about. */
export interface ContractKind extends Entry {
  readonly aim: ContractAim;
  /** A percentage of the usual fee. */
  readonly pay: number;
}

export interface Temper {
  readonly name: string;
  /** The percentage of health at which the captain withdraws. */
  readonly withdrawsAt: number;
  /** A percentage of the usual fee. */
  readonly pay: number;
}

/** A captain is also a monster of the same id, whose first ability is the signature move. */
export interface CaptainKind extends Entry {
  readonly faction: string;
  readonly temper: Temper;
  /** The contracts that this captain likes to offer. */
  readonly contracts: readonly string[];
  readonly greetings: { readonly friend: string; readonly stranger: string; readonly foe: string };
}

/** So many of an item of some sort, drawn for the depth. */
export type PickOption = readonly [sort: Want, count: number];

export interface PrizeKind extends Entry {
  readonly options: readonly [PickOption, PickOption, PickOption];
}

/** A sworn champion's, once on each level. */
export interface ChampionPower extends Entry {
  readonly power: Power;
  readonly gold: number;
}

export interface TrophyKind extends Entry {
  readonly traits: readonly Trait[];
}

/** What the hero is to a faction that is left standing in the forge. */
export type Tie = "champion" | "sworn" | "friend" | "foe";

/** The first whose conditions all hold is the run's. Its `text` has `{victor}` for the strongest faction left. */
export interface EndingKind extends Entry {
  readonly when: {
    /** How many of the factions that stormed the forge have somebody left. */
    readonly standing?: 0 | 1 | 2;
    readonly tie?: Tie;
    readonly nemesis?: "alive" | "slain";
    readonly brokeAFaction?: true;
    readonly isSworn?: boolean;
  };
}

export interface WarContent {
  readonly fronts: Table<FrontKind>;
  readonly captains: Table<CaptainKind>;
  readonly contracts: Table<ContractKind>;
  readonly prizes: Table<PrizeKind>;
  readonly trophies: Table<TrophyKind>;
  readonly endings: Table<EndingKind>;
  /** With `{one}` and `{other}` for the two factions. */
  readonly grievances: readonly string[];
  /** Stands for the grievance in a war that began when a faction broke. */
  readonly ambition: string;
  readonly followerNames: readonly string[];
  /** What a contract, a war chest and a coffer offer. A prize has its own. */
  readonly picks: Readonly<Record<"contract" | "chest" | "coffer", PrizeKind["options"]>>;
}
