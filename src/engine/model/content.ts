import type { Fighter } from "../../combat";
import type { Effect, Power, Shape, Tint } from "./effects";
import type { Goal } from "./goals";
import type { Terrain } from "./terrain";
import type { Trait } from "./traits";
import type { Tuning } from "./tuning";
import type { WarContent } from "./war-content";

/** An id is permanent, because saves hold it. A name is lower case unless it is proper. */
export interface Entry {
  readonly id: string;
  readonly name: string;
  /** What a player needs to know about it, in a sentence or two. */
  readonly text: string;
}

export interface Sign {
  readonly ascii: string;
  /** A character of the pictures' font. */
  readonly picture: string;
}

/** A string is ASCII that has no picture. */
export type Glyph = string | Sign;

export interface Drawn extends Entry {
  readonly glyph: Glyph;
  /** As `#rrggbb`. */
  readonly colour: string;
}

/** The first and last depth at which something is generated; null if only ever placed or summoned. */
export type Depths = readonly [first: number, last: number] | null;

export interface Ability extends Entry {
  /** Finishes "The ogre …", for the log. */
  readonly verb: string;
  readonly target:
    | "foe"
    | "foeInLine"
    | "distantFoe"
    | "woundedAlly"
    | "fightingAlly"
    | "corpse"
    /** Another place where a boss's guard would hold. It goes to one once in each phase. */
    | "nest"
    /** Free ground, when the prop of a boss's guard stands nowhere near. */
    | "vacancy";
  readonly power: Power;
  readonly cooldown: number;
  /** The hero's turns between the announcement and the blow; 0 if it is not announced. */
  readonly windup: number;
  /** A finite store: how often one monster can ever use it. */
  readonly uses?: number;
  /** The boss phase, counted from 0, from which it is used. */
  readonly phase?: number;
  /** An army's move, which any of its fighters may call, and a wound from the hero spoils. */
  readonly isArmyMove?: boolean;
  /** For a boss: used only while its guard is up, while it keeps a nest, or while it does not. */
  readonly stance?: "guarded" | "nesting" | "roaming";
}

export type Tactics = "brawler" | "keepDistance" | "pack" | "hitAndRun" | "rooted";

export interface BossPhase {
  /** The health at which the phase begins. */
  readonly health: number;
  readonly cry: string;
  readonly effects: readonly Effect[];
}

/** What lowers a boss's guard. `advice` says so to the player, and `label` follows "guarded" in a list. */
export type Guard = { readonly advice: string; readonly label: string } & (
  | { readonly kind: "dodge" }
  /** It holds until a goal of its party's battle is met. */
  | { readonly kind: "goal"; readonly until: Goal }
  /** It holds on this terrain, which the boss will not leave while `prop` stands near. */
  | { readonly kind: "footing"; readonly terrain: Terrain; readonly prop: string }
  /** Water exposes the boss for `turns`, and `crowd` enemies beside it get round it. `prop` holds water. */
  | { readonly kind: "heat"; readonly turns: number; readonly crowd: number; readonly prop: string }
);

/** Health and damage are those of depth 1; the engine scales them to the depth. */
export interface MonsterKind extends Drawn {
  /** A letter. */
  readonly glyph: string;
  readonly faction: string;
  readonly depths: Depths;
  readonly health: number;
  readonly damage: number;
  readonly fighter: Fighter;
  /** Finishes "The rat … you", for the log. */
  readonly verb: string;
  /** Steps a turn. Nothing moves slower than the hero, so nothing can be kited for ever. */
  readonly speed: 1 | 2;
  readonly tactics: Tactics;
  readonly abilities: readonly Ability[];
  readonly traits: readonly Trait[];
  /** How many are generated together. */
  readonly pack: number;
  /** What it flies over, or wades or swims through, as if it were floor. */
  readonly crosses: readonly Terrain[];
  /** Whether it runs when badly hurt. */
  readonly timid: boolean;
  /** Whether it stays behind, as a follower, when the hero takes the stairs. */
  readonly fleeting: boolean;
  /** The prop that it passes for. */
  readonly disguise: string | null;
  /** Only bosses have a guard and phases. */
  readonly guard: Guard | null;
  readonly phases: readonly BossPhase[];
}

export function isBossKind(kind: MonsterKind): boolean {
  return kind.phases.length > 0;
}

export type Slot = "weapon" | "armour";

export interface Weapon {
  readonly fighter: Fighter;
  readonly damage: number;
  readonly verb: string;
  readonly shape: Shape;
  /** The time that an attack takes, as a percentage of a turn. */
  readonly time: number;
  /** Whether stepping towards a foe two tiles off also strikes it. */
  readonly lunges: boolean;
  /** A light blade can backstab. A focus lends its improvements to spells. */
  readonly sort?: "light" | "focus";
}

