import { contentFor } from "../../content";
import { type Content, lookUp } from "../../engine";
import { capitalise } from "../../log";
import { describeItem } from "../../log/describe";
import { typeOf } from "../../potions";
import { el } from "../kit";
import type { ShelvedPotion } from "./shelf";

const ORIGINS: Record<ShelvedPotion["origin"], string | null> = {
  builtIn: null,
  shared: "Brewed for everyone",
  local: "Brewed for this browser",
};

function card({ name, potionClass, origin }: ShelvedPotion, content: Content): HTMLElement {
  const kind = lookUp(content.items, origin === "builtIn" ? name : `brew:${name}`);
  const flask = el("span", { class: "apothecary-flask", "aria-hidden": "true" }, kind.glyph);
  flask.style.setProperty("--flask", kind.colour);
  const title = el(
    "div",
    {},
    el("h3", {}, capitalise(kind.name)),
    el("p", { class: "muted" }, `${typeOf(potionClass)} · ${potionClass}`),
  );
  return el(
    "li",
    { class: "card stack" },
    el("div", { class: "reference-title" }, flask, title),
    el("p", { class: "reference-fact" }, kind.text),
    describeItem(kind).map((fact) => el("p", { class: "muted reference-fact" }, fact)),
    ORIGINS[origin] && el("p", { class: "reference-fact warn" }, ORIGINS[origin]),
  );
}

/** List items that say what each potion does, in the words and numbers that a run would use. */
export function potionCards(potions: readonly ShelvedPotion[]): HTMLElement[] {
  const content = contentFor(potions.filter(({ origin }) => origin !== "builtIn"));
  return potions.map((potion) => card(potion, content));
}
