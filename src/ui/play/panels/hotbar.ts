import { type Action, onLongPress } from "../../../input";
import { capitalise } from "../../../log";
import { type Caption, examineSlot } from "../../../log/captions";
import { button, el } from "../../kit";
import { perform } from "../controls";
import type { Play } from "../play";
import { hotbarSlots } from "../powers";
import { glyph, keyCap, keyOf, type Panel, panelOf } from "./panel";

interface Shown {
  readonly action: Action;
  readonly key: string;
  readonly label: string;
  readonly amount: string;
  readonly colour: string | null;
  readonly isReady: boolean;
  readonly isAimed: boolean;
}

export function createHotbar(play: Play, showCaption: (caption: Caption | null) => void): Panel {
  const { run, cursor, signal } = play;
  const element = el("div", { class: "hotbar", role: "group", "aria-label": "Hotbar" });
  let page = 0;
  /** How many buttons fit, which the style sheet knows. */
  let room: number | undefined;

  function explain(action: Action | null): void {
    const slot = hotbarSlots(run.view.hero).find((each) => each.action === action);

    if (!cursor.at) showCaption(slot ? examineSlot(run.foresight, slot.kind) : null);
  }

  function slotButton(slot: Shown): HTMLElement {
    const { action, label, amount, colour } = slot;
    const potion = el("span", { class: "roomy" }, " potion");
    const made = button(
      [
        keyCap(slot.key),
        el("span", { class: "name" }, capitalise(label), colour && potion),
        " ",
        el("small", {}, colour && glyph({ glyph: "! ", colour }), amount),
      ],
      () => perform(play, action),
      { class: slot.isAimed && "aimed", "aria-disabled": !slot.isReady && "true" },
    );
    made.addEventListener("pointermove", ({ pointerType }) => {
      if (pointerType === "mouse") explain(action);
    });
    onLongPress(made, () => explain(action));
    return made;
  }

  function turnPage(): void {
    page++;
    panel.update(run.view);
  }

  const panel = panelOf(
    element,
    ({ hero }) => {
      room ??= Number(getComputedStyle(element).getPropertyValue("--slots")) || Infinity;
      const all = hotbarSlots(hero);
      const size = all.length > room ? room - 1 : all.length;
      const pages = Math.ceil(all.length / size) || 1;
      page %= pages;
      const slots = all.slice(page * size, (page + 1) * size).map(
        ({ action, aiming, label, amount, colour, isReady }): Shown => ({
          ...{ action, label, amount, colour, isReady },
          key: keyOf(play, action),
          isAimed: cursor.aiming?.name === aiming.name,
        }),
      );
      return { slots, pager: pages > 1 && `${page + 1}/${pages}` };
    },
    ({ slots, pager }) => [
      slots.map(slotButton),
      pager && button(["More ", el("small", {}, pager)], turnPage, { class: "pager" }),
    ],
  );

  function refit(): void {
    room = undefined;
    panel.update(run.view);
  }
  element.addEventListener("pointerleave", () => explain(null));
  window.addEventListener("resize", refit, { signal });
  return panel;
}
