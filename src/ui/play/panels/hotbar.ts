import { type Action, onLongPress } from "../../../input";
import { capitalise } from "../../../log";
import { type Caption, examineSlot } from "../../../log/captions";
import { el, setAttribute } from "../../kit";
import type { Play } from "../play";
import { type HotbarSlot, hotbarSlots, POTION_SLOTS, SPELL_SLOTS } from "../powers";
import { createKey, type Face, type Key } from "./key";
import type { Panel } from "./panel";
import { isBadlyHurt } from "./stats";

/** No button is narrower than its cost, such as "10 mana". */
const LEAST_LETTERS = 7;

/** What a row of the spells' buttons must hold, so that the style sheet can fit the type to it. */
function lettersIn(labels: readonly string[]): number {
  const widths = SPELL_SLOTS.map((_, index) => {
    const words = labels[index]?.split(" ") ?? [];
    return Math.max(LEAST_LETTERS, ...words.map((word) => word.length));
  });
  return widths.reduce((sum, width) => sum + width);
}

/** Five spells and four potions, each with a place of its own from the first turn to the last. */
export function createHotbar(play: Play, showCaption: (caption: Caption | null) => void): Panel {
  const { run, cursor } = play;

  function explain(action: Action | null): void {
    const slot = hotbarSlots(run.view.hero).find((each) => each.action === action);
    if (!cursor.at) showCaption(slot ? examineSlot(run.foresight, slot.kind) : null);
  }

  function slotKey(action: Action, className: string): Key {
    const key = createKey(play, className);
    key.element.addEventListener("pointermove", ({ pointerType }) => {
      if (pointerType === "mouse") explain(action);
    });
    key.element.addEventListener("pointerleave", () => explain(null));
    onLongPress(key.element, () => explain(action));
    return key;
  }

  function faceOf({ action, aiming, label, amount, isReady }: HotbarSlot): Face {
    const face = { action, label: capitalise(label), note: amount };
    if (cursor.aiming?.name === aiming.name) return { ...face, look: "aimed" };
    if (action === "slot6" && isBadlyHurt(run.view)) return { ...face, look: "primary" };
    return { ...face, look: !isReady && "unready" };
  }

  const spells = SPELL_SLOTS.map((action) => ({ action, key: slotKey(action, "spell") }));
  const potions = POTION_SLOTS.map(([action, group]) => ({
    action,
    group,
    key: slotKey(action, group),
  }));
  const spellRow = el(
    "div",
    { class: "spells", role: "group", "aria-label": "Spells" },
    spells.map(({ key }) => el("div", { class: "socket" }, key.element)),
  );
  const potionRow = el(
    "div",
    { class: "potions", role: "group", "aria-label": "Potions" },
    potions.map(({ key }) => key.element),
  );

  return {
    element: el("div", { class: "hotbar", "data-cost": "dear" }, spellRow, potionRow),
    update({ hero }) {
      const slots = new Map(hotbarSlots(hero).map((slot) => [slot.action, slot]));
      for (const { action, key } of spells) {
        const slot = slots.get(action);
        key.element.toggleAttribute("hidden", !slot);
        if (slot) key.show(faceOf(slot));
      }
      for (const { action, group, key } of potions) {
        const slot = slots.get(action);
        const none = { action, label: capitalise(group), note: "×0", look: "unready" } as const;
        key.show(slot ? faceOf(slot) : none);
      }
      const letters = lettersIn(hero.spells.map(({ kind }) => kind.name));
      setAttribute(spellRow, "style", `--letters:${letters}`);
    },
  };
}
