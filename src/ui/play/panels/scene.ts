import { counted } from "../../../log";
import { el, setAttribute, setText } from "../../kit";
import { perform } from "../controls";
import type { Play } from "../play";
import { createCreatureList } from "./creatures";
import type { Panel } from "./panel";
import { createBadges } from "./stats";
import { createThingList } from "./things";

/** So much of a row must show for it to count as shown. */
const WHOLE = 0.95;

/** "+3 foes", or with every foe listed, "+2 more". */
function describeRest(rows: readonly HTMLElement[]): string {
  const foes = rows.filter(({ dataset }) => dataset.side === "foe").length;
  if (foes === 0) return rows.length > 0 ? `+${rows.length} more` : "";
  return `+${counted(foes, "foe")}`;
}

/**
 * The hero's conditions, the creatures in view and then the things. Rows that do not fit wrap out
 * of sight, and the creatures among them are counted.
 */
export function createScene(play: Play): Panel {
  const [badges, creatures, things] = [
    createBadges(),
    createCreatureList(play),
    createThingList(play),
  ];
  const rows = el("div", { class: "rows" }, creatures.element, things.element);
  // The keyboard has its own way to the whole list, and a screen reader has every row.
  const rest = el("p", { id: "unlisted", "aria-hidden": "true" });
  rest.addEventListener("click", () => perform(play, "surroundings"));
  const element = el(
    "div",
    { class: "scene" },
    badges.element,
    el("h3", { class: "roomy" }, "In view"),
    rest,
    rows,
  );

  const isShown = new WeakMap<Element, boolean>();
  let watched: HTMLElement[] = [];

  function countRest(): void {
    setText(rest, describeRest(watched.filter((row) => isShown.get(row) === false)));
  }

  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target, intersectionRatio } of entries) {
        isShown.set(target, intersectionRatio >= WHOLE);
      }
      countRest();
    },
    { root: element, threshold: WHOLE },
  );
  play.signal.addEventListener("abort", () => observer.disconnect());

  return {
    element,
    update(view) {
      for (const panel of [badges, creatures, things]) panel.update(view);
      const listed: HTMLElement[] = [...creatures.element.querySelectorAll("li")];
      for (const row of watched) if (!listed.includes(row)) observer.unobserve(row);
      for (const row of listed) if (!watched.includes(row)) observer.observe(row);
      watched = listed;
      countRest();
      setAttribute(
        rows,
        "data-crowd",
        listed.length > 2 && (listed.length > 5 ? "large" : "small"),
      );
    },
  };
}
