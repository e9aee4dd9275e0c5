import { el } from "../../kit";
import { openInventory } from "../dialogs/inventory";
import type { Play } from "../play";
import { type Belonging, belongings, belongingsList, upgradeMark } from "./belongings";
import { type Panel, panelOf } from "./panel";

export function createInventory(play: Play): Panel {
  function open(thing: Belonging): void {
    play.driver.halt();
    play.cursor.close();
    openInventory(play, thing);
  }
  return panelOf(
    el("section", { id: "inventory", "aria-label": "Inventory" }),
    ({ hero }) => ({ things: belongings(hero), better: play.upgrades().map(({ id }) => id) }),
    ({ things, better }) =>
      belongingsList(
        things,
        open,
        ({ id, isWorn }) => !isWorn && better.includes(id) && upgradeMark(),
      ),
  );
}
