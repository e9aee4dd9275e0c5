import { describe, expect, test } from "vitest";
import { ACTIONS, actionFor, keyLabel, keysFor, rebind, unbind } from "../../src/input";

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

// Each of these bindings is as a release without the default in question would have stored it.
describe("a default that is newer than the player's bindings", () => {
  test.each([
    ["the same letter", "v", press("KeyV", "v"), "status"],
    ["a digit, against its place", "9", press("Digit9", "9"), "slot9"],
    ["a place, against its letter", "KeyV", press("KeyV", "м"), "status"],
    ["a place in the top row", "Digit9", press("Digit9", "ç"), "slot9"],
  ])("gives way: %s", (_what, key, pressed, newAction) => {
    const bindings = { wait: [key, "Space"] };
    expect(actionFor(pressed, bindings)).toBe("wait");
    expect(keysFor(newAction, bindings)).toEqual([]);
    expect(actionFor(pressed, unbind(bindings, "wait", key))).toBe(newAction);
  });

  test("gives way to a character that the player's layout has in its place", () => {
    expect(actionFor(press("Digit9", "ç"), { wait: ["ç"] })).toBe("wait");
    expect(actionFor(press("Digit6", "-"), { wait: ["-"] })).toBe("wait");
  });

  test("keeps its other keys", () => {
    expect(keysFor("inventory", { wait: ["i"] })).toEqual(["b"]);
  });

  test("does not give way to another default that was only stored along with a choice", () => {
    const dvorakE = press("KeyD", "e");
    expect(actionFor(dvorakE, rebind({}, "explore", press("KeyV", "k")))).toBe("east");
  });
});

test.each([
  [press("Semicolon", "ö"), "Ö"],
  [press("Minus", "ß"), "ß"],
  [press("Digit2", "é"), "É"],
  [press("Semicolon", "ж"), ";"],
])("a rebound %o works, and is named %s", (pressed, label) => {
  const bindings = rebind({}, "wait", pressed);
  expect(actionFor(pressed, bindings)).toBe("wait");
  expect(keyLabel(bindings.wait[0])).toBe(label);
});

test("a key that release 1 stored by its place still works", () => {
  expect(actionFor(press("Semicolon", "ö"), { wait: ["Semicolon"] })).toBe("wait");
});

test("no key has two meanings by default", () => {
  const keys = ACTIONS.flatMap((each) => keysFor(each, {}));
  expect(new Set(keys).size).toBe(keys.length);
});

test("keys are named as they are printed", () => {
  const labels = ["e", "KeyW", "Digit3", "ArrowUp", "Numpad8", "Escape"].map(keyLabel);
  expect(labels).toEqual(["E", "W", "3", "Up", "Num 8", "Esc"]);
});
