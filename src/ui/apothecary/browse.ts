import { capitalise, counted } from "../../log";
import { brewName, POTION_CLASSES, POTION_TYPES, shownName, typeOf } from "../../potions";
import { button, type Child, el, fill } from "../kit";
import { potionCard } from "./cards";
import type { ListedPotion } from "./catalogue";

/** A server's catalogue can be any length, so it is drawn a part at a time. */
const CARDS_AT_A_TIME = 48;

export interface CataloguePage {
  readonly body: Child;
  /** Draws the list again, under the same filters. */
  refresh(): void;
}

function filterBy(values: readonly string[]): HTMLSelectElement {
  const options = values.map((value) => el("option", { value }, capitalise(value)));
  return el("select", {}, el("option", { value: "" }, "Any"), options);
}

const searchable = (name: string): string => shownName(name).toLowerCase();

export function cataloguePage(
  catalogue: () => readonly ListedPotion[],
  remove: (potion: ListedPotion) => void,
): CataloguePage {
  const name = el("input", { type: "search", autocapitalize: "off", spellcheck: "false" });
  const type = filterBy(POTION_TYPES);
  const potionClass = filterBy(POTION_CLASSES);
  const count = el("p", { class: "muted", role: "status" });
  const list = el("ul", { class: "plain reference-cards", "aria-label": "Potions" });
  let shown = CARDS_AT_A_TIME;

  const matches = (potion: ListedPotion): boolean =>
    searchable(potion.origin === "builtIn" ? potion.name : brewName(potion)).includes(
      searchable(name.value.trim()),
    ) &&
    ["", typeOf(potion.potionClass)].includes(type.value) &&
    ["", potion.potionClass].includes(potionClass.value);

  const more = button("Show more", () => {
    const firstNew = shown;
    shown += CARDS_AT_A_TIME;
    refresh();
    // The button may now be gone, and reading should carry on where it stood.
    const card = list.querySelectorAll("li")[firstNew];
    card?.setAttribute("tabindex", "-1");
    card?.focus();
  });

  function card(potion: ListedPotion): HTMLElement {
    const pourAway = (): void => {
      remove(potion);
      name.focus();
    };
    const label = { "aria-label": `Remove ${shownName(potion.name)}` };
    return potionCard(potion, potion.origin === "local" && button("Remove", pourAway, label));
  }

  function refresh(): void {
    const all = catalogue();
    const found = all.filter(matches);
    const total = counted(all.length, "potion");
    if (found.length === 0) count.textContent = "No potion matches.";
    else
      count.textContent = found.length < all.length ? `${found.length} of ${total}.` : `${total}.`;
    fill(list, found.slice(0, shown).map(card));
    more.hidden = found.length <= shown;
  }

  const filters = el(
    "div",
    { class: "apothecary-filters", role: "search" },
    el("label", {}, "Find by name", name),
    el("label", {}, "Type", type),
    el("label", {}, "Class", potionClass),
  );
  filters.addEventListener("input", refresh);
  refresh();
  return { body: [filters, count, list, more], refresh };
}
