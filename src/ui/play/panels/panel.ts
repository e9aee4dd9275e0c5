import type { Glyph, View } from "../../../engine";
import type { Point } from "../../../grid/point";
import { type Action, type Bindings, keyLabel, keysFor } from "../../../input";
import { characterOf, css, type Look } from "../../../render";
import { type Child, el, fill, setAttribute } from "../../kit";
import type { Play } from "../play";

export interface Panel {
  readonly element: HTMLElement;
  /** Runs after every input, so it must leave the page alone unless what it shows has changed. */
  update(view: View): void;
}

/** A panel that is rebuilt whenever the data that it shows differs from the last time. */
export function panelOf<Shown>(
  element: HTMLElement,
  select: (view: View) => Shown,
  build: (shown: Shown) => Child,
): Panel {
  let last = "";
  return {
    element,
    update(view) {
      const shown = select(view);
      const key = JSON.stringify(shown);
      if (key === last) return;
      last = key;
      const buttons = (): HTMLElement[] => [...element.querySelectorAll("button")];
      const focused = buttons().findIndex((button) => button.matches(":focus"));
      fill(element, build(shown));
      if (focused >= 0) (buttons()[focused] ?? buttons().at(-1))?.focus();
    },
  };
}

/** Every button asks on every turn, and finding a key means searching all the bindings. */
const keyLabels = new WeakMap<Bindings, Map<Action, string>>();

export function keyOf({ profile }: Play, action: Action): string {
  const { bindings } = profile.settings.get();
  const labels = keyLabels.get(bindings) ?? new Map<Action, string>();
  if (!labels.has(action)) {
    const [key] = keysFor(action, bindings);
    keyLabels.set(bindings, labels.set(action, key ? keyLabel(key) : ""));
  }
  return labels.get(action) ?? "";
}

/** Shown only where there is likely to be a keyboard. */
export function keyCap(label: string): Child {
  return label && el("kbd", { "aria-hidden": "true" }, label);
}

/** In characters, with the gap after it. */
export const GLYPH_WIDTH = 2.5;

/** Shows these glyphs side by side. The style sheet picks the ASCII or the pictures. */
export function setGlyphs(element: HTMLElement, ...glyphs: Glyph[]): void {
  const spelt = (pictures: boolean): string =>
    glyphs.map((each) => characterOf(each, pictures)).join(" ");
  setAttribute(element, "data-glyph", spelt(false));
  setAttribute(element, "data-picture", spelt(true));
}

/** Drawn by the style sheet, as the picture that it is: it is not read aloud, nor copied. */
export function glyph({ glyph, colour }: { glyph: Glyph; colour: string }): HTMLElement {
  const element = el("span", { class: "glyph", "aria-hidden": "true" });
  element.style.setProperty("--colour", colour);
  setGlyphs(element, glyph);
  return element;
}

/** A tile in the colours that it has on the map, where they tell a family's members apart. */
export function swatch({ glyph: character, ink, paper }: Look): HTMLElement {
  const element = glyph({ glyph: character, colour: css(ink) });
  element.classList.add("swatch");
  element.style.setProperty("--paper", css(paper));
  return element;
}

/** Makes a row of a list mark its place under a mouse, and examine it when pressed. */
export function pointsAt(
  { cursor, driver }: Play,
  row: HTMLElement,
  place: () => Point | undefined,
): void {
  row.addEventListener("pointermove", ({ pointerType }) => {
    if (pointerType === "mouse") cursor.hover(place() ?? null);
  });
  row.addEventListener("pointerleave", () => cursor.hover(null));
  row.addEventListener("click", () => {
    const at = place();
    driver.halt();
    if (at && cursor.at) cursor.moveTo(at, "list");
    else if (at) cursor.open(null, at, "list");
  });
}
