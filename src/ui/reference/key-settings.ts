import { ACTIONS, type Action, actionLabel, keyLabel, keysFor, rebind } from "../../input";
import { listOf } from "../../log";
import type { Kept, Settings } from "../../saves";
import { button, type Child, el, fill } from "../kit";
import { boundKeys } from "./parts";

/** A button for each action. Pressing one makes it listen for the new key. */
export function keySettings(settings: Kept<Settings>): Child {
  const status = el(
    "p",
    { role: "status", class: "reference-status" },
    "Choose an action, then press its new key.",
  );
  let listening: Action | null = null;

  const refresh = (): void => {
    const { bindings } = settings.get();
    for (const [action, control] of controls) {
      const keys =
        listening === action ? el("span", {}, "Press a key…") : boundKeys(action, bindings);
      control.setAttribute("aria-pressed", `${listening === action}`);
      fill(control, el("span", {}, actionLabel(action)), " ", keys);
    }
  };

  const listenFor = (action: Action | null, message?: string): void => {
    listening = action;
    if (message) status.textContent = message;
    refresh();
  };

  const capture = (action: Action, event: KeyboardEvent): void => {
    const before = settings.get().bindings;
    const bindings = rebind(before, action, event);
    if (!bindings && event.key !== "Escape") return;
    event.preventDefault();
    event.stopPropagation();
    if (!bindings) {
      listenFor(null, "Nothing changed.");
      return;
    }
    settings.update({ bindings });
    const losers = ACTIONS.filter(
      (other) => keysFor(other, bindings).length < keysFor(other, before).length,
    );
    const taken = losers.length > 0 ? `, and no longer ${listOf(losers.map(actionLabel))}` : "";
    listenFor(
      null,
      `${keyLabel(keysFor(action, bindings)[0] ?? "")} is now ${actionLabel(action)}${taken}.`,
    );
  };

  const createControl = (action: Action): HTMLButtonElement => {
    const control = button("", () => {
      // Safari does not focus a button that is clicked.
      control.focus();
      listenFor(action, `Press the key for ${actionLabel(action)}, or Escape to keep it as it is.`);
    });

    // Firefox clicks a button when Space comes up, even if its going down was cancelled.
    let tookSpace = false;
    control.addEventListener("keydown", (event) => {
      if (listening === action && !event.repeat) capture(action, event);
      tookSpace = event.key === " " && event.defaultPrevented;
    });
    control.addEventListener("keyup", (event) => {
      if (tookSpace) event.preventDefault();
    });
    control.addEventListener("blur", () => {
      if (listening !== action) return;
      listening = null;
      refresh();
    });
    return control;
  };

  const controls = new Map(ACTIONS.map((action) => [action, createControl(action)]));
  const reset = button("Restore the default keys", () => {
    settings.update({ bindings: {} });
    listenFor(null, "The default keys are back.");
  });
  refresh();
  return [status, el("div", { class: "reference-bindings" }, [...controls.values()]), reset];
}
