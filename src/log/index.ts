export * from "./lines";
export * from "./words";
