/**
 * The one guard against the tail of a double tap, for every screen.
 *
 * A press is aimed at whatever was under the finger. If that changes, because a button takes a new
 * meaning, a dialog opens or closes, or an ending comes, a shield lies on the spot for a moment and
 * takes any further press. So quick taps on one unchanged button all count, as do taps elsewhere.
 *
 * A control means what its label says. `data-meaning` stands in for a label that shows figures,
 * and on the map, which has none.
 */
import type { Point } from "../grid/point";

const SHIELD_MS = 450;
/** A change so long after the finger lifts is still met by the next tap of a steady rhythm. */
const WATCH_MS = 1000;
const CONTROLS = "[data-meaning], button, a, label, summary";

interface Target {
  /** The dialog that has the pointer, or else the page. */
  readonly layer: Element;
  readonly meaning: string;
}

function targetAt({ x, y }: Point, shield: Element): Target {
  const element = document.elementsFromPoint(x, y).find((each) => each !== shield);
  const control = element?.closest<HTMLElement>(CONTROLS);
  const label = control?.dataset.meaning ?? control?.ariaLabel ?? control?.textContent;
  return {
    layer: element?.closest("dialog") ?? document.body,
    meaning: `${document.body.dataset.screen} ${label}`,
  };
}

export function guardAgainstDoubleTaps(): void {
  const shield = document.createElement("div");
  shield.className = "tap-shield";
  let pressed: { at: Point; target: Target } | undefined;
  let watchTimer: ReturnType<typeof setTimeout> | undefined;
  let shielding: Animation | undefined;

  function raiseShield({ x, y }: Point, layer: Element): void {
    shield.style.translate = `${x}px ${y}px`;
    // Nothing outside a modal dialog can be pressed, or lie over it.
    layer.append(shield);
    shielding?.cancel();
    shielding = shield.animate(null, SHIELD_MS);
    shielding.onfinish = () => shield.remove();
  }

  const changes = new MutationObserver(() => {
    if (!pressed) return;
    const { at, target: before } = pressed;
    const target = targetAt(at, shield);
    if (target.layer === before.layer && target.meaning === before.meaning) return;
    pressed = { at, target };
    raiseShield(at, target.layer);
  });

  function stopWatching(): void {
    clearTimeout(watchTimer);
    changes.disconnect();
  }

  function watch(event: PointerEvent): void {
    if (event.target === shield) return;
    const at = { x: event.clientX, y: event.clientY };
    stopWatching();
    pressed = { at, target: targetAt(at, shield) };
    changes.observe(document.body, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: ["data-meaning", "data-screen", "hidden", "open"],
    });
  }

  function watchOn(): void {
    clearTimeout(watchTimer);
    watchTimer = setTimeout(stopWatching, WATCH_MS);
  }

  // Or it would take the focus from whatever has just been given it.
  shield.addEventListener("mousedown", (event) => event.preventDefault());
  addEventListener("pointerdown", watch, true);
  addEventListener("pointerup", watchOn, true);
  // Scrolling and keys change the page too, but no tap is on its way.
  for (const type of ["pointercancel", "wheel", "keydown"]) {
    addEventListener(type, stopWatching, { capture: true, passive: true });
  }
}
