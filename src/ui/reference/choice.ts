import type { Profile, Settings } from "../../saves";
import { el } from "../kit";

/** A set of radio buttons for one setting. */
export function choice<Name extends keyof Settings>(
  settings: Profile["settings"],
  name: Name,
  title: string,
  options: readonly (readonly [value: Settings[Name], label: string])[],
): HTMLElement {
  const radios = options.map(([value, label]) => {
    const radio = el("input", { type: "radio", name, checked: settings.get()[name] === value });
    radio.addEventListener("change", () => settings.update({ [name]: value }));
    return el("label", {}, radio, label);
  });
  return el("fieldset", {}, el("legend", {}, title), el("div", { class: "row" }, radios));
}
