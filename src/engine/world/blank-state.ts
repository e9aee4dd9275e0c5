import { createRng } from "../../grid/random";
import type { Content } from "../model/content";
import type { GameState, Level, Setup } from "../model/state";
import { HERO_ID } from "../model/state";
import { blankCreature } from "../rules/presence";
import { emptyBattle } from "../war/battle/parties";
import { createCampaign } from "../war/campaign/beginning";

export function blankState(setup: Setup, level: Level, content: Content): GameState {
  return {
    setup,
    phase: "playing",
    turn: 0,
    clock: 0,
    nextId: HERO_ID + 1,
    rng: createRng(setup.seed, "play"),
    hero: blankCreature(HERO_ID, setup.heroClass, { x: 0, y: 0 }),
    sheet: {
      experience: 0,
      mana: 0,
      ammo: 0,
      gold: 0,
      pack: [],
      worn: { weapon: null, armour: null },
      enchantments: { weapon: 0, armour: 0 },
      spells: [],
      cooldowns: [],
      talents: [],
      trophies: [],
      trinkets: [],
      taughtBy: [],
      picks: [],
      target: null,
      hasRelic: false,
    },
    campaign: createCampaign(setup.seed, content),
    battle: emptyBattle(),
    level,
    inSight: [],
    above: [],
    tally: { kills: 0, slaying: 0, goldFound: 0, deepest: level.depth },
    won: false,
    killedBy: null,
  };
}
