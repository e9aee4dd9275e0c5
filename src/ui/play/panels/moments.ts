import { momentOf } from "../../../log";
import { el, fill } from "../../kit";
import type { Play } from "../play";
import type { Panel } from "./panel";

const SHOWN_MS = 2600;

/**
 * A headline at the map's edge for each large moment, one after another. It takes no input, and
 * gives way to the cursor. A screen reader hears the log's own line instead.
 */
export function createMoments({ run, cursor, signal }: Play): Panel {
  const element = el("div", { id: "moment", "aria-hidden": "true" });
  let queue: HTMLElement[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;

  function showNext(): void {
    const card = queue.shift();
    clearTimeout(timer);
    fill(element, card);
    timer = card && setTimeout(showNext, SHOWN_MS);
  }

  run.subscribe(({ events }) => {
    const moments = events.flatMap((event) => momentOf(event) ?? []);
    if (moments.length === 0) return;
    queue = moments.map(({ title, text, mood }) =>
      el("p", { class: mood }, el("b", {}, title), " ", text),
    );
    showNext();
  }, signal);
  signal.addEventListener("abort", () => clearTimeout(timer));

  return {
    element,
    update() {
      if (!cursor.at || timer === undefined) return;
      queue = [];
      showNext();
    },
  };
}
