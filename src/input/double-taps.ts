/**
 * The one guard against stray taps, for every screen. Its rule is that a press which comes before the
 * last one's result can be read must cost nothing.
 *
 * A control states its cost in `data-cost`, or takes it from what holds it. `turn` is a step or a
 * blow, which may be tapped as fast as the player likes. `dear` is a potion, mana, a reward, gold or
 * anything else that cannot be had back. Each press leaves the page unread for a moment, and during
 * that moment no dear button takes a press, wherever it is.
 *
 * The spot under the finger is where the next tap of a rhythm lands. If it holds something dear, or
 * something that was not there when the finger came down, a shield lies on it and takes that tap.
 * A control means what its label says. `data-meaning` stands in for a label that shows figures, and
 * on the map, which has none.
 */
import type { Point } from "../grid/point";

export type Cost = "turn" | "dear";

const READ_MS = 500;
/** A player who is tapping through a fight takes this long to notice a dialog or an ending. */
const SURPRISE_MS = 1500;
/** After this, only a dialog or a new screen is looked out for, which costs a walk nothing. */
const WATCH_MS = 1000;
const CONTROLS = "[data-meaning], button, a, label, summary";
const ANY_CHANGE: MutationObserverInit = {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: ["data-meaning", "data-screen", "hidden", "open"],
};
const NEW_LAYER: MutationObserverInit = { childList: true, attributeFilter: ["data-screen"] };

interface Target {
  /** The dialog that has the pointer, or else the page. */
  readonly layer: Element;
  readonly screen: string | undefined;
  /** Undefined where there is no control. */
  readonly meaning: string | undefined;
  readonly cost: string | undefined;
}

let cameEarly = false;

/** Whether the latest press came before the result of the one before it could be read. */
export function isHasty(): boolean {
  return cameEarly;
}

function describe(element: Element | undefined): Target {
  const control = element?.closest<HTMLElement>(CONTROLS);
  return {
    layer: element?.closest("dialog") ?? document.body,
    screen: document.body.dataset.screen,
    meaning: control?.dataset.meaning ?? control?.ariaLabel ?? control?.textContent,
    cost: control?.closest<HTMLElement>("[data-cost]")?.dataset.cost,
  };
}

/** Starts or prolongs a wait. An animation's clock starts with the frame that shows the result. */
function countdown(onEnd: () => void): (ms: number) => void {
  let running: Animation | undefined;
  return (ms) => {
    const length = Number(running?.effect?.getTiming().duration);
    if (length - Number(running?.currentTime) > ms) return;
    running?.cancel();
    running = document.body.animate(null, ms);
    running.onfinish = onEnd;
  };
}

export function guardAgainstDoubleTaps(): void {
  const { body } = document;
  const shield = document.createElement("div");
  shield.className = "tap-shield";
  const keepShield = countdown(() => shield.remove());
  const keepUnread = countdown(() => body.removeAttribute("data-unread"));
  let pressed: { at: Point; target: Target } | undefined;
  let watchTimer: ReturnType<typeof setTimeout> | undefined;

  function targetAt({ x, y }: Point): Target {
    return describe(document.elementsFromPoint(x, y).find((each) => each !== shield));
  }

  function markUnread(): void {
    body.toggleAttribute("data-unread", true);
    keepUnread(READ_MS);
  }

  function raiseShield({ x, y }: Point, layer: Element, ms: number): void {
    shield.style.translate = `${x}px ${y}px`;
    // Nothing outside a modal dialog can be pressed, or lie over it.
    layer.append(shield);
    keepShield(ms);
    markUnread();
  }

  const changes = new MutationObserver(() => {
    if (!pressed) return;
    const { at, target: before } = pressed;
    const now = targetAt(at);
    const isNewLayer = now.layer !== before.layer || now.screen !== before.screen;
    // A resting button lets the pointer through, and so seems to have gone.
    if (!isNewLayer && (now.meaning === undefined || now.meaning === before.meaning)) return;
    const hasOpened = now.screen !== before.screen || (isNewLayer && now.layer !== body);
    pressed = { at, target: { ...now, cost: before.cost } };
    raiseShield(at, now.layer, hasOpened && before.cost ? SURPRISE_MS : READ_MS);
    // The rest of a new screen has no result to be read.
    if (now.screen !== before.screen) body.removeAttribute("data-unread");
  });

  function stopWatching(): void {
    clearTimeout(watchTimer);
    changes.disconnect();
    pressed = undefined;
  }

  function press({ target, clientX, clientY }: PointerEvent): void {
    cameEarly = body.hasAttribute("data-unread");
    if (target === shield) {
      keepShield(READ_MS);
      markUnread();
    } else if (target instanceof Element) {
      stopWatching();
      pressed = { at: { x: clientX, y: clientY }, target: describe(target) };
      changes.observe(body, ANY_CHANGE);
    }
  }

  function lift(): void {
    if (!pressed) return;
    clearTimeout(watchTimer);
    watchTimer = setTimeout(() => changes.observe(body, NEW_LAYER), WATCH_MS);
    // A dear button must first have its click. The pad and the map never send one.
    if (pressed.target.cost === "turn") markUnread();
  }

  function click({ target, detail }: MouseEvent): void {
    const isByPointer = detail > 0 && target !== shield;
    if (!isByPointer || pressed?.target.meaning === undefined) return;
    if (pressed.target.cost === "dear") raiseShield(pressed.at, pressed.target.layer, READ_MS);
    else markUnread();
  }

  // Or it would take the focus from whatever has just been given it.
  shield.addEventListener("mousedown", (event) => event.preventDefault());
  addEventListener("pointerdown", press, true);
  addEventListener("pointerup", lift, true);
  addEventListener("click", click, true);
  // Scrolling and keys change the page too, but no tap is on its way.
  for (const type of ["pointercancel", "wheel", "keydown"]) {
    addEventListener(type, stopWatching, { capture: true, passive: true });
  }
}
