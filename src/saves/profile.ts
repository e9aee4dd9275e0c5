/** What belongs to the player and outlives every run: settings, the codex and brewed potions. */
import * as v from "valibot";
import { setupSchema } from "../engine";
import { nameProblem } from "../potions";

export const MIN_ZOOM = 0.5;
export const MAX_ZOOM = 2;

const ids = v.array(v.string());

export const settingsSchema = v.object({
  theme: v.picklist(["dark", "contrast"]),
  /** Icons in place of ASCII. Settings from before release 3 do not have it. */
  pictures: v.optional(v.boolean(), false),
  textSize: v.picklist(["small", "normal", "large", "huge"]),
  motion: v.picklist(["system", "full", "reduced"]),
  sound: v.boolean(),
  handedness: v.picklist(["right", "left"]),
  zoom: v.pipe(v.number(), v.minValue(MIN_ZOOM), v.maxValue(MAX_ZOOM)),
  /** Only the actions that the player has rebound, each with its keys. */
  bindings: v.record(v.string(), ids),
  useDungeonApi: v.boolean(),
  /** Null for the address that the game was built with. */
  dungeonApiAddress: v.nullable(v.string()),
  hintsSeen: ids,
  /** The choices last made on the new-game screen. */
  lastHero: v.nullable(v.pick(setupSchema, ["name", "heroClass", "quest", "difficulty"])),
});
export type Settings = v.InferOutput<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = {
  theme: "dark",
  pictures: false,
  textSize: "normal",
  motion: "system",
  sound: true,
  handedness: "right",
  zoom: 1,
  bindings: {},
  useDungeonApi: true,
  dungeonApiAddress: null,
  hintsSeen: [],
  lastHero: null,
};

/** The ids that the player has met, under the names of the content tables. */
export const codexSchema = v.object({
  monsters: ids,
  items: ids,
  spells: ids,
  talents: ids,
  traps: ids,
  props: ids,
  factions: ids,
  regions: ids,
  fronts: ids,
  endings: ids,
  /** The difficulties on which the player has won. */
  victories: ids,
});
export type Codex = v.InferOutput<typeof codexSchema>;

export const EMPTY_CODEX: Codex = {
  monsters: [],
  items: [],
  spells: [],
  talents: [],
  traps: [],
  props: [],
  factions: [],
  regions: [],
  fronts: [],
  endings: [],
  victories: [],
};

/** Potions brewed for this browser alone. */
export const brewsSchema = v.object({
  potions: v.pipe(
    setupSchema.entries.brewed,
    v.checkItems(({ name }) => nameProblem(name) === null),
  ),
});
export type Brews = v.InferOutput<typeof brewsSchema>;

/** A value that is kept between visits, and shared by every tab. */
export interface Persisted<T> {
  get(): T;
  /** Never throws: where storage fails, the value lasts for this visit and the player is told. */
  update(change: Partial<T>): void;
  /** Hears of every change until `signal` aborts. */
  subscribe(listener: (value: T) => void, signal?: AbortSignal): void;
}

export interface Profile {
  readonly settings: Persisted<Settings>;
  readonly codex: Persisted<Codex>;
  readonly brews: Persisted<Brews>;
}
