import { deleteRun, type SavedRun, savedRuns } from "../../../saves";
import { deleteUnreadable, listUnreadable, type Unreadable } from "../../../saves/unreadable";
import { button, type Child, confirmFirst, el, fill } from "../../kit";
import type { App } from "../app";
import { questOf } from "../hall/fate";
import { dateLabel, figure, heroLabel } from "../labels";
import type { ScreenContext } from "../screen";
import { KIND_NAMES, SAFARI_ADVICE } from "../troubles";
import { download, downloadEverything, downloadRun } from "./download";
import { importControl } from "./import-control";

function entry(about: Child, actions: Child): HTMLElement {
  const buttons = el("div", { class: "row" }, actions);
  return el("li", { class: "card entry" }, el("div", {}, about), buttons);
}

function deleteButton(text: Child, onConfirm: () => void): HTMLElement {
  const question = { title: "Delete it for good?", text, confirm: "Delete", onConfirm };
  return button("Delete", () => confirmFirst(question), { class: "danger" });
}

function runEntry(app: App, saved: SavedRun, onDeleted: () => void): HTMLElement {
  const { records } = app.saves;
  const { id, savedAt } = saved.envelope;
  const { setup, level, hero, turn, won } = saved.body.state;
  const quest = questOf({ daily: saved.body.daily, quest: setup.quest });
  const progress = [`Depth ${level.depth}`, `level ${hero.level}`, `turn ${figure(turn)}`];
  const about = [
    el("h3", {}, heroLabel(setup)),
    el("p", {}, progress.join(", "), ` · ${quest}`, won && " (won)"),
    el("p", { class: "muted" }, `Last played ${dateLabel(savedAt, true)}`),
    saved.recoveredFrom && el("p", { class: "warn" }, "This is the last good copy of a bad save."),
  ];
  const warning = [heroLabel(setup), `, at depth ${level.depth}, will be gone from this browser.`];
  return entry(about, [
    button("Load", () => app.resume(id), { class: "primary" }),
    button("Export", () => downloadRun(records, id, setup.name)),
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
  const list = el("ul", { class: "plain stack", tabindex: -1 });

  function draw(): void {
    const onDeleted = (): void => {
      draw();
      list.focus();
    };
    const entries = [
      ...[...savedRuns(records)].map((saved) => runEntry(app, saved, onDeleted)),
      ...listUnreadable(records).map((found) => unreadableEntry(app, found, onDeleted)),
    ];
    const none = "No saved games yet. A run saves itself as you play.";
    fill(list, entries.length > 0 ? entries : el("li", { class: "empty" }, none));
  }

  draw();
  const { control, outcome } = importControl(app.saves, signal, draw);
  const exportAll = button("Export everything", () => downloadEverything(records));
  return [
    el("div", { class: "row" }, exportAll, control),
    outcome,
    list,
    el("p", { class: "small-print" }, `Saves live in this browser only. ${SAFARI_ADVICE}`),
  ];
}
