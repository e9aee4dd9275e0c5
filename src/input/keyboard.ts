import { ACTIONS, type Action, type Bindings, type Key, keysFor } from "./bindings";

export type KeyPress = Pick<
  KeyboardEvent,
  "key" | "code" | "shiftKey" | "ctrlKey" | "altKey" | "metaKey"
>;

/** Unshifted and shifted, on a US keyboard. */
const US_SYMBOLS: Readonly<Record<string, string>> = {
  Comma: ",<",
  Period: ".>",
  Slash: "/?",
  Minus: "-_",
  Equal: "=+",
};

const LATIN = /^[!-~]$/;
const SYMBOL = /^[^\p{L}\p{N}\s]$/u;
/** These belong to the browser, or mean nothing alone. */
const RESERVED = /^(Tab|F\d+|Shift|Control|Alt|AltGraph|Meta|CapsLock|NumLock)$/;

function usCharacter({ code, shiftKey }: KeyPress): string | undefined {
  if (code.startsWith("Key")) return code.slice(3).toLowerCase();
  return US_SYMBOLS[code]?.[shiftKey ? 1 : 0];
}

/** A letter that Latin lacks stands for whatever a US keyboard has in its place. */
function characterOf(press: KeyPress): string | undefined {
  // What the numpad types depends on Num Lock, so it goes by position alone.
  if (press.code.startsWith("Numpad")) return undefined;
  return LATIN.test(press.key) ? press.key.toLowerCase() : usCharacter(press);
}

/** The keys that a press may stand for, likeliest first. None for a browser shortcut. */
function candidates(press: KeyPress): Key[] {
  if (press.metaKey || RESERVED.test(press.key)) return [];
  const isSymbol = SYMBOL.test(press.key);
  if (press.ctrlKey || press.altKey) {
    // Windows reports AltGr as Ctrl and Alt, and a Mac reports Option as Alt.
    const typesSymbol = press.altKey && isSymbol && press.key !== usCharacter(press);
    return typesSymbol ? [press.key] : [];
  }
  // On-screen keyboards give no position.
  const position = press.code || (press.key === " " ? "Space" : press.key);
  const character = characterOf(press);
  if (!character) return [position];
  // "?" is Shift and 7 in Russian, and "<" is AltGr and W on some layouts. But the top row of
  // AZERTY types symbols unshifted, and must still work the hotbar.
  const symbolFirst = /[<>?]/.test(press.key) || (isSymbol && press.shiftKey);
  return symbolFirst ? [character, position] : [position, character];
}

export function actionFor(press: KeyPress, bindings: Bindings): Action | null {
  for (const key of candidates(press)) {
    const action = ACTIONS.find((each) => keysFor(each, bindings).includes(key));
    if (action) return action;
  }
  return null;
}

/**
 * Makes a press the first key of `action`, and takes it from whatever had it.
 * Null if the press cannot be bound: a lone modifier, a browser shortcut, or Escape.
 */
export function rebind(bindings: Bindings, action: Action, press: KeyPress): Bindings | null {
  const taken = candidates(press);
  const key = taken.find((each) => each === press.key.toLowerCase()) ?? taken[0];
  if (!key || key === "Escape") return null;
  const changed: Bindings = { ...bindings };
  for (const other of ACTIONS) {
    const keys = keysFor(other, bindings);
    const kept = keys.filter((each) => !taken.includes(each));
    if (other === action) changed[other] = [key, ...kept];
    else if (kept.length < keys.length) changed[other] = kept;
  }
  return changed;
}

/** Whether the focused element has its own use for this press. */
export function belongsToControl({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof HTMLElement)) return false;
  if (target.isContentEditable || target.matches("input, textarea, select")) return true;
  return (key === "Enter" || key === " ") && target.matches("button, a, summary");
}
