import type { Point } from "../../../grid/point";
import type { Caption } from "../../../log/captions";
import type { MapView } from "../../../render";
import type { Run } from "../../../run";
import { el, fill } from "../../kit";

export interface CaptionCard {
  readonly element: HTMLElement;
  /** A card that `stays` can be scrolled. One that follows the mouse lets the mouse through. */
  show(caption: Caption | null, about?: Point, stays?: boolean): void;
}

/** A card over the map, which keeps to the corner furthest from the tile that it is about. */
export function createCaptionCard(run: Run, surface: HTMLElement, map: MapView): CaptionCard {
  // Focusable, so that a keyboard can scroll a long one.
  const element = el("section", { class: "caption", "aria-label": "Details", tabindex: 0 });
  element.hidden = true;
  return {
    element,
    show(caption, about, stays = false) {
      element.toggleAttribute("hidden", !caption);
      if (!caption) return;
      const box = surface.getBoundingClientRect();
      const middle = map.tileAt(box.x + box.width / 2, box.y + box.height / 2) ?? run.view.hero;
      element.classList.toggle("south", !about || about.y <= middle.y);
      element.classList.toggle("east", !about || about.x < middle.x);
      element.classList.toggle("passing", !stays);
      fill(
        element,
        el("h2", {}, caption.title),
        caption.lead.map((text) => el("p", { class: caption.isWarning && "warn" }, text)),
        caption.details.map((text) => el("p", { class: "muted" }, text)),
      );
    },
  };
}