/** A weapon's sort if it has one, and otherwise its reach. */
export type WeaponStyle = NonNullable<Weapon["sort"]> | Fighter;

/** The improvement at which a weapon changes how it works. */
export const MASTERED_AT = 3;

export interface Mastery {
  readonly text: string;
  /** These take the place of the weapon's own. */
  readonly weapon: Weapon;
  readonly traits: readonly Trait[];
}

interface ItemBase extends Drawn {
  readonly depths: Depths;
  readonly price: number;
}

export interface Gear extends ItemBase {
  readonly type: "gear";
  readonly slot: Slot;
  readonly weapon: Weapon | null;
  readonly mastery: Mastery | null;
  readonly traits: readonly Trait[];
}

export type ConsumableGroup = "life" | "mana" | "fire" | "poison" | "scroll" | "missile";

/** A sort of item, from which one is drawn for the depth. */
export type Want = ConsumableGroup | "melee" | "ranged" | "armour" | "trinket" | "gold";

export interface Consumable extends ItemBase {
  readonly type: "consumable";
  readonly group: ConsumableGroup;
  /** What drinking or reading it does. */
  readonly use: Power | null;
  /** What throwing it does. Without this it is thrown like any object, and lands whole. */
  readonly thrown: Power | null;
}

export interface Treasure extends ItemBase {
  /** A coffer is never carried: it opens into a pick of three. */
  readonly type: "gold" | "relic" | "coffer" | "lever";
  /** What a lever arranges for this level's battle. It is never carried either. */
  readonly preparation?: string;
}

/** A boss's prize. It is an item only while it is on offer, and then joins the hero's trophies. */
export interface Trophy extends ItemBase {
  readonly type: "trophy";
  readonly traits: readonly Trait[];
}

/** It takes no slot: every trinket that the hero has found is at work. */
export interface Trinket extends ItemBase {
  readonly type: "trinket";
  readonly traits: readonly Trait[];
}

export type ItemKind = Gear | Consumable | Treasure | Trophy | Trinket;

export interface SpellKind extends Entry {
  readonly mana: number;
  readonly power: Power;
  /** The hero's actions before it can be cast again. */
  readonly cooldown: number;
  /** Casting it takes no turn. */
  readonly isInstant?: boolean;
  /** It cannot be cast with a roused foe beside the hero. */
  readonly needsRoom?: boolean;
}

export interface TalentKind extends Entry {
  /** It is offered only to a hero who holds one of these. Left out, it suits any. */
  readonly weapons?: readonly WeaponStyle[];
  readonly traits: readonly Trait[];
}

/** Spells and talents of one class that work together. Nothing holds a hero to one. */
export interface BuildKind {
  readonly name: string;
  readonly text: string;
  readonly spells: readonly string[];
  readonly talents: readonly string[];
}

export interface ClassKind extends Entry {
  readonly colour: string;
  readonly traitName: string;
  readonly traitText: string;
  readonly traits: readonly Trait[];
  readonly mana: number;
  /** Gear among these starts equipped, first come first worn. */
  readonly items: readonly string[];
  /** Of those that are choices, the hero takes one at each level. */
  readonly spells: readonly {
    readonly spell: string;
    readonly level: number;
    readonly isChoice: boolean;
  }[];
  readonly builds: readonly BuildKind[];
}

export interface TrapKind extends Drawn {
  readonly depths: Depths;
  readonly radius: number;
  readonly effects: readonly Effect[];
  readonly tint: Tint;
}

export interface PropKind extends Drawn {
  readonly health: number;
  /** Each also blocks those after it: sight, then shots, then steps. */
  readonly blocks: "sight" | "shots" | "steps";
  readonly flammable: boolean;
  /** Whether only blasts, crashes and monsters' special attacks can harm it. */
  readonly sturdy: boolean;
  /** Whether gold or a potion is hidden inside. */
  readonly holdsLoot: boolean;
  /** What it leaves behind. This belongs to nobody. */
  readonly remains: readonly Effect[];
  readonly service: "banner" | "trader" | "shrine" | "warChest" | "fallen" | null;
  /** Whether it sheds light of its colour. */
  readonly glows: boolean;
}

export interface FactionKind extends Entry {
  readonly colour: string;
  /** One character that marks its members on the map, so that colour is not the only sign. */
  readonly mark: Glyph;
  /** One word for it, where room is short. */
  readonly shortName: string;
  /** Null for a faction that cannot be joined. */
  readonly terms: {
    readonly gain: string;
    readonly price: string;
    readonly traits: readonly Trait[];
    /** What it teaches a sworn champion, who never forgets it. */
    readonly spell: SpellKind;
    /** What it wants the forge for, and what it does with it. */
    readonly forge: { readonly wish: string; readonly deed: string };
    /** What betraying it pays. */
    readonly trophy: string;
  } | null;
}

