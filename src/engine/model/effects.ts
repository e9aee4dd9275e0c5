import type { Terrain } from "./terrain";
import type { Circumstance } from "./traits";

export const CONDITIONS = [
  "burning",
  "poisoned",
  "webbed",
  "slowed",
  "hasted",
  "hidden",
  "stunned",
  "shielded",
  "empowered",
  "weakened",
  "exposed",
  "parrying",
  "charmed",
  "maddened",
  "frightened",
  "braced",
  "vulnerable",
] as const;
export type ConditionKind = (typeof CONDITIONS)[number];

/** These take a creature's will. They never work on the hero or on a boss. */
export const COMPULSIONS: readonly ConditionKind[] = [
  "stunned",
  "charmed",
  "maddened",
  "frightened",
];

export const CLOUDS = ["flame", "poison", "smoke"] as const;
export type CloudKind = (typeof CLOUDS)[number];

export type Element = "physical" | "fire" | "poison" | "magic";

/** How an action looks and sounds. It has no bearing on the rules. */
export type Tint = "steel" | "fire" | "poison" | "frost" | "arcane" | "holy" | "shadow" | "nature";

/** The tiles that an action covers, given where it comes from and where it is aimed. */
export type Shape =
  | { readonly kind: "single" }
  | { readonly kind: "burst"; readonly radius: number }
  /** From the actor through the aimed tile, until a wall. */
  | { readonly kind: "line"; readonly length: number }
  /** Across the line of aim, centred on the aimed tile. */
  | { readonly kind: "wall"; readonly reach: number }
  | { readonly kind: "cross"; readonly reach: number };

/** A bonus that belongs to one blow, where a trait's belongs to its holder. */
export interface Edge {
  readonly when: Circumstance;
  readonly percent: number;
}

/** Happens on every tile of an area. */
export type TileEffect =
  | {
      readonly kind: "damage";
      readonly amount: number;
      readonly element: Element;
      /** The percentage of the damage that heals the attacker. */
      readonly leech?: number;
      readonly edge?: Edge;
    }
  /** A blow with the actor's own weapon, which sets off its on-hit traits. */
  | { readonly kind: "strike"; readonly percent: number; readonly edge?: Edge }
  | { readonly kind: "heal"; readonly amount: number }
  /** A negative amount drains a foe. */
  | { readonly kind: "mana"; readonly amount: number }
  | {
      readonly kind: "condition";
      readonly condition: ConditionKind;
      readonly turns: number;
      /** Damage a turn, for burning and poison. */
      readonly strength?: number;
    }
  | { readonly kind: "cleanse" }
  /** A negative distance pulls. */
  | { readonly kind: "push"; readonly distance: number }
  | {
      readonly kind: "cloud";
      readonly cloud: CloudKind;
      readonly turns: number;
      readonly strength: number;
      /** How many tiles it spreads, one a turn. */
      readonly spread: number;
    }
  | { readonly kind: "ignite" }
  /** Covers plain ground, or with `replacing` takes the place of that terrain alone. */
  | { readonly kind: "terrain"; readonly terrain: Terrain; readonly replacing?: Terrain }
  | { readonly kind: "trap"; readonly trap: string }
  | { readonly kind: "prop"; readonly prop: string; readonly turns: number }
  /** Sends a creature to a random far tile. */
  | { readonly kind: "banish" }
  | { readonly kind: "steal" }
  /** Further effects round each creature that is burning or stands in flames. */
  | { readonly kind: "detonate"; readonly radius: number; readonly effects: readonly Effect[] }
  | { readonly kind: "raise"; readonly monster: string };

/** Happens once for an action, whatever its area. */
export type ActionEffect =
  | { readonly kind: "summon"; readonly monster: string; readonly count: number }
  /** Somebody steps out, beholden to nobody but the hero, and follows. */
  | { readonly kind: "recruit"; readonly monster: string }
  | { readonly kind: "split" }
  /** The hero's followers appear round the aimed tile. */
  | { readonly kind: "gather" }
  /** Foes in the area are dragged towards its middle. */
  | { readonly kind: "vortex"; readonly distance: number }
  /** Takes turns off the wait for each of the hero's spells. */
  | { readonly kind: "hasten"; readonly turns: number }
  /** The actor goes to the aimed tile, trading places with whoever stands there. */
  | { readonly kind: "blink" }
  /** The actor runs at the aimed tile and stops before the first thing in the way. */
  | { readonly kind: "dash" }
  /** The actor goes to a random far tile. */
  | { readonly kind: "escape" }
  | { readonly kind: "noise"; readonly radius: number }
  | { readonly kind: "reveal" }
  | { readonly kind: "ammo"; readonly amount: number }
  /** Further effects on another area, centred on the actor or on the aimed tile. */
  | {
      readonly kind: "area";
      readonly around: "self" | "target";
      readonly radius: number;
      readonly effects: readonly Effect[];
      readonly tint?: Tint;
    };

export type Effect = TileEffect | ActionEffect;

/** What may be aimed at. A `foe` is anything damageable; an `ally` includes the actor. */
export type Aim = "self" | "foe" | "ally" | "tile" | "freeTile";

/** The shared form of attacks, spells, monster abilities, scrolls and throws. */
export interface Power {
  readonly aim: Aim;
  /** In tiles, 10 at most. */
  readonly range: number;
  readonly shape: Shape;
  readonly effects: readonly Effect[];
  readonly tint: Tint;
}

export function isViolent({ effects }: Pick<Power, "effects">): boolean {
  return effects.some((effect) =>
    effect.kind === "area"
      ? isViolent(effect)
      : effect.kind === "damage" || effect.kind === "strike" || effect.kind === "detonate",
  );
}

export function hasEffect(power: Power | null, kind: Effect["kind"]): boolean {
  return power?.effects.some((effect) => effect.kind === kind) ?? false;
}
