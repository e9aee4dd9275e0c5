/** The map and its sounds. Both derive from the view and from events, and change neither. */
export { css } from "./colour";
export { setData } from "./dom";
export { frozenGlyph } from "./frozen-glyphs";
export * from "./glyphs";
export { contractSubject } from "./goals";
export { createLooks, type Look, type Looks } from "./looks";
export { createMapView } from "./map-view";
export { DOOM } from "./motion";
export { createSounds } from "./sounds";
export { themeOf } from "./theme";
export type * from "./types";
