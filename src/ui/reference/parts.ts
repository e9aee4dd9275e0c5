/** What the help, the codex and the settings have in common. */
import { type Action, type Bindings, keyLabel, keysFor } from "../../input";
import { button, type Child, el, fill } from "../kit";

export interface Page {
  readonly title: string;
  readonly build: () => Child;
}

/** A row of buttons, and beneath it the page that is chosen. */
export function pages(label: string, all: readonly Page[]): HTMLElement {
  const body = el("div", { class: "reference-page" });
  const show = (chosen: number): void => {
    for (const [index, each] of buttons.entries())
      each.setAttribute("aria-pressed", `${index === chosen}`);
    fill(body, all[chosen]?.build());
  };
  const buttons = all.map(({ title }, index) => button(title, () => show(index)));
  show(0);
  const chooser = el(
    "div",
    { class: "reference-tabs", role: "group", "aria-label": label },
    buttons,
  );
  return el("div", { class: "reference" }, chooser, body);
}

export function section(title: string, ...children: Child[]): HTMLElement {
  return el("section", { class: "stack" }, el("h3", {}, title), children);
}

export function boundKeys(action: Action, bindings: Bindings): HTMLElement {
  const keys = keysFor(action, bindings).map((key) => [el("kbd", {}, keyLabel(key)), " "]);
  return el("span", { class: "reference-keys" }, keys.length > 0 ? keys : "no key");
}
