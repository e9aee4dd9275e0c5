import type { MapView } from "../../render";
import { MAX_ZOOM, MIN_ZOOM, type Persisted, type Settings } from "../../saves";

const ZOOM_STEP = 0.25;

/** The player's hold on how much of the level shows. */
export interface Camera {
  /** From opening the overview until closing it. Zooming leaves the overview but not this. */
  readonly isAdjusting: boolean;
  toggleOverview(): void;
  close(): void;
  zoom(which: "zoomIn" | "zoomOut"): void;
}

export function createCamera(
  map: MapView,
  settings: Persisted<Settings>,
  changed: () => void,
): Camera {
  let isAdjusting = false;

  function setAdjusting(on: boolean): void {
    isAdjusting = on;
    map.setOverview(on);
    changed();
  }

  return {
    get isAdjusting() {
      return isAdjusting;
    },
    toggleOverview: () => setAdjusting(!isAdjusting),
    close() {
      if (isAdjusting) setAdjusting(false);
    },
    zoom(which) {
      const zoom = settings.get().zoom + (which === "zoomIn" ? ZOOM_STEP : -ZOOM_STEP);
      map.setOverview(false);
      settings.update({ zoom: Math.min(MAX_ZOOM, Math.max(MIN_ZOOM, zoom)) });
    },
  };
}
