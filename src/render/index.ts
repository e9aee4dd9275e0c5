/** The map and its sounds. Both derive from the view and from events, and change neither. */
export { setData } from "./dom";
export { afterFrame } from "./frames";
export * from "./glyphs";
export { contractSubject } from "./goals";
export { createMapView } from "./map-view";
export { DOOM } from "./motion";
export { createSounds } from "./sounds";
export type * from "./types";
