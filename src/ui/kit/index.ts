export * from "./bar";
export * from "./dialog";
export * from "./element";
