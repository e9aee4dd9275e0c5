/**
 * How each ASCII mark is fitted to a square tile. `wide` and `tall` scale it, and `drop` lowers it by a
 * share of the tile. Ground is light, at weight 400, so that what stands on it comes forward.
 */
export const FITS = {
  // Ground
  "#": { weight: 400, wide: 1.4, tall: 1.12 },
  ".": { weight: 400 },
  ",": { weight: 400, wide: 1.1, drop: 0.1 },
  '"': { weight: 400, wide: 1.3, tall: 1.35 },
  "~": { weight: 400, wide: 1.55, tall: 1.4 },
  ":": { weight: 400, wide: 0.95 },
  ";": { weight: 400, wide: 1.1 },
  "-": { weight: 600, wide: 2.7, tall: 1.3 },
  "`": { weight: 600, wide: 1.7 },
  "/": { weight: 400, wide: 1.5, tall: 0.95 },
  "\\": { weight: 400, wide: 1.6, tall: 0.95 },
  "%": { weight: 400, wide: 1.05 },
  "}": { wide: 1.25, tall: 1.05 },

  // Ways through
  "+": { wide: 1.4 },
  "'": { wide: 1.4, tall: 1.6, drop: -0.12 },
  ">": { wide: 1.25 },
  "<": { wide: 1.25 },

  // Things
  "!": { wide: 1.3, tall: 1.15 },
  "?": { wide: 1.15 },
  ")": { wide: 1.3, tall: 1 },
  "[": { wide: 1.3, tall: 1 },
  "=": { wide: 1.25 },
  $: { wide: 1.1, tall: 1.05 },
  "^": { wide: 1.4 },
  "*": { wide: 1.45 },
  "(": { wide: 1.3, tall: 1 },
  "{": { wide: 1.3, tall: 1 },
  "&": { wide: 1.3 },
  "]": { wide: 1.3, tall: 1 },
  "|": { wide: 1.5, tall: 1 },
  _: { wide: 1.4, tall: 1.8, drop: 0.22 },
};
