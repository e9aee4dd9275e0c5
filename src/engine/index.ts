/** The engine's whole surface: command in, events and a view out. */

export { createGame, Game, layoutNeeded, openingEvents, RULES_VERSION } from "./game";
export { MOST_ARMOUR } from "./hero/figures";
export { MOST_SPARES } from "./hero/inventory";
export { findFlaw, hashState } from "./integrity";
export { type Base, buildBase, nextDepth } from "./levels/base";
export { LEVEL_SIZE } from "./levels/plans";
export { layoutStyleAt } from "./levels/regions";
export * from "./model/commands";
export * from "./model/content";
export * from "./model/effects";
export * from "./model/events";
export * from "./model/foresight";
export * from "./model/goals";
export * from "./model/state";
export * from "./model/terrain";
export * from "./model/traits";
export * from "./model/tuning";
export * from "./model/view";
export * from "./model/war";
export * from "./model/war-content";
export * from "./model/war-view";
export { isBoon } from "./rules/conditions";
export { HEAVY_HIT } from "./rules/damage";
export { NEST_TILES } from "./rules/guards";
export { ARMOUR_PER_ENCHANTMENT, DAMAGE_PER_ENCHANTMENT } from "./rules/traits";

export { BATTLE_POINTS } from "./view/score";
