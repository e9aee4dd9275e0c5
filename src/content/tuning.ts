import type { Tuning } from "../engine";

export const NORMAL: Tuning = {
  ordeals: [],
  score: 100,
  monsters: {
    damage: 150,
    bossDamage: 100,
    healthPerDepth: 34,
    damagePerDepth: 12,
    threat: 40,
    threatPerDepth: 7,
    eliteChance: 45,
    wildWorth: 80,
    memberWorth: 30,
  },
  hero: { damagePerLevel: 7, experiencePerLevel: 85, experiencePerDepth: 40 },
  war: {
    countdown: 60,
    favouriteHealth: 170,
    underdogHealth: 140,
    share: 18,
    ascendantShare: 27,
    experience: { prize: 26, contract: 12, chest: 16, feud: 10 },
    gold: { prize: 6, contract: 10, chest: 10, toll: 18, amends: 20 },
  },
  recovery: {
    tiles: 36,
    ground: { health: 12, mana: 4, ammo: 1 },
    depth: { health: 150, mana: 30, ammo: Infinity },
  },
};
