import { MAX_ZOOM, MIN_ZOOM, type Profile } from "../../saves";
import { button, type Child, el } from "../kit";
import type { ScreenContext } from "../shell/screen";
import { choice } from "./choice";
import { keySettings } from "./key-settings";
import { levelSettings } from "./level-settings";
import { pages } from "./parts";

function zoomSlider(settings: Profile["settings"]): HTMLElement {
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

function general(settings: Profile["settings"]): Child {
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
    choice(settings, "pictures", "Map symbols", [
      [false, "ASCII"],
      [true, "Pictures"],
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

export function settingsPanel(context: ScreenContext): HTMLElement {
  const { settings } = context.profile;
  return pages("Kinds of setting", [
    { title: "General", build: () => general(settings) },
    { title: "Keys", build: () => keySettings(settings) },
    { title: "Levels", build: () => levelSettings(context) },
  ]);
}
