import {
  ACTIONS,
  type Action,
  type Bindings,
  canUnbind,
  chosenKeys,
  type Key,
  keysFor,
  usCharacter,
} from "./bindings";

export type KeyPress = Pick<
  KeyboardEvent,
  "key" | "code" | "shiftKey" | "ctrlKey" | "altKey" | "metaKey"
>;

const ASCII = /^[!-~]$/;
/** Such as ö, é and §: printed on a key in the place of what a US keyboard has there. */
const EXTRA_CHARACTER = /^(?![!-~])[\p{Script=Latin}\p{P}\p{S}]$/u;
const SYMBOL = /^[^\p{L}\p{N}\s]$/u;
/** These belong to the browser, or mean nothing alone. */
const RESERVED = /^(Tab|F\d+|Shift|Control|Alt|AltGraph|Meta|CapsLock|NumLock)$/;

/** A character that ASCII lacks also stands for whatever a US keyboard has in its place. */
function charactersOf({ key, code, shiftKey }: KeyPress): Key[] {
  // What the numpad types depends on Num Lock, so it goes by position alone.
  if (code.startsWith("Numpad")) return [];
  if (ASCII.test(key)) return [key.toLowerCase()];
  const own = EXTRA_CHARACTER.test(key) ? key.toLowerCase() : undefined;
  return [own, usCharacter(code, shiftKey)].filter((character) => character !== undefined);
}

/** The keys that a press may stand for, likeliest first. None for a browser shortcut. */
function candidates(press: KeyPress): Key[] {
  if (press.metaKey || RESERVED.test(press.key)) return [];
  const isSymbol = SYMBOL.test(press.key);
  if (press.ctrlKey || press.altKey) {
    // Windows reports AltGr as Ctrl and Alt, and a Mac reports Option as Alt.
    const typesSymbol =
      press.altKey && isSymbol && press.key !== usCharacter(press.code, press.shiftKey);
    return typesSymbol ? [press.key] : [];
  }
  // On-screen keyboards give no position.
  const position = press.code || (press.key === " " ? "Space" : press.key);
  const characters = charactersOf(press);
  // "?" is Shift and 7 in Russian, and "<" is AltGr and W on some layouts. But the top row of
  // AZERTY types symbols unshifted, and must still work the hotbar.
  const symbolFirst = /[<>?]/.test(press.key) || (isSymbol && press.shiftKey);
  return symbolFirst ? [...characters, position] : [position, ...characters];
}

function firstAction(keys: Key[], keysOf: (action: Action) => readonly Key[]): Action | undefined {
  return keys.flatMap((key) => ACTIONS.filter((action) => keysOf(action).includes(key)))[0];
}

/** One press can be two keys, a place and a character. One that the player chose beats a default. */
export function actionFor(press: KeyPress, bindings: Bindings): Action | null {
  const keys = candidates(press);
  return (
    firstAction(keys, (action) => chosenKeys(action, bindings)) ??
    firstAction(keys, (action) => keysFor(action, bindings)) ??
    null
  );
}

/**
 * Makes a press the first key of `action`, and takes it from whatever had it.
 * Null if the press cannot be bound: a lone modifier, a browser shortcut, or Escape.
 */
export function rebind(bindings: Bindings, action: Action, press: KeyPress): Bindings | null {
  const taken = candidates(press);
  const key = taken.find((each) => each === press.key.toLowerCase()) ?? taken[0];
  if (!key || !canUnbind(key)) return null;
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
