export { say } from "./announcer";
export * from "./bar";
export * from "./dialog";
export * from "./element";
