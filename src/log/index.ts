/** Everything that the game says about what happens. `./describe` says what things are. */
export { announce } from "./announce";
export { digest, type Room, rowsFor } from "./digest";
export { describeEvents } from "./events";
export { lifelinesText } from "./lifelines";
export * from "./lines";
export { momentOf } from "./moments";
export { potency } from "./potency";
export { describeRefusal, describeStop, hazardName, refusalText } from "./refusals";
export { BATTLE_SCORING, describeScore } from "./score";
export * from "./words";
