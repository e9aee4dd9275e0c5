/**
 * Flames, ripples, sparks and blasts: a canvas between the ground and the creatures. A worker draws
 * it, so no frame of it can hold up a key. It only decorates, and the map is whole without it.
 */
import type { Size } from "../../grid/point";
import type { Burst, Order, Stirring } from "./orders";

/** Milliseconds after the last turn at which all comes to rest, so that an idle page uses no CPU. */
export const IDLE_AFTER = 30_000;

export interface Life {
  readonly element: HTMLElement;
  clear(size: Size): void;
  show(stirring: Stirring, bursts: readonly Burst[]): void;
  destroy(): void;
}

/** Null where the browser cannot draw from a worker. */
export function createLife(): Life | null {
  const element = Object.assign(document.createElement("canvas"), { className: "living" });
  if (!element.transferControlToOffscreen) return null;
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const canvas = element.transferControlToOffscreen();
  worker.postMessage(canvas, [canvas]);
  const send = (order: Order): void => worker.postMessage(order);

  let latest: Stirring = {};
  let idleTimer = 0;

  const show = (stirring: Stirring, bursts: readonly Burst[]): void => {
    latest = stirring;
    clearTimeout(idleTimer);
    if (document.hidden) {
      send({ type: "rest", atOnce: true });
      return;
    }
    send({ type: "show", stirring, bursts });
    idleTimer = window.setTimeout(() => send({ type: "rest", atOnce: false }), IDLE_AFTER);
  };
  const followVisibility = (): void => show(latest, []);
  document.addEventListener("visibilitychange", followVisibility);

  return {
    element,
    clear: ({ width, height }) => send({ type: "clear", size: { width, height } }),
    show,
    destroy() {
      document.removeEventListener("visibilitychange", followVisibility);
      clearTimeout(idleTimer);
      worker.terminate();
      element.remove();
    },
  };
}
