/** Layouts: bare rock and floor, from rot.js or the Roguelike Web API. The engine fills them. */
export { imitatedApiLayout } from "./imitation";
export { localLayout } from "./local";
export { type ApiStatus, createLayoutSource, type LayoutSource, PAUSE_MINUTES } from "./source";
export { DEFAULT_API_ADDRESS } from "./web-api";
