import { el } from "../../kit";
import { openInventory } from "../dialogs/inventory";
import type { Play } from "../play";
import { type Belonging, belongings, belongingsList } from "./belongings";
import { type Panel, panelOf } from "./panel";

export function createInventory(play: Play): Panel {
  function open(thing: Belonging): void {
    play.driver.halt();
    play.cursor.close();
    openInventory(play, thing);
  }
  return panelOf(
    el("section", { id: "inventory", "aria-label": "Inventory" }),
    ({ hero }) => belongings(hero),
    (things) => belongingsList(things, open),
  );
}
