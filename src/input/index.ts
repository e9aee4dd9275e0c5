export * from "./bindings";
export * from "./keyboard";
