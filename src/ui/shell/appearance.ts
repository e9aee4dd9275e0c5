import type { Persisted, Settings } from "../../saves";
import { setAttribute } from "../kit";

const STILLNESS = "(prefers-reduced-motion: reduce)";

/** Writes only a change, since any write to `<html>` makes the browser check the whole page's styles. */
function show(name: string, value: string | boolean): void {
  setAttribute(document.documentElement, `data-${name}`, String(value));
}

export function showSystemMotion(): void {
  show("motion", matchMedia(STILLNESS).matches ? "reduced" : "full");
}

/** Puts the settings on `<html>`, where the styles look for them. */
export function applyAppearance(settings: Persisted<Settings>): void {
  function apply(): void {
    const { theme, pictures, textSize, handedness, motion } = settings.get();
    show("theme", theme);
    show("pictures", pictures);
    show("text-size", textSize);
    show("handedness", handedness);
    if (motion === "system") showSystemMotion();
    else show("motion", motion);
  }

  apply();
  settings.subscribe(apply);
  matchMedia(STILLNESS).addEventListener("change", apply);
}
