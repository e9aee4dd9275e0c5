/** The engine's whole surface: command in, events and a view out. */
export * from "./model/commands";
export * from "./model/content";
export * from "./model/effects";
export * from "./model/events";
export * from "./model/state";
export * from "./model/terrain";
export * from "./model/traits";
export * from "./model/view";
