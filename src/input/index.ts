export * from "./bindings";
export * from "./keyboard";
export * from "./touch";
