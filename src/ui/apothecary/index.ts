import type { Child } from "../kit";
import { pages } from "../reference/parts";
import type { ScreenContext } from "../shell/screen";
import { brewForm } from "./brew-form";
import { cataloguePage } from "./browse";
import { refreshSharedPotions, wholeCatalogue } from "./catalogue";

/** Opens at once with what is known, and adds the server's potions if and when they come. */
export function apothecaryPanel({ profile: { brews }, signal }: ScreenContext): HTMLElement {
  const catalogue = cataloguePage(
    () => wholeCatalogue(brews.get().potions),
    (gone) =>
      brews.update({ potions: brews.get().potions.filter(({ name }) => name !== gone.name) }),
  );
  const form = brewForm(brews);
  brews.subscribe(catalogue.refresh, signal);

  const browse = (): Child => {
    catalogue.refresh();
    refreshSharedPotions().then(catalogue.refresh);
    return catalogue.body;
  };
  return pages("Apothecary", [
    { title: "Catalogue", build: browse },
    { title: "Brew a potion", build: () => form },
  ]);
}
