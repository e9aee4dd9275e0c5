/** The play screen in jsdom, on a real run of a drawn level. */

import { setMaxListeners } from "node:events";
import { expect, onTestFinished, vi } from "vitest";
import type { GameState } from "../../../src/engine";
import { el } from "../../../src/ui/kit";
import { playScreen } from "../../../src/ui/play";
import { visit } from "../../saves/visit";
import { type SceneOptions, saveOf, sceneSave } from "./scene";

function supplyWhatJsdomLacks() {
  HTMLCanvasElement.prototype.getContext = () => null;
  HTMLDialogElement.prototype.showModal = function () {
    this.open = true;
  };
  HTMLDialogElement.prototype.close = function () {
    this.open = false;
  };
  Element.prototype.scrollIntoView = () => {};
  // Nothing has a size here, so everything fits.
  window.ResizeObserver = window.IntersectionObserver = class {
    observe() {}
    unobserve() {}
    disconnect() {}
  };
  window.matchMedia = () => ({ matches: false });
}

function codeOf(key: string) {
  if (/^\d$/.test(key)) return `Digit${key}`;
  return /^[a-z]$/.test(key) ? `Key${key.toUpperCase()}` : key;
}

export function text(selector: string) {
  return document.querySelector(selector)?.textContent ?? null;
}

export function findButton(label: string) {
  const within = [...document.querySelectorAll("dialog")].at(-1) ?? document;
  return [...within.querySelectorAll("button")].find((each) =>
    each.textContent.trim().startsWith(label),
  );
}

/** Lets any walk run to its end. */
const settle = () => vi.runAllTimersAsync();

export async function click(label: string) {
  const found = findButton(label);
  if (!found) throw new Error(`No button "${label}"`);
  found.click();
  await settle();
}

export function keyDown(key: string, more: KeyboardEventInit = {}) {
  const init = { key, code: codeOf(key), bubbles: true, cancelable: true, ...more };
  document.activeElement.dispatchEvent(new KeyboardEvent("keydown", init));
}

export async function press(...keys: string[]) {
  for (const key of keys) {
    keyDown(key);
    await settle();
  }
}

export async function hold(key: string, repeats: number) {
  keyDown(key);
  for (let i = 0; i < repeats; i++) keyDown(key, { repeat: true });
  await settle();
}

export const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
export const history = (run) => run.log.map((line) => line.text).join("\n");

/** Presses a card's button again after each thing that stops the walk, as a player would. */
export async function persist(keys: string[], labels: string[], isDone: () => boolean) {
  for (let tries = 0; tries < 12 && !isDone(); tries++) {
    if (!text("dialog")) await press(...keys);
    for (const label of labels) await click(label);
  }
  expect(isDone()).toBe(true);
}

/** Takes a drawn level, or a whole state. */
export async function mount(scene: string | GameState, options: SceneOptions = {}) {
  supplyWhatJsdomLacks();
  const tab = visit(null);
  const save = await (typeof scene === "string"
    ? sceneSave(scene, options, tab)
    : saveOf(scene, tab));
  tab.records.put(save);
  tab.saves.settings.update({ sound: false });
  vi.useFakeTimers();
  const run = tab.resume(save.id);
  const life = new AbortController();
  // Node takes more than ten for a leak, and every control of the screen listens for its end.
  setMaxListeners(0, life.signal);
  const [headerTools, root] = [el("div"), el("main")];
  document.documentElement.dataset.motion = "reduced";
  document.body.replaceChildren(headerTools, root, el("div", { id: "announcer" }));
  const exitToMenu = vi.fn();
  playScreen({ run, profile: tab.saves, root, headerTools, signal: life.signal, exitToMenu });
  onTestFinished(() => {
    life.abort();
    vi.runOnlyPendingTimers();
    vi.useRealTimers();
  });
  await settle();
  return { run, settings: tab.saves.settings, exitToMenu };
}
