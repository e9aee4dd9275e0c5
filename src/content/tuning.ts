import type { Tuning } from "../engine";

export const NORMAL: Tuning = {
  monsters: {
    healthPerDepth: 34,
    damagePerDepth: 18,
    threat: 55,
    threatPerDepth: 20,
    eliteChance: 55,
  },
  hero: { damagePerLevel: 7, experiencePerLevel: 85 },
  recovery: {
    tiles: 36,
    ground: { health: 12, mana: 4, ammo: 1 },
    depth: { health: 150, mana: 30, ammo: Infinity },
  },
};
