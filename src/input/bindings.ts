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
  attack: { label: "Attack the nearest foe", keys: ["f"] },
  aim: { label: "Aim your weapon", keys: ["t"] },
  interact: { label: "Confirm, or use what is here", keys: ["Enter", "NumpadEnter", "g"] },
  stairsDown: { label: "Travel to the stairs down", keys: [">"] },
  stairsUp: { label: "Travel to the stairs up", keys: ["<"] },
  examine: { label: "Examine", keys: ["x"] },
  inventory: { label: "Inventory", keys: ["i", "b"] },
  character: { label: "Character and talents", keys: ["c"] },
  factions: { label: "Factions", keys: ["p"] },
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

export function keysFor(action: Action, bindings: Bindings): readonly Key[] {
  return bindings[action] ?? DEFAULTS[action].keys;
}

export function keyLabel(key: Key): string {
  if (key.length === 1) return key.toUpperCase();
  if (key === "Escape") return "Esc";
  return key.replace(/^(Key|Digit|Arrow)/, "").replace(/^Numpad/, "Num ");
}
