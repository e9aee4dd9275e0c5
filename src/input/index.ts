export * from "./bindings";
export * from "./double-taps";
export * from "./keyboard";
export * from "./touch";
