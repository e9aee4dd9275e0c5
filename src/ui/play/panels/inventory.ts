import { el } from "../../kit";
import { belongings, belongingsList, openInventory } from "../dialogs/inventory";
import type { Play } from "../play";
import { type Panel, panelOf } from "./panel";

export function createInventory(play: Play): Panel {
  return panelOf(
    el("section", { id: "inventory", "aria-label": "Inventory" }),
    ({ hero }) => belongings(hero),
    (things) =>
      belongingsList(things, (thing) => {
        play.driver.halt();
        play.cursor.close();
        openInventory(play, thing);
      }),
  );
}
