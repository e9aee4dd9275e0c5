import type { Persisted, Settings } from "../../saves";

const STILLNESS = "(prefers-reduced-motion: reduce)";

export function showSystemMotion(): void {
  document.documentElement.dataset.motion = matchMedia(STILLNESS).matches ? "reduced" : "full";
}

/** Puts the settings on `<html>`, where the styles look for them. */
export function applyAppearance(settings: Persisted<Settings>): void {
  function apply(): void {
    const { theme, pictures, textSize, handedness, motion } = settings.get();
    Object.assign(document.documentElement.dataset, {
      theme,
      pictures,
      textSize,
      handedness,
      motion,
    });
    if (motion === "system") showSystemMotion();
  }

  apply();
  settings.subscribe(apply);
  matchMedia(STILLNESS).addEventListener("change", apply);
}
