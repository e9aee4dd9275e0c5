import { digest, type LogLine, lineText, type Room, withoutOldSteps } from "../../../log";
import { isEnding } from "../../../run";
import { arrange, button, el, setAttribute, setText } from "../../kit";
import { perform } from "../controls";
import type { Play } from "../play";
import type { Panel } from "./panel";
import { watchRoom } from "./room";

/** The rest is in the history. */
const MOST_LINES = 30;

/** In a walk, each step takes over the item of the one before. */
type ItemKey = LogLine | "step";

interface Item {
  readonly element: HTMLElement;
  /** All that it was last given, as even reading the page back costs more than a step can spare. */
  shown: string;
}

/** With no text, the line is out of sight. */
function dress(item: Item, line: LogLine, text: string | undefined, isFirstNews: boolean): void {
  const className = isFirstNews ? `${line.tone} fresh` : line.tone;
  const shown = `${className} ${text === undefined} ${text ?? lineText(line)}`;
  if (shown === item.shown) return;
  item.shown = shown;
  setText(item.element, text ?? lineText(line));
  setAttribute(item.element, "class", className);
  item.element.toggleAttribute("hidden", text === undefined);
}

/** The latest lines that fit whole, or the most important of a turn that brought too many. */
export function createLog(play: Play): Panel {
  const { run, narrator, signal } = play;
  const list = el("ol", { id: "log", class: "log plain", "aria-label": "Activity log" });
  const more = el("span", { class: "more" });
  const history = button(
    [el("span", { class: "roomy" }, "History"), " ", more],
    () => perform(play, "history"),
    { class: "quiet history", "aria-label": "Log history" },
  );
  let room: Room = { columns: Infinity, rows: Infinity };
  let items = new Map<ItemKey, Item>();
  let lastLine: LogLine | undefined;

  function draw(): void {
    const { lines, events } = narrator.passage;
    const isFinal = isEnding(run.view.phase);
    const news = withoutOldSteps(run.log.slice(run.log.length - lines.length));
    const recent = withoutOldSteps(run.log.slice(-Math.max(MOST_LINES, lines.length)));
    const older = recent.slice(0, recent.length - news.length);
    const told = digest(older, { lines: news, events, isFinal }, room);
    const fresh = told.lines;

    const before = items;
    items = new Map();
    for (const line of [...older, ...fresh]) {
      const key = line.tone === "step" && line === news.at(-1) ? "step" : line;
      const item = before.get(key) ?? { element: el("li"), shown: "" };
      const text = told.shown.get(line);
      dress(item, line, text, line === fresh[0]);
      items.set(key, item);
    }
    arrange(
      list,
      [...items.values()].map((item) => item.element),
    );
    setText(more, told.more > 0 ? `+${told.more} more` : "");
    setAttribute(
      history,
      "aria-label",
      `Log history${told.more > 0 ? `: +${told.more} more` : ""}`,
    );
    // Rather than lose what is vital, the log takes a line from the map.
    setAttribute(list, "style", told.vitalRows > 2 && `min-height:${told.vitalRows}lh`);
    lastLine = run.log.at(-1);
  }

  function resize(next: Room): void {
    room = next;
    draw();
  }

  return {
    element: el("div", { class: "journal" }, list, watchRoom(list, resize, signal), history),
    update() {
      if (lastLine !== run.log.at(-1)) draw();
    },
  };
}
