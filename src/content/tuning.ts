import type { Tuning } from "../engine";

export const NORMAL: Tuning = {
  ordeals: [],
  score: 100,
  monsters: {
    damage: 103,
    bossDamage: 70,
    healthPerDepth: 34,
    damagePerDepth: 47,
    wildWorth: 52,
    memberWorth: 30,
  },
  hero: {
    damagePerLevel: 4,
    followerDamagePerDepth: 28,
    experiencePerLevel: 105,
    experiencePerDepth: 35,
    firstImprovement: 35,
    furtherImprovement: 50,
  },
  war: {
    countdown: 45,
    preparationTurns: 20,
    favouriteHealth: 135,
    armyBlows: 50,
    share: 20,

    experience: { prize: 26, contract: 20, chest: 16, feud: 10 },
    gold: { prize: 8, contract: 10, chest: 24, amends: 20, ransom: 25 },
  },
  recovery: {
    kill: { health: 0, mana: 6, ammo: 3 },
    depth: { health: 250, mana: 45, ammo: Infinity },
    climb: { health: 60, mana: 30, ammo: Infinity },
  },
};
