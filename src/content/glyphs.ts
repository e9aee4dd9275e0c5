/**
 * How things are drawn: in ASCII, and as a picture for players who choose "Pictures".
 *
 * In ASCII a family shares one character, and `render/styles.ts` tells its members apart. A picture
 * sits on a character of much the same shape that common monospaced fonts have, and that no system
 * turns into an emoji. `styles/font/README.md` says how to add one.
 */
import type { Sign } from "../engine";

function sign(ascii: string, picture: string): Sign {
  return { ascii, picture };
}

export const GLYPHS = {
  // Badges and labels
  swords: sign("><", "⨯"),
  sun: sign("+", "☼"),
  ember: sign("^", "⍙"),
  moon: sign("&", "☾"),
  eye: sign("$", "◉"),
  lock: sign("", "⍠"),
  stars: sign("*", "✶"),
  skull: sign("kill", "⍤"),

  // Ground and air
  doorway: sign("'", "∏"),
  grass: sign('"', "⋎"),
  weave: sign('"', "◇"),
  moss: sign(",", "∵"),
  ash: sign(",", "∷"),
  flagstones: sign(".", "▢"),
  waves: sign("~", "≈"),
  lava: sign("~", "≋"),
  puddle: sign("~", "≏"),
  depths: sign(":", "∴"),
  cliff: sign(":", "▀"),
  planks: sign("-", "≡"),
  web: sign("\\", "⌘"),
  bones: sign("`", "⌁"),
  corpse: sign("%", "⍨"),
  flame: sign("}", "⍙"),
  fumes: sign(";", "∘"),
  cloud: sign("/", "∽"),
  gloom: sign("/", "░"),

  // What can be carried
  sword: sign(")", "†"),
  dagger: sign(")", "⍭"),
  axe: sign(")", "⌐"),
  hammer: sign(")", "⊤"),
  spear: sign(")", "↑"),
  staff: sign(")", "⌠"),
  bow: sign(")", "⦈"),
  net: sign(")", "▩"),
  sack: sign(")", "⍝"),
  armour: sign("[", "⍞"),
  ring: sign("=", "⍜"),
  trophy: sign("=", "♕"),
  scroll: sign("?", "⌷"),
  coins: sign("$", "⊚"),
  coffer: sign("$", "⍔"),
  gem: sign("$", "◈"),
  key: sign("$", "⍠"),

  // What does harm when it is broken
  bomb: sign("*", "⍟"),
  barrel: sign("*", "⌸"),
  mushroom: sign("*", "☈"),
  brazier: sign("*", "⍦"),
  coffin: sign("*", "⧫"),
  egg: sign("*", "◍"),
  beastCage: sign("*", "▥"),

  // What holds things, and what holds water
  chest: sign("(", "⊟"),
  crate: sign("(", "⊠"),
  urn: sign("(", "⍫"),
  cage: sign("(", "▥"),
  cocoon: sign("(", "⍬"),
  tent: sign("(", "◭"),
  bucket: sign("{", "⊔"),
  vat: sign("{", "⊎"),
  cauldron: sign("{", "⊍"),
  well: sign("{", "⍑"),

  // Cover
  tree: sign("&", "⚘"),
  fence: sign("]", "╫"),
  rubble: sign("]", "◢"),
  ice: sign("]", "❆"),
  gate: sign("]", "▦"),
  shield: sign("]", "⍌"),

  // Landmarks, and places to deal at
  banner: sign("|", "⚑"),
  pillar: sign("|", "⌶"),
  lever: sign("|", "⌿"),
  gallows: sign("|", "⌈"),
  campfire: sign("|", "⍍"),
  shrine: sign("_", "☥"),
  stall: sign("_", "⌂"),
  table: sign("_", "╥"),
  fallen: sign("_", "⍤"),
};
