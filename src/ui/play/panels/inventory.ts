import { el } from "../../kit";
import { inDialog } from "../deferred";
import type { Play } from "../play";
import { type Belonging, belongings, belongingsList } from "./belongings";
import { type Panel, panelOf } from "./panel";

export function createInventory(play: Play): Panel {
  function open(thing: Belonging): void {
    play.driver.halt();
    play.cursor.close();
    inDialog(({ openInventory }) => openInventory(play, thing));
  }
  return panelOf(
    el("section", { id: "inventory", "aria-label": "Inventory" }),
    ({ hero }) => belongings(hero),
    (things) => belongingsList(things, open),
  );
}
