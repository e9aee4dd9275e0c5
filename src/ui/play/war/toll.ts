import { factionDoes } from "../../../log/war";
import { button, el, openDialog } from "../../kit";
import { opening } from "../dialogs/parts";
import type { Play } from "../play";
import { whyNot } from "./parts";

/** `goOn` takes up the walk that the toll stopped. */
export function openToll({ run, driver }: Play, goOn?: () => void): void {
  const { war, hero } = run.view;
  if (!war.toll) return;
  const { faction, price, refusal } = war.toll;

  function pay(): void {
    dialog.close();
    if (driver.send({ type: "payToll" })) goOn?.();
  }

  const dialog = openDialog({
    title: "A toll",
    className: "war-dialog",
    body: [
      opening(`${factionDoes(faction, "asks", "ask")} ${price} gold for the stairs. You have ${hero.gold}.`),
      el("p", { class: "muted" }, "You could also fight the guards, or draw them off with a stone."),
      whyNot(refusal),
    ],
    actions: [
      button("Walk away", () => dialog.close()),
      !refusal && button(`Pay ${price} gold`, pay, { class: "primary" }),
    ],
  });
}
