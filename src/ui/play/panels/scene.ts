import type { View } from "../../../engine";
import { counted, type Room } from "../../../log";
import { el, setAttribute, setText } from "../../kit";
import { perform } from "../controls";
import type { Play } from "../play";
import { createCreatureList } from "./creatures";
import { type Entry, type Form, fitRows, isStrip } from "./fitting";
import type { Panel } from "./panel";
import { watchRoom } from "./room";
import { createBadges } from "./stats";
import { createThingList } from "./things";

export interface Listed extends Entry {
  readonly element: HTMLElement;
  /** Shows whatever the style sheet cannot derive from the form's name. */
  readonly take?: (form: Form) => void;
}

export interface List {
  readonly element: HTMLElement;
  update(view: View): readonly Listed[];
}

/** "+3 foes", or with every foe listed, "+2 more". */
function describeRest(rest: readonly Listed[]): string {
  const foes = rest.filter(({ element }) => element.dataset.side === "foe").length;
  if (foes === 0) return rest.length > 0 ? `+${rest.length} more` : "";
  return `+${counted(foes, "foe")}`;
}

/** The hero's conditions, the creatures in view and then the things, each as fully as fits. */
export function createScene(play: Play): Panel {
  const badges = createBadges();
  const lists = [createCreatureList(play), createThingList(play)];
  // The keyboard has its own way to the whole list, and a screen reader has every row.
  const rest = el("p", { id: "unlisted", "aria-hidden": "true" });
  rest.addEventListener("click", () => perform(play, "surroundings"));
  const rows = el("div", { class: "rows" }, ...lists.map((list) => list.element), rest);
  let room: Room = { columns: 80, rows: Infinity };
  let listed: readonly Listed[] = [];

  function draw(): void {
    const fitted = fitRows(listed, room);
    for (const [index, { element, take }] of listed.entries()) {
      const { form, width } = fitted[index] ?? {};
      setAttribute(element, "data-form", form ?? "none");
      if (!form) continue;
      element.style.width = `${width}ch`;
      take?.(form);
    }
    setText(rest, describeRest(listed.filter((_, index) => !fitted[index])));
  }

  function resize(next: Room): void {
    room = next;
    rows.classList.toggle("strip", isStrip(room));
    draw();
  }

  const heading = el("h3", { class: "roomy" }, "In view");
  const ruler = watchRoom(rows, resize, play.signal);
  return {
    element: el("div", { class: "scene" }, badges.element, heading, rows, ruler),
    update(view) {
      badges.update(view);
      listed = lists.flatMap((list) => list.update(view));
      draw();
    },
  };
}
