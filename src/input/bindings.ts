/**
 * One lower-case character, which follows the keyboard's layout ("e", ">"), or a
 * `KeyboardEvent.code`, which is a position on the keyboard ("KeyW", "ArrowUp").
 */
export type Key = string;

interface Default {
  readonly label: string;
  readonly keys: readonly Key[];
}

/** A second letter serves the layouts on which the first lies under WASD, such as Dvorak. */
const DEFAULTS = {
  north: { label: "Move North", keys: ["ArrowUp", "KeyW", "Numpad8"] },
  south: { label: "Move South", keys: ["ArrowDown", "KeyS", "Numpad2"] },
  west: { label: "Move West", keys: ["ArrowLeft", "KeyA", "Numpad4"] },
  east: { label: "Move East", keys: ["ArrowRight", "KeyD", "Numpad6"] },
  wait: { label: "Wait", keys: ["Space", ".", "Numpad5"] },
  explore: { label: "Explore", keys: ["e", "z", "Numpad0"] },
  attack: { label: "Attack the marked foe", keys: ["f"] },
  aim: { label: "Aim your weapon", keys: ["t"] },
  interact: { label: "Confirm, or use what is here", keys: ["Enter", "NumpadEnter", "g"] },
  stairsDown: { label: "Travel to the stairs down", keys: [">"] },
  stairsUp: { label: "Travel to the stairs up", keys: ["<"] },
  examine: { label: "Examine", keys: ["x"] },
  inventory: { label: "Inventory", keys: ["i", "b"] },
  character: { label: "Character and talents", keys: ["c"] },
  factions: { label: "The web of war", keys: ["p"] },
  front: { label: "The front", keys: ["q", "u"] },
  stone: { label: "Throw a stone", keys: ["r", "k"] },
  orders: { label: "Orders to followers", keys: ["o", "n"] },
  power: { label: "A champion's spell", keys: ["Digit0"] },
  surroundings: { label: "List surroundings", keys: ["l"] },
  status: { label: "Say status", keys: ["v"] },
  history: { label: "Log history", keys: ["h", "j"] },
  overview: { label: "Whole-level overview", keys: ["m"] },
  zoomIn: { label: "Zoom in", keys: ["+", "=", "NumpadAdd"] },
  zoomOut: { label: "Zoom out", keys: ["-", "_", "NumpadSubtract"] },
  slot1: { label: "Hotbar 1", keys: ["Digit1"] },
  slot2: { label: "Hotbar 2", keys: ["Digit2"] },
  slot3: { label: "Hotbar 3", keys: ["Digit3"] },
  slot4: { label: "Hotbar 4", keys: ["Digit4"] },
  slot5: { label: "Hotbar 5", keys: ["Digit5"] },
  slot6: { label: "Hotbar 6", keys: ["Digit6"] },
  slot7: { label: "Hotbar 7", keys: ["Digit7"] },
  slot8: { label: "Hotbar 8", keys: ["Digit8"] },
  slot9: { label: "Hotbar 9", keys: ["Digit9"] },
  help: { label: "Help", keys: ["?"] },
  cancel: { label: "Cancel, or open the menu", keys: ["Escape"] },
} as const satisfies Record<string, Default>;

export type Action = keyof typeof DEFAULTS;

export const ACTIONS = Object.keys(DEFAULTS) as readonly Action[];

/** By action. Only what the player has changed, so that later defaults still reach them. */
export type Bindings = Record<string, string[]>;

export function actionLabel(action: Action): string {
  return DEFAULTS[action].label;
}

/** What the keys other than letters and digits type on a US keyboard, unshifted and shifted. */
const US_SYMBOLS: Readonly<Record<string, string>> = {
  Backquote: "`~",
  Minus: "-_",
  Equal: "=+",
  BracketLeft: "[{",
  BracketRight: "]}",
  Backslash: "\\|",
  IntlBackslash: "\\|",
  Semicolon: ";:",
  Quote: `'"`,
  Comma: ",<",
  Period: ".>",
  Slash: "/?",
};

export function usCharacter(code: string, isShifted = false): string | undefined {
  if (code.startsWith("Key")) return code.slice(3).toLowerCase();
  return US_SYMBOLS[code]?.[isShifted ? 1 : 0];
}

/** The keys that the player gave to an action, without the defaults that are stored beside them. */
export function chosenKeys(action: Action, bindings: Bindings): readonly Key[] {
  const defaults: readonly Key[] = DEFAULTS[action].keys;
  return bindings[action]?.filter((key) => !defaults.includes(key)) ?? [];
}

/** A digit is also its place in the top row, and a place is also what a US keyboard has there. */
function otherSpelling(key: Key): Key | undefined {
  return /^\d$/.test(key) ? `Digit${key}` : usCharacter(key);
}

function isTaken(key: Key, bindings: Bindings): boolean {
  const rebound = ACTIONS.filter((action) => action in bindings);
  return rebound.some(
    (action) =>
      bindings[action]?.includes(key) ||
      chosenKeys(action, bindings).map(otherSpelling).includes(key),
  );
}

/** A default gives way to stored bindings, which may be from a release that did not have it. */
export function keysFor(action: Action, bindings: Bindings): readonly Key[] {
  return bindings[action] ?? DEFAULTS[action].keys.filter((key) => !isTaken(key, bindings));
}

/** Without Escape there might be no way out of a prompt, or to the menu. */
export function canUnbind(key: Key): boolean {
  return key !== "Escape";
}

export function unbind(bindings: Bindings, action: Action, key: Key): Bindings {
  return { ...bindings, [action]: keysFor(action, bindings).filter((each) => each !== key) };
}

export function keyLabel(key: Key): string {
  const character = key.length === 1 ? key : usCharacter(key);
  // The capital of ß is SS.
  if (character) return character.toUpperCase().length === 1 ? character.toUpperCase() : character;
  if (key === "Escape") return "Esc";
  return key.replace(/^(Digit|Arrow)/, "").replace(/^Numpad/, "Num ");
}
