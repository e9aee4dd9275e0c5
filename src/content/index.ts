/** The game's tables. Ids are permanent, because saves hold them. */

import type { Content, Difficulty, Setup, Table } from "../engine";
import { DIFFICULTY_KINDS } from "./difficulties";
import { FACTIONS } from "./factions";
import { CLASSES } from "./heroes/classes";
import { PHANTOM } from "./heroes/phantom";
import { SPELLS } from "./heroes/spells";
import { TALENTS } from "./heroes/talents";
import { brewedPotions, POTIONS } from "./items/potions";
import { SCROLLS_AND_MISSILES } from "./items/scrolls";
import { SUITS } from "./items/suits";
import { TREASURES } from "./items/treasures";
import { TRINKETS } from "./items/trinkets";
import { BOSS_TROPHIES } from "./items/trophies";
import { FISTS, WEAPONS } from "./items/weapons";
import { BOSSES } from "./monsters/bosses";
import { CAVE_BEASTS } from "./monsters/caves";
import { CELLAR_BEASTS } from "./monsters/cellars";
import { COMPANIONS } from "./monsters/companions";
import { COVEN } from "./monsters/coven";
import { CULT } from "./monsters/cult";
import { DEEP_BEASTS } from "./monsters/depths";
import { HAND } from "./monsters/hand";
import { WARDENS } from "./monsters/wardens";
import { CAMP_PROPS, CAMPS } from "./places/camps";
import { FIGHTS } from "./places/fights";
import { CHAPEL, LAIR_PROPS, LAIRS } from "./places/lairs";
import { OPENING, OPENING_MONSTERS } from "./places/opening";
import { PROPS } from "./places/props";
import { PUZZLE_PROPS, PUZZLES } from "./places/puzzles";
import { REGIONS } from "./places/regions";
import { TRAPS } from "./places/traps";
import { CAPTAINS } from "./war/captains";
import { COMPANION_KINDS } from "./war/companions";
import { ENDINGS } from "./war/endings";
import { FIELD_CREATURES, FIELD_PROPS } from "./war/field-things";
import { OPEN_FRONTS } from "./war/fronts";
import { FINALE_PROPS, GREAT_FOES } from "./war/great-foes";
import { LAST_BATTLES } from "./war/last-battles";
import { MOVES } from "./war/moves";
import { OBJECTIVE_FRONTS } from "./war/objective-fronts";
import { LEVERS, PREPARATIONS } from "./war/preparations";
import { AMBITION, GRIEVANCES } from "./war/stories";
import { VISITORS, VISITS } from "./war/visitors";
import { COFFER, CONTRACTS, PRIZES, TROPHIES } from "./war/wages";

function tableOf<T extends { readonly id: string }>(...lists: (readonly T[])[]): Table<T> {
  return new Map(lists.flat().map((entry) => [entry.id, entry]));
}

const ITEMS = [
  ...POTIONS,
  ...WEAPONS,
  ...SUITS,
  ...TRINKETS,
  ...SCROLLS_AND_MISSILES,
  ...TREASURES,
  ...LEVERS,
  ...BOSS_TROPHIES,
];

const BUILT_IN: Content = {
  monsters: tableOf(
    OPENING_MONSTERS,
    CELLAR_BEASTS,
    CAVE_BEASTS,
    DEEP_BEASTS,
    WARDENS,
    CULT,
    COVEN,
    HAND,
    BOSSES,
    COMPANIONS,
    [PHANTOM],
    CAPTAINS.map(({ body }) => body),
    FIELD_CREATURES,
    GREAT_FOES,
    COMPANION_KINDS.map(({ body }) => body),
  ),
  items: tableOf(ITEMS),
  spells: tableOf(SPELLS),
  talents: tableOf(TALENTS),
  classes: tableOf(CLASSES),
  traps: tableOf(TRAPS),
  props: tableOf(PROPS, LAIR_PROPS, PUZZLE_PROPS, CAMP_PROPS, FIELD_PROPS, FINALE_PROPS),
  factions: tableOf(FACTIONS),
  regions: tableOf(REGIONS),
  setPieces: tableOf(LAIRS, [CHAPEL], FIGHTS, PUZZLES),
  camps: CAMPS,
  opening: OPENING,
  fronts: tableOf(OPEN_FRONTS, OBJECTIVE_FRONTS, LAST_BATTLES),
  preparations: tableOf(PREPARATIONS),
  moves: MOVES,
  visitors: VISITORS,
  visits: VISITS,
  captains: tableOf(CAPTAINS),
  contracts: tableOf(CONTRACTS),
  prizes: tableOf(PRIZES),
  trophies: tableOf(TROPHIES, BOSS_TROPHIES),
  endings: tableOf(ENDINGS),
  grievances: GRIEVANCES,
  ambition: AMBITION,
  companions: tableOf(COMPANION_KINDS),
  coffer: COFFER,
  roles: {
    gold: "gold",
    relic: "relic",
    coffer: "coffer",
    pursuer: "grief",
    rubble: "rubble",
    banner: "banner",
    stall: "stall",
    warChest: "war_chest",
    cage: "cage",
    fallen: "fallen_companion",
    wild: "wild",
  },
  fists: FISTS,
  tuning: DIFFICULTY_KINDS.normal.tuning,
};

export { DIFFICULTY_KINDS };

/** The built-in content, with the potions that were brewed when a run began and its tuning. */
export function contentFor(brewed: Setup["brewed"], difficulty: Difficulty = "normal"): Content {
  const { tuning } = DIFFICULTY_KINDS[difficulty];
  return { ...BUILT_IN, tuning, items: tableOf(ITEMS, brewedPotions(brewed)) };
}
