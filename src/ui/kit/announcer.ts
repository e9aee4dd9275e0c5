/** The page's one live region, through which a screen reader hears the game. */
import { setText } from "./element";

/** A screen reader needs a moment to find a live region that has moved. */
const SETTLE_MS = 100;

let settling: ReturnType<typeof setTimeout> | undefined;
let waiting: string[] = [];

function region(): HTMLElement | null {
  return document.getElementById("announcer");
}

export function say(text: string): void {
  const element = region();
  if (!text || !element) return;
  if (settling !== undefined) waiting.push(text);
  // A live region stays silent when its text does not change, so a repeat gains a space.
  else setText(element, element.textContent === text ? `${text}\u00a0` : text);
}

/** A modal dialog silences all that is outside it, so the region goes wherever the player is. */
export function moveAnnouncer(into: HTMLElement): void {
  const element = region();
  if (!element || element.parentElement === into) return;
  element.replaceChildren();
  into.append(element);
  clearTimeout(settling);
  settling = setTimeout(() => {
    const text = waiting.join(" ");
    settling = undefined;
    waiting = [];
    say(text);
  }, SETTLE_MS);
}
