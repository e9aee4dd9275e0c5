/** What the game says about the war. */
export { chronicle } from "./chronicle";
export * from "./consequences";
export * from "./ending";
export { captainsWords, datedReason } from "./facts";
export * from "./front";
export * from "./names";
export * from "./road";
export * from "./sights";
