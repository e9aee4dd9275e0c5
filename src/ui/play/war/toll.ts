import type { Refusal } from "../../../engine";
import { type Point, pointOf } from "../../../grid/point";
import { subject } from "../../../log/war";
import { button, el, openDialog } from "../../kit";
import { opening } from "../dialogs/parts";
import type { Play } from "../play";
import { whyNot } from "./parts";

/** Paying goes on down `stairs`, if the hero was on the way there. */
export function openToll({ run, driver }: Play, stairs?: Point): void {
  const { war, hero } = run.view;
  if (!war.toll) return;
  const { faction, price, refusal } = war.toll;

  function pay(): void {
    dialog.close();
    if (driver.send({ type: "payToll" }) && stairs)
      driver.walk({ kind: "travel", to: pointOf(stairs) });
  }

  const dialog = openDialog({
    title: "A toll",
    className: "war-dialog",
    body: [
      opening(`${subject(faction)} ask ${price} gold for the stairs. You have ${hero.gold}.`),
      el(
        "p",
        { class: "muted" },
        "You could also fight the guards, or draw them off with a stone.",
      ),
      whyNot(refusal),
    ],
    actions: [
      button("Walk away", () => dialog.close()),
      !refusal && button(`Pay ${price} gold`, pay, { class: "primary" }),
    ],
  });
}

/** Gives whether the stairs were refused for a toll, which has now been put to the player. */
export function meetRefusal(play: Play, { reason }: Refusal, stairs: Point | null): boolean {
  if (reason !== "toll" || !stairs) return false;
  openToll(play, stairs);
  return true;
}
