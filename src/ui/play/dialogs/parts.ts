import type { Entry, ItemKind, Refusal } from "../../../engine";
import { capitalise, refusalText } from "../../../log";
import { describeItem } from "../../../log/describe";
import { button, type Child, el } from "../../kit";

/** The exact effects of an item. */
export function itemFacts(kind: ItemKind): HTMLElement {
  return el("p", { class: "muted" }, describeItem(kind).join(" "));
}

/** Takes the first focus, so that a key still being pressed for the game chooses nothing. */
export function opening(text: Child): HTMLElement {
  return el("p", { tabindex: -1, autofocus: true }, text);
}

export function warning(refusal: Refusal | null): Child {
  return refusal && el("p", { class: "warn" }, refusalText(refusal));
}

/** A wide button with a line of explanation. */
export function option(title: Child, text: Child, onPress: () => void): HTMLButtonElement {
  const label = [el("span", {}, title), " ", el("small", { class: "muted" }, text)];
  return button(label, onPress, { class: "option" });
}

/** Nothing at all when it would be empty. */
export function section(heading: string, children: readonly Child[]): Child {
  return children.length > 0 && el("div", { class: "stack" }, el("h3", {}, heading), children);
}

/** Something that the hero has for good, with what it does. */
export function entry({ name, text }: Omit<Entry, "id">, note = ""): HTMLElement {
  return el("p", {}, capitalise(name), note, el("small", { class: "muted below" }, " ", text));
}
