import { type LogLine, lineText } from "../../../log";
import type { Run } from "../../../run";
import { el, setText } from "../../kit";
import type { Panel } from "./panel";

/** The rest is in the history. */
const MOST_LINES = 30;

export function createLog(run: Run): Panel {
  const element = el("ol", { id: "log", class: "log plain", "aria-label": "Activity log" });
  const shown: LogLine[] = [];
  let firstFresh: Element | undefined;
  return {
    element,
    update() {
      const last = shown.at(-1);
      if (last === run.log.at(-1)) return;
      // A line that has been folded into its repeat has left the log, and hands on its item.
      const wasFolded = last !== undefined && run.log.lastIndexOf(last) < 0;
      if (wasFolded) shown.pop();
      const kept = shown.at(-1);
      const added = run.log.slice(kept ? run.log.lastIndexOf(kept) + 1 : 0).slice(-MOST_LINES);
      for (const [index, line] of added.entries()) {
        const spare = index === 0 && wasFolded ? element.lastElementChild : null;
        const item = spare ?? element.appendChild(el("li"));
        const className = index === 0 ? `${line.tone} fresh` : line.tone;
        if (index === 0 && firstFresh !== item) firstFresh?.classList.remove("fresh");
        if (index === 0) firstFresh = item;
        if (item.className !== className) item.className = className;
        setText(item, lineText(line));
      }
      shown.push(...added);
      for (; shown.length > MOST_LINES; shown.shift()) element.firstElementChild?.remove();
    },
  };
}
