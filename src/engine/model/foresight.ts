/** What the hero can work out about the next turn and those after it. */

import type { Point } from "../../grid/point";
import type { Command, Refusal } from "./commands";
import type { Gear, ItemKind, PropKind, SpellKind, TrapKind } from "./content";
import type { CloudKind } from "./effects";
import type { GameEvent, Means, Named, Who } from "./events";
import type { Loadout, TrapView } from "./view";

/** What becomes of one creature or prop by the hero's next turn, if nobody else acts. */
export interface Hit {
  /** As it stands now. */
  readonly who: Who;
  /** The health that it loses, in all. */
  readonly damage: number;
  /** The part of that which it loses at once, before fire, gas and poison have their turn. */
  readonly impact: number;
  readonly healing: number;
  readonly lethal: boolean;
}

export interface Outcome {
  readonly ok: true;
  readonly path: readonly Point[];
  readonly area: readonly Point[];
  readonly hits: readonly Hit[];
  readonly events: readonly GameEvent[];
  /** The hero's figures afterwards, for comparing gear. */
  readonly loadout: Loadout;
}

export type Refused = { readonly ok: false; readonly refusal: Refusal };

/** What a command would come to by the hero's next turn, among the things that the hero knows of. */
export type Preview = Outcome | Refused;

/** What a creature goes on to lose after the hero's next turn, if it stays where it is. */
export interface LaterHarm {
  readonly who: Who;
  readonly damage: number;
  readonly lethal: boolean;
  /** It is all from burning and poison, which no step escapes. */
  readonly isCertain: boolean;
  /** What hurts it first, and in how many turns from now. */
  readonly means: Means["kind"];
  readonly turns: number;
}

/** The fire, gas or smoke that an action leaves, on ground that the hero knows. */
export interface Spread {
  readonly kind: CloudKind;
  /** Where it is at the hero's next turn, and everywhere that it ever gets to. */
  readonly tiles: readonly Point[];
  readonly reach: readonly Point[];
  /** Until the last of it has gone. */
  readonly turns: number;
}

/** What an act would do to the war: at 0 at once, and later only if everyone stays where they are. */
export interface WarChange {
  readonly event: GameEvent;
  readonly turns: number;
}

/** Its hits leave out those of others that would come about anyway. */
export interface LongOutcome extends Outcome {
  readonly later: readonly LaterHarm[];
  readonly spreads: readonly Spread[];
  readonly war: readonly WarChange[];
}

/** A preview, and what follows from the action in later turns. */
export type Forecast = LongOutcome | Refused;

/** The weightiest thing that a creature does before the hero's next turn, if the hero waits. */
export type NextAction =
  | {
      readonly kind: "attack";
      /** Null for plain blows and shots. */
      readonly ability: Named | null;
      readonly target: Who | null;
      /** To that target, in all. */
      readonly damage: number;
    }
  | { readonly kind: "announce"; readonly ability: Named }
  /** `recover` is having no turn before the hero's next. */
  | { readonly kind: "notice" | "approach" | "move" | "stay" | "recover" };

export interface CreaturePlan {
  /** Whom it is after. */
  readonly quarry: Who | null;
  readonly action: NextAction;
  readonly damageToHero: number;
}

export interface Outlook {
  /** The most that the hero can lose by their next turn, waiting or striking a foe beside them. */
  readonly danger: number;
  /** For each creature in sight, by its id. */
  readonly plans: ReadonlyMap<number, CreaturePlan>;
}

/** Entries of the content tables, with the figures that they would deal now in place of the base ones. */
export interface CurrentFigures {
  spell(kind: SpellKind): SpellKind;
  item(kind: ItemKind): ItemKind;
  trap(trap: TrapView): TrapKind;
  prop(kind: PropKind): PropKind;
}

/** The part of the hero's knowledge that is too dear to work out unasked. */
export interface Foresight {
  preview(command: Command): Preview;
  forecast(command: Command): Forecast;
  /** The most that the hero can lose by their next turn after this command, foes' answers included. */
  dangerAfter(command: Command): number;
  outlook(): Outlook;
  /** All that taking this staircase would do to the war. */
  settlement(stairs: Point): readonly GameEvent[];
  /** The hero's figures in a piece of gear, carried or not. */
  tryOn(gear: Gear): Loadout;
  readonly current: CurrentFigures;
}
