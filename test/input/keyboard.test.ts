import { describe, expect, test } from "vitest";
import { ACTIONS, actionFor, keyLabel, keysFor, rebind } from "../../src/input";

const press = (code, key, modifiers = {}) => ({
  ...{ code, key, shiftKey: false, ctrlKey: false, altKey: false, metaKey: false },
  ...modifiers,
});
const action = (code, key, modifiers = {}) => actionFor(press(code, key, modifiers), {});

const SHIFT = { shiftKey: true };
const WINDOWS_ALT_GR = { ctrlKey: true, altKey: true };

const letters = (row) => [...row].map((letter) => `Key${letter}`);
const CODES = [
  ...[...letters("QWERTYUIOP"), "BracketLeft", "BracketRight"],
  ...[...letters("ASDFGHJKL"), "Semicolon", "Quote"],
  ...[...letters("ZXCVBNM"), "Comma", "Period", "Slash"],
];

/** The three rows of letters, unshifted. */
const LAYOUTS = {
  QWERTY: "qwertyuiop[]asdfghjkl;'zxcvbnm,./",
  AZERTY: "azertyuiop^$qsdfghjklmùwxcvbn,;:!",
  QWERTZ: "qwertzuiopü+asdfghjklöäyxcvbnm,.-",
  Dvorak: "',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz",
  Colemak: "qwfpgjluy;[]arstdhneio'zxcvbkm,./",
  Bépo: "bépoè^vdljzwauie,ctsrnmàyx.k'qghf",
  Russian: "йцукенгшщзхъфывапролджэячсмитьбю.",
  Greek: ";ςερτυθιοπ[]ασδφγηξκλ´'ζχψωβνμ,./",
  Hebrew: "/'קראטוןםפ][שדגכעיחלךף,זסבהנמצתץ.",
};

const LETTER_ACTIONS = ACTIONS.filter((each) =>
  keysFor(each, {}).some((key) => /^([a-z]|Key.)$/.test(key)),
);

describe.each(Object.entries(LAYOUTS))("on %s", (_name, typed) => {
  test.each([
    ["off", typed],
    ["on", typed.toUpperCase()],
  ])("with Caps Lock %s, WASD goes by position and every action has a key", (_lock, keys) => {
    const actions = new Map(CODES.map((code, index) => [code, action(code, keys[index])]));
    const moves = letters("WASD").map((code) => actions.get(code));
    expect(moves).toEqual(["north", "west", "south", "east"]);
    const reached = [...actions.values()];
    expect(LETTER_ACTIONS.filter((each) => !reached.includes(each))).toEqual([]);
  });
});

test.each([
  ["a letter follows its label", "KeyE", "f", {}, "attack"],
  ["a Cyrillic letter goes by position", "KeyE", "у", {}, "explore"],
  ["AZERTY's unshifted top row", "Digit6", "-", {}, "slot6"],
  ["AZERTY's shifted top row", "Digit1", "1", SHIFT, "slot1"],
  ["AZERTY's full stop", "Comma", ".", SHIFT, "wait"],
  ["AZERTY's question mark", "KeyM", "?", SHIFT, "help"],
  ["QWERTZ's >", "IntlBackslash", ">", SHIFT, "stairsDown"],
  ["the Russian question mark", "Digit7", "?", SHIFT, "help"],
  ["Russian, which has no >", "Period", "Ю", SHIFT, "stairsDown"],
  ["Dvorak's <, which lies on W", "KeyW", "<", SHIFT, "stairsUp"],
  ["AltGr on Windows", "KeyY", ">", WINDOWS_ALT_GR, "stairsDown"],
  ["AltGr on Linux", "KeyX", ">", {}, "stairsDown"],
  ["Option on a Mac", "KeyX", ">", { altKey: true }, "stairsDown"],
  ["the numpad with Num Lock on", "Numpad8", "8", {}, "north"],
  ["the numpad with Num Lock off", "Numpad8", "ArrowUp", {}, "north"],
  ["a numpad digit, which is no hotbar key", "Numpad1", "1", {}, null],
  ["an on-screen keyboard", "", " ", {}, "wait"],
])("%s", (_what, code, key, modifiers, expected) => {
  expect(action(code, key, modifiers)).toBe(expected);
});

test.each([
  ["KeyW", "w", { ctrlKey: true }],
  ["KeyF", "f", { metaKey: true }],
  ["Equal", "+", { ctrlKey: true, shiftKey: true }],
  ["Minus", "-", { ctrlKey: true }],
  ["ArrowLeft", "ArrowLeft", { altKey: true }],
  ["KeyD", "d", { altKey: true }],
  ["Digit1", "1", { altKey: true }],
  ["Period", ".", { altKey: true }],
  ["F5", "F5", {}],
  ["Tab", "Tab", {}],
])("the browser keeps %s %s with %o", (code, key, modifiers) => {
  expect(action(code, key, modifiers)).toBeNull();
  expect(rebind({}, "explore", press(code, key, modifiers))).toBeNull();
});

describe("rebinding", () => {
  test("takes the key from whatever had it, by letter or by position", () => {
    const bindings = rebind({}, "explore", press("KeyW", "w"));
    expect(actionFor(press("KeyW", "w"), bindings)).toBe("explore");
    expect(keysFor("north", bindings)).toEqual(["ArrowUp", "Numpad8"]);
    expect(Object.keys(bindings).sort()).toEqual(["explore", "north"]);
  });

  test("works for a letter that Latin lacks", () => {
    const bindings = rebind({}, "wait", press("KeyE", "у"));
    expect(actionFor(press("KeyE", "у"), bindings)).toBe("wait");
  });

  test("works for a symbol typed with AltGr", () => {
    const bindings = rebind({}, "help", press("KeyV", "@", WINDOWS_ALT_GR));
    expect(actionFor(press("KeyV", "@", WINDOWS_ALT_GR), bindings)).toBe("help");
    expect(actionFor(press("KeyV", "v"), bindings)).toBe("status");
  });

  test("never takes Escape, nor a lone modifier", () => {
    expect(rebind({}, "wait", press("Escape", "Escape"))).toBeNull();
    expect(rebind({}, "wait", press("ShiftLeft", "Shift", SHIFT))).toBeNull();
  });
});

test("no key has two meanings by default", () => {
  const keys = ACTIONS.flatMap((each) => keysFor(each, {}));
  expect(new Set(keys).size).toBe(keys.length);
});

test("keys are named as they are printed", () => {
  const labels = ["e", "KeyW", "Digit3", "ArrowUp", "Numpad8", "Escape"].map(keyLabel);
  expect(labels).toEqual(["E", "W", "3", "Up", "Num 8", "Esc"]);
});
