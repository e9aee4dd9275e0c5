import { DEFAULT_API_ADDRESS } from "../../dungeon";
import { type Kept, MAX_ZOOM, MIN_ZOOM, type Settings } from "../../saves";
import { button, type Child, el } from "../kit";
import type { ScreenContext } from "../shell/screen";
import { keySettings } from "./key-settings";
import { pages, section } from "./parts";

const LONGEST_ADDRESS = 2000;

/** A set of radio buttons for one setting. */
function choice<Name extends keyof Settings>(
  settings: Kept<Settings>,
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

function zoomSlider(settings: Kept<Settings>): HTMLElement {
  const range = { min: MIN_ZOOM * 100, max: MAX_ZOOM * 100, step: 5 };
  const value = Math.round(settings.get().zoom * 100);
  const slider = el("input", { type: "range", "aria-label": "Map zoom", ...range, value });
  const reading = el("span", {}, `${value}%`);
  slider.addEventListener("input", () => {
    reading.textContent = `${slider.value}%`;
    settings.update({ zoom: slider.valueAsNumber / 100 });
  });
  return el(
    "fieldset",
    {},
    el("legend", {}, "Map zoom"),
    el("div", { class: "row" }, slider, reading),
  );
}

function general(settings: Kept<Settings>): Child {
  const status = el("span", { role: "status", class: "muted" });
  const showHints = button("Show the hints again", () => {
    settings.update({ hintsSeen: [] });
    status.textContent = "Each will appear once more.";
  });
  return [
    choice(settings, "theme", "Theme", [
      ["dark", "Torchlight"],
      ["contrast", "High contrast"],
    ]),
    choice(settings, "textSize", "Text size", [
      ["small", "Small"],
      ["normal", "Normal"],
      ["large", "Large"],
      ["huge", "Huge"],
    ]),
    zoomSlider(settings),
    choice(settings, "motion", "Motion", [
      ["system", "Automatic"],
      ["full", "Full"],
      ["reduced", "Reduced"],
    ]),
    choice(settings, "sound", "Sound", [
      [true, "On"],
      [false, "Muted"],
    ]),
    choice(settings, "handedness", "Touch controls", [
      ["left", "Left-handed"],
      ["right", "Right-handed"],
    ]),
    el("div", { class: "row" }, showHints, status),
  ];
}

/** Why the game could not ask this address for levels, if so. */
function addressProblem(address: string): string | null {
  if (address.length > LONGEST_ADDRESS)
    return `An address has at most ${LONGEST_ADDRESS} characters.`;
  if (!/^https?:\/\//i.test(address)) return "An address starts with https:// or http://.";
  if (!URL.canParse(address)) return "That is not a web address.";
  const { username, password } = new URL(address);
  if (username || password) return "An address cannot hold a name or a password.";
  return /[?#]/.test(address) ? "Leave out the ? or #, and all that follows it." : null;
}

function addressForm(settings: Kept<Settings>): HTMLElement {
  const status = el("p", { role: "status", id: "api-address-status" });
  const field = el("input", {
    inputmode: "url",
    autocapitalize: "off",
    spellcheck: "false",
    placeholder: DEFAULT_API_ADDRESS,
    value: settings.get().dungeonApiAddress,
    "aria-describedby": status.id,
  });
  const save = (): void => {
    const address = field.value.trim();
    const problem = address === "" ? null : addressProblem(address);
    field.setAttribute("aria-invalid", `${problem !== null}`);
    status.className = problem ? "bad" : "good";
    const saved = address === "" ? "The default address is in use." : "Saved.";
    status.textContent = problem ? `${problem} Nothing was changed.` : saved;
    if (!problem) settings.update({ dungeonApiAddress: address || null });
  };
  field.addEventListener("change", save);
  const label = el("label", { class: "stack" }, "Address (empty for the default)", field);
  return el("div", { class: "stack" }, label, el("div", {}, button("Save address", save)), status);
}

function levelSource(settings: Kept<Settings>): Child {
  const explanation =
    "A run with no seed asks this service for the shape of its levels, and makes its own whenever there is no answer. The request says nothing about you or your game.";
  return section(
    "Roguelike Web API",
    el("p", { class: "muted" }, explanation),
    choice(settings, "useDungeonApi", "Ask for levels", [
      [true, "On"],
      [false, "Off"],
    ]),
    addressForm(settings),
  );
}

export function settingsPanel({ profile: { settings } }: ScreenContext): HTMLElement {
  return pages("Kinds of setting", [
    { title: "General", build: () => general(settings) },
    { title: "Keys", build: () => keySettings(settings) },
    { title: "Levels", build: () => levelSource(settings) },
  ]);
}
