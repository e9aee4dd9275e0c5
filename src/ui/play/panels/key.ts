import type { Action, Cost } from "../../../input";
import { button, el, setAttribute, setText } from "../../kit";
import { perform } from "../controls";
import type { Play } from "../play";
import { keyOf } from "./panel";

export interface Face {
  readonly label: string;
  readonly action: Action;
  /** None for what only looks, or puts something away. */
  readonly cost?: Cost;
  /** A figure or a glyph after the label. */
  readonly note?: string;
  /** Said after the label, and shown to a mouse. */
  readonly about?: string | null;
  readonly look?: "primary" | "aimed" | "marked" | "unready" | false;
}

/** A button of the play screen. It keeps its element and its place, whatever it comes to show. */
export interface Key {
  readonly element: HTMLElement;
  show(face: Face): void;
}

export function createKey(play: Play, className: string): Key {
  const name = el("span", { class: "name" });
  const small = el("small");
  const cap = el("kbd", { "aria-hidden": "true" });
  let action: Action = "cancel";
  let shown = "";
  const element = button([name, small, cap], () => perform(play, action));
  return {
    element,
    show(face) {
      const { label, note = "", about, look, cost } = face;
      const key = keyOf(play, face.action);
      const next = `${face.action} ${key} ${label} ${note} ${about} ${look} ${cost}`;
      if (next === shown) return;
      shown = next;
      action = face.action;
      setText(name, label);
      setText(small, note && ` ${note}`);
      setText(cap, key);
      setAttribute(element, "class", `key ${className} ${look || ""}`);
      setAttribute(element, "title", about);
      setAttribute(element, "aria-disabled", look === "unready" && "true");
      setAttribute(element, "data-cost", cost);
      setAttribute(element, "data-meaning", label);
    },
  };
}
