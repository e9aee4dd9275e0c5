import { type LogLine, lineText } from "../../../log";
import type { Run } from "../../../run";
import { el } from "../../kit";
import type { Panel } from "./panel";

/** The rest is in the history. */
const MOST_LINES = 30;

export function logItem(line: LogLine): HTMLElement {
  return el("li", { class: line.tone }, lineText(line));
}

export function createLog(run: Run): Panel {
  const element = el("ol", { id: "log", class: "log plain", "aria-label": "Activity log" });
  const shown: LogLine[] = [];
  let firstFresh: Element | undefined;
  return {
    element,
    update() {
      const last = shown.at(-1);
      if (last === run.log.at(-1)) return;
      // A line that has been folded into its repeat is no longer in the log.
      if (last && run.log.lastIndexOf(last) < 0) {
        shown.pop();
        element.lastElementChild?.remove();
      }
      const kept = shown.at(-1);
      const added = run.log.slice(kept ? run.log.lastIndexOf(kept) + 1 : 0).slice(-MOST_LINES);
      const items = added.map(logItem);
      firstFresh?.classList.remove("fresh");
      firstFresh = items[0];
      firstFresh?.classList.add("fresh");
      shown.push(...added);
      element.append(...items);
      for (; shown.length > MOST_LINES; shown.shift()) element.firstElementChild?.remove();
    },
  };
}
