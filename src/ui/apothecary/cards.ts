import { contentFor } from "../../content";
import { brewedPotions } from "../../content/items/potions";
import { lookUp } from "../../engine";
import { capitalise } from "../../log";
import { describeItem } from "../../log/describe";
import { typeOf } from "../../potions";
import { characterOf } from "../../render/glyphs";
import type { Child } from "../kit";
import { el } from "../kit";
import type { ListedPotion } from "./catalogue";

const ORIGINS: Record<ListedPotion["origin"], string | null> = {
  builtIn: null,
  shared: "Brewed for everyone",
  local: "Brewed for this browser",
};

const BUILT_IN_ITEMS = contentFor([]).items;

/** A list item that says what a potion does, in the words and numbers that a run would use. */
export function potionCard(potion: ListedPotion, action: Child = null): HTMLElement {
  const { name, potionClass, origin } = potion;
  const [brew] = brewedPotions(origin === "builtIn" ? [] : [potion]);
  const kind = brew ?? lookUp(BUILT_IN_ITEMS, name);
  const flask = el(
    "span",
    { class: "apothecary-flask", "aria-hidden": "true" },
    characterOf(kind.glyph),
  );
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
    action,
  );
}
