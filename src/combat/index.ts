/** The five iterations of the RPG Combat Kata, on plain records. Nothing else writes health. */
export { areAllies, joinFaction, leaveFaction } from "./factions";
export {
  type DamageOptions,
  type DamageResult,
  dealDamage,
  forecastDamage,
  heal,
  LEVEL_GAP,
} from "./health";
export {
  type Character,
  createCharacter,
  createProp,
  type Fighter,
  isAlive,
  isCharacter,
  MAX_HEALTH,
  RANGE_METRES,
} from "./things";
