import type { Point } from "../../../grid/point";
import type { Caption } from "../../../log/captions";
import type { MapView } from "../../../render";
import type { Run } from "../../../run";
import { type Child, el, fill } from "../../kit";

export interface CaptionCard {
  /** Keeps to the corner furthest from the tile that it is about. */
  readonly overMap: HTMLElement;
  /** A forecast takes the log's place, so that nothing hides the hero, the target or the area. */
  readonly offMap: HTMLElement;
  /** A card with no purpose is passing, and lets the pointer through. */
  show(caption: Caption | null, about?: Point, purpose?: "examining" | "forecast"): void;
}

function linesOf({ title, warnings, lead, details }: Caption): Child {
  return [
    el("h2", {}, title),
    warnings?.map((text) => [" ", el("p", { class: "warn" }, text)]),
    lead.map((text) => [" ", el("p", {}, text)]),
    details.map((text) => [" ", el("p", { class: "muted" }, text)]),
  ];
}

export function createCaptionCard(run: Run, surface: HTMLElement, map: MapView): CaptionCard {
  // Focusable, so that a keyboard can scroll a long one.
  const card = el("section", { class: "caption", "aria-label": "Details", tabindex: 0 });
  const [overMap, offMap] = [el("div", { class: "over-map" }), el("div", { class: "off-map" })];
  card.hidden = true;
  overMap.append(card);
  return {
    overMap,
    offMap,
    show(caption, about, purpose) {
      if (!caption && card.hidden) return;
      card.hidden = !caption;
      if (!caption) {
        card.replaceChildren();
        return;
      }
      const box = surface.getBoundingClientRect();
      const middle = map.tileAt(box.x + box.width / 2, box.y + box.height / 2) ?? run.view.hero;
      const home = purpose === "forecast" ? offMap : overMap;
      if (card.parentElement !== home) home.append(card);
      card.classList.toggle("south", !about || about.y <= middle.y);
      card.classList.toggle("east", !about || about.x < middle.x);
      card.classList.toggle("passing", !purpose);
      fill(card, el("div", { id: purpose === "forecast" && "forecast" }, linesOf(caption)));
      card.scrollTop = 0;
    },
  };
}
