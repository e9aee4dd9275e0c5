import type { Persisted, Settings } from "../../saves";

/** Puts the settings on `<html>`, where the styles look for them. */
export function applyAppearance(settings: Persisted<Settings>): void {
  const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)");

  function apply(): void {
    const { theme, textSize, handedness, motion } = settings.get();
    const systemMotion = prefersStillness.matches ? "reduced" : "full";
    Object.assign(document.documentElement.dataset, {
      theme,
      textSize,
      handedness,
      motion: motion === "system" ? systemMotion : motion,
    });
  }

  apply();
  settings.subscribe(apply);
  prefersStillness.addEventListener("change", apply);
}
