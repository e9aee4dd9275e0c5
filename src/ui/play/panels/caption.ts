import type { Point } from "../../../grid/point";
import type { Caption } from "../../../log/captions";
import type { MapView } from "../../../render";
import type { Run } from "../../../run";
import { el, fill } from "../../kit";

export interface CaptionCard {
  readonly element: HTMLElement;
  /** Only a card for `examining` can be scrolled. The others let the pointer through. */
  show(caption: Caption | null, about?: Point, purpose?: "examining" | "forecast"): void;
}

/** A card over the map, which keeps to the corner furthest from the tile that it is about. */
export function createCaptionCard(run: Run, surface: HTMLElement, map: MapView): CaptionCard {
  // Focusable, so that a keyboard can scroll a long one.
  const element = el("section", { class: "caption", "aria-label": "Details", tabindex: 0 });
  element.hidden = true;
  return {
    element,
    show(caption, about, purpose) {
      element.toggleAttribute("hidden", !caption);
      if (!caption) {
        element.replaceChildren();
        return;
      }
      const box = surface.getBoundingClientRect();
      const middle = map.tileAt(box.x + box.width / 2, box.y + box.height / 2) ?? run.view.hero;
      element.classList.toggle("south", !about || about.y <= middle.y);
      element.classList.toggle("east", !about || about.x < middle.x);
      element.classList.toggle("passing", purpose !== "examining");
      element.classList.toggle("aiming", purpose === "forecast");
      const lines = el(
        "div",
        { id: purpose === "forecast" && "forecast" },
        el("h2", {}, caption.title),
        caption.warnings?.map((text) => [" ", el("p", { class: "warn" }, text)]),
        caption.lead.map((text) => [" ", el("p", {}, text)]),
        caption.details.map((text) => [" ", el("p", { class: "muted" }, text)]),
      );
      fill(element, lines);
    },
  };
}
