/** Export, import and the list of damaged data are left out: they load with their screens. */
export * from "./bodies";
export { type Kind, sealNow } from "./envelope";
export { attempt, Fault } from "./fault";
export * from "./hall";
export * from "./open";
export { pack } from "./packing";
export * from "./profile";
export type { Records, Trouble } from "./records";
export * from "./replays";
export * from "./runs";
export { type Backing, browserStorage, isKnock } from "./shelf";
export { Slot } from "./slot";
