import { deleteRun, type ListedRun, listRuns } from "../../../saves";
import { deleteUnreadable, listUnreadable, type Unreadable } from "../../../saves/unreadable";
import { button, type Child, confirmFirst, el, fill } from "../../kit";
import type { App } from "../app";
import { questOf } from "../hall/fate";
import { dateLabel, figure, heroLabel } from "../hero";
import { type Extent, longList } from "../long-list";
import type { ScreenContext } from "../screen";
import { KIND_NAMES, SAFARI_ADVICE } from "../troubles";
import { download, downloadEverything, downloadRun } from "./download";
import { importControl } from "./import-control";

const ROWS = 10;
const IMPORT_PROMISE =
  "A save or a backup that you import here becomes your own. To watch someone else's runs, " +
  "import them in the Hall of champions.";

function entry(about: Child, actions: Child): HTMLElement {
  const buttons = el("div", { class: "row" }, actions);
  return el("li", { class: "card entry" }, el("div", {}, about), buttons);
}

function deleteButton(text: Child, onConfirm: () => void): HTMLElement {
  const question = { title: "Delete it for good?", text, confirm: "Delete", onConfirm };
  return button("Delete", () => confirmFirst(question), { class: "danger" });
}

function runEntry(app: App, run: ListedRun, onDeleted: () => void): HTMLElement {
  const { records } = app.saves;
  const { id, depth } = run;
  const progress = [`Depth ${depth}`, `level ${run.level}`, `turn ${figure(run.turn)}`];
  // A date may run ahead, to keep the order of saves after a clock has been set back.
  const lastPlayed = dateLabel(Math.min(run.savedAt, Date.now()), "minute");
  const about = [
    el("h3", {}, heroLabel(run)),
    el("p", {}, progress.join(", "), ` · ${questOf(run, run.isPractice)}`, run.won && " (won)"),
    el("p", { class: "muted" }, `Last played ${lastPlayed}`),
    run.isRecovered && el("p", { class: "warn" }, "This is the last good copy of a bad save."),
  ];
  const warning = [heroLabel(run), `, at depth ${depth}, will be gone from this browser.`];
  return entry(about, [
    button("Load", () => app.resume(id), { class: "primary" }),
    button("Export", () => downloadRun(records, id, run.name)),
    deleteButton(warning, () => {
      deleteRun(records, id);
      onDeleted();
    }),
  ]);
}

function unreadableEntry(app: App, found: Unreadable, onDeleted: () => void): HTMLElement {
  const { key, kind, fault, text } = found;
  const isNewer = fault.kind === "newer";
  const advice = isNewer
    ? "It is untouched, and will open once the game has updated. Go online and reload."
    : "It is kept as it was found. If you have an export, import that.";
  const about = [
    el("h3", { class: "warn" }, isNewer ? "From a newer version" : "Damaged data"),
    el("p", {}, `${KIND_NAMES[kind]} cannot be read: ${fault.message}.`),
    el("p", { class: "muted" }, advice),
  ];
  return entry(about, [
    button("Download", () => download("unreadable.txt", text)),
    deleteButton("This data will be gone from this browser.", () => {
      deleteUnreadable(app.saves.records, key);
      onDeleted();
    }),
  ]);
}

export function savedGamesPanel({ signal }: ScreenContext, app: App): Child {
  const { records } = app.saves;
  const list = el("div", { class: "stack", tabindex: -1 });
  const extent: Extent = { step: ROWS, shown: ROWS };

  function draw(): void {
    const onDeleted = (): void => {
      draw();
      list.focus();
    };
    const runs = longList(extent, (start, end) => {
      const found = listRuns(records, end + 1);
      const rows = found.slice(start, end).map((run) => runEntry(app, run, onDeleted));
      return { rows, hasMore: found.length > end };
    });
    const unreadable = listUnreadable(records).map((each) => unreadableEntry(app, each, onDeleted));
    fill(list, runs, unreadable.length > 0 && el("ul", { class: "plain stack" }, unreadable));
    const none = "No saved games yet. A run saves itself as you play.";
    if (!list.querySelector("li")) fill(list, el("p", { class: "empty" }, none));
  }

  draw();
  const { control, outcome } = importControl(app.saves, "restore", signal, draw);
  const exportAll = button("Export everything", () => downloadEverything(records));
  return [
    el("div", { class: "row" }, exportAll, control),
    el("p", { class: "small-print" }, IMPORT_PROMISE),
    outcome,
    list,
    el("p", { class: "small-print" }, `Saves live in this browser only. ${SAFARI_ADVICE}`),
  ];
}
