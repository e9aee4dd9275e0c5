import {
  ACTIONS,
  type Action,
  actionLabel,
  canUnbind,
  type Key,
  keyLabel,
  keysFor,
  rebind,
  unbind,
} from "../../input";
import { listOf } from "../../log";
import type { Profile } from "../../saves";
import { button, type Child, el, fill } from "../kit";

const MODIFIER = /^(Shift|Control|Alt|AltGraph|Meta|CapsLock|NumLock)$/;

interface Row {
  readonly action: Action;
  /** Pressing it makes it listen for a new key. */
  readonly control: HTMLButtonElement;
  /** Holds a button for each key, which removes it. */
  readonly keys: HTMLElement;
}

export function keySettings(settings: Profile["settings"]): Child {
  const status = el(
    "p",
    { role: "status", class: "reference-status" },
    "Choose an action to give it another key, or a key to remove it.",
  );
  let listening: Action | null = null;

  const keyButton = ({ action, control }: Row, key: Key): HTMLElement => {
    const name = keyLabel(key);
    if (!canUnbind(key)) return el("span", {}, name);
    const remove = (): void => {
      settings.update({ bindings: unbind(settings.get().bindings, action, key) });
      control.focus();
      listenFor(null, `${name} is no longer ${actionLabel(action)}.`);
    };
    const label = `Remove ${name} from ${actionLabel(action)}`;
    return button([name, el("span", { class: "muted" }, " ×")], remove, { "aria-label": label });
  };

  const markListening = (): void => {
    for (const { action, control } of rows) {
      control.setAttribute("aria-pressed", `${listening === action}`);
      fill(control, actionLabel(action), listening === action && ": press a key…");
    }
  };

  const refresh = (): void => {
    markListening();
    for (const row of rows) {
      const keys = keysFor(row.action, settings.get().bindings);
      fill(row.keys, keys.length > 0 ? keys.map((key) => keyButton(row, key)) : "no key");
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
    if (!bindings && event.key !== "Escape") {
      // The key is left to do its own work, and a lone modifier may yet be joined by another key.
      const name = event.key === "Tab" || /^F\d/.test(event.key) ? event.key : "That shortcut";
      if (!MODIFIER.test(event.key))
        listenFor(null, `${name} belongs to the browser. Nothing changed.`);
      return;
    }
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
      // The keys' buttons must stay, as the focus may be on its way to one of them.
      markListening();
    });
    return control;
  };

  const rows: Row[] = ACTIONS.map((action) => ({
    action,
    control: createControl(action),
    keys: el("span", { class: "reference-keys" }),
  }));
  const reset = button("Restore the default keys", () => {
    settings.update({ bindings: {} });
    listenFor(null, "The default keys are back.");
  });
  refresh();
  const items = rows.map(({ control, keys }) => el("li", {}, control, keys));
  return [status, el("ul", { class: "plain reference-bindings" }, items), reset];
}
