/** What the war's cards have in common. */
import { type FactionKind, type FactionView, MOST_STRENGTH, type Refusal } from "../../../engine";
import { refusalText } from "../../../log";
import { captainsWords, signed } from "../../../log/war";
import { type Attributes, type Child, el } from "../../kit";
import { glyph } from "../panels/panel";

export function emblem({ mark, colour }: FactionKind): HTMLElement {
  const element = glyph({ glyph: mark, colour });
  element.classList.add("emblem");
  return element;
}

/** An element that the style sheet may paint in a faction's colour. */
export function inColours(
  tag: "section" | "span",
  { colour }: FactionKind,
  attributes: Attributes,
  ...children: Child[]
): HTMLElement {
  const element = el(tag, attributes, children);
  element.style.setProperty("--colour", colour);
  return element;
}

/** A picture of a figure that the text beside it gives too. */
export function pips(filled: number, total: number): HTMLElement {
  const all = Array.from({ length: total }, (_, index) =>
    el("i", { class: index < filled && "on" }),
  );
  return el("span", { class: "pips", "aria-hidden": "true" }, all);
}

export function strengthOf({ strength, fortune }: FactionView): Child {
  return [pips(strength, MOST_STRENGTH), ` ${strength}`, fortune !== "steady" && `, ${fortune}`];
}

export function favourOf({ favour, band, sworn }: FactionView): HTMLElement {
  return el("span", { class: `band ${band}` }, `${band} (${signed(favour)})`, sworn && ", sworn");
}

export function tag(text: string): Child {
  return [" ", el("span", { class: "tag" }, text)];
}

export function whyNot(refusal: Refusal | null): Child {
  return refusal && el("p", { class: "warn" }, refusalText(refusal));
}

/** All that a step would cost, to stand above the button that takes it. */
export function costs(sentences: readonly (string | false | null)[]): HTMLElement {
  const items = sentences.map((text) => text && el("li", {}, text));
  return el("ul", { class: "costs" }, items);
}

export function speechOf(faction: FactionView, depth: number, isDemanding = false): HTMLElement {
  const name = el("b", {}, faction.captain.name);
  const words = isDemanding
    ? `“${faction.captain.kind.demand.words}”`
    : captainsWords(faction, depth);
  return el("p", { class: "speech" }, name, ": ", words);
}