export type LayoutStyle = "digger" | "cellular" | "uniform" | "halls";

/** A large feature, laid in bands round a spine through rock and floor alike. */
export interface Landform {
  readonly depths: readonly [first: number, last: number];
  /** It wanders, or runs straight with square corners, for `length` tiles. A length of 1 gives a disc. */
  readonly spine: "winding" | "straight";
  readonly length: number;
  /** In tiles: how far the edges of its bands stray in and out. */
  readonly ragged: number;
  /** From the spine outwards. `reach` is in tiles. */
  readonly bands: readonly { readonly terrain: Terrain; readonly reach: number }[];
  /** What is laid across it where the way round is long, or there is none. */
  readonly crossing: Terrain;
}

/** What is done to a layout's walls, so that a region has its own shapes whoever dug them. */
export type Masonry = "crumbled" | "niched" | "bevelled";

export interface RegionKind extends Entry {
  readonly depths: readonly [first: number, last: number];
  readonly layout: LayoutStyle;
  /** Colours are `#rrggbb`. `shadow` is the light where no torch reaches; `air` is what drifts in it. */
  readonly palette: Readonly<Record<"wall" | "floor" | "light" | "shadow", string>> & {
    readonly air: "dust" | "spores" | "mist" | "embers";
  };
  readonly doors: boolean;
  readonly masonry: Masonry | null;
  /** The first of a level lies across the hero's way. */
  readonly landforms: readonly Landform[];
  readonly patches: readonly { terrain: Terrain; count: number; size: number }[];
  readonly props: readonly { prop: string; count: number }[];
  readonly boss: { readonly monster: string; readonly depth: number } | null;
}

/** What one character of a set piece's drawing stands for. */
export type Marker =
  | { readonly kind: "terrain"; readonly terrain: Terrain }
  | { readonly kind: "prop"; readonly prop: string }
  | { readonly kind: "gold" | "treasure" | "boss" | "stairs" }
  /** A named trap or monster, or else any that belongs at this depth. */
  | { readonly kind: "trap"; readonly trap?: string }
  | {
      readonly kind: "monster";
      readonly monster: string | null;
      readonly asleep: boolean;
      readonly elite?: boolean;
    }
  /** Something that stands on other ground than floor. */
  | { readonly kind: "upon"; readonly terrain: Terrain; readonly thing: Marker };

export interface Drawing {
  readonly rows: readonly string[];
  readonly legend: Readonly<Record<string, Marker>>;
}

/** The engine lays a ring of floor round the drawing, so it can never cut a level in two. */
export interface SetPiece extends Entry, Drawing {
  readonly depths: readonly [first: number, last: number];
  /** Puzzles and fights are dealt out by the seed. A puzzle holds one treasure. */
  readonly role: "lair" | "shrine" | "puzzle" | "fight";
}

/** A room of level 1's opening: five rows, entered from the left of the middle one. */
export interface Chamber extends Drawing {
  /** An item that lies before the way out, for use in the next chamber. */
  readonly gift?: string;
}

export type Table<T> = ReadonlyMap<string, T>;

/** Everything that the engine is handed. It names no particular monster or item itself. */
export interface Content extends WarContent {
  readonly monsters: Table<MonsterKind>;
  readonly items: Table<ItemKind>;
  readonly spells: Table<SpellKind>;
  readonly talents: Table<TalentKind>;
  readonly classes: Table<ClassKind>;
  readonly traps: Table<TrapKind>;
  readonly props: Table<PropKind>;
  readonly factions: Table<FactionKind>;
  readonly regions: Table<RegionKind>;
  readonly setPieces: Table<SetPiece>;
  /** By faction: 5 tiles by 7, with the field to the east. */
  readonly camps: Table<Drawing>;
  /** The lessons of level 1 in their order, each with the chambers that can teach it. */
  readonly opening: readonly (readonly Chamber[])[];
  /** The ids of the entries that the rules need for a purpose. */
  readonly roles: {
    readonly gold: string;
    readonly relic: string;
    readonly coffer: string;
    readonly pursuer: string;
    /** What falls from the roof on the climb. */
    readonly rubble: string;
    readonly banner: string;
    readonly stall: string;
    readonly warChest: string;
    readonly cage: string;
    readonly fallen: string;
    /** The faction of everything that belongs to no other. */
    readonly wild: string;
  };
  readonly fists: Weapon;
  readonly tuning: Tuning;
}

/** For ids that the state holds, which were checked when it was made or loaded. */
export function lookUp<T>(table: Table<T>, id: string): T {
  const entry = table.get(id);
  if (entry === undefined) throw new Error(`Unknown id: ${id}`);
  return entry;
}

export function joinableFactions(content: Content): FactionKind[] {
  return [...content.factions.values()].filter(({ terms }) => terms !== null);
}
