/** Runs `work` once the frame that is now owed has been drawn, so that it never holds that frame up. */
export function afterFrame(work: () => void): void {
  requestAnimationFrame(() => requestAnimationFrame(work));
}
