import { capitalise, lineText, listOf } from "../../../log";
import { type Champion, deleteChampion, findRun, type HallEntry } from "../../../saves";
import { button, type Child, confirmFirst, el, facts } from "../../kit";
import type { App } from "../app";
import { dateLabel, figure, heroLabel } from "../labels";
import { linkTo } from "../links";
import { panelScreen } from "../panel";
import { storedRecording } from "../replay/verify";
import { downloadRun } from "../saved-games/download";
import { allegiancesOf, factionList, fateOf, questOf, resultText } from "./fate";
import { healthChart, scoreTable } from "./figures";

function section(title: string, ...content: Child[]): HTMLElement {
  return el("section", { class: "card stack" }, el("h3", {}, title), content);
}

function build(champion: Champion): HTMLElement {
  const named = (names: readonly string[]): string => capitalise(listOf(names) || "none");
  const broken = champion.forsaken.length > 0 ? `; left ${factionList(champion.forsaken)}` : "";
  return facts([
    ["Level", champion.level],
    ["Gear", named(champion.gear)],
    ["Talents", named(champion.talents)],
    ["Spells", named(champion.spells)],
    ["Side", capitalise(allegiancesOf(champion)) + broken],
    ["Kills", figure(champion.kills)],
    ["Seed", el("bdi", {}, champion.seed)],
  ]);
}

function sharing(champion: Champion): Child {
  const text = el("pre", { class: "result" }, resultText(champion));
  const outcome = el("span", { role: "status" });
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(resultText(champion));
      outcome.textContent = "Copied.";
    } catch {
      getSelection()?.selectAllChildren(text);
      outcome.textContent = "The browser would not copy it. It is selected for you to copy.";
    }
  };
  const again = champion.repeatable
    ? el("a", { href: linkTo(champion) }, "Play the same dungeon")
    : el("p", { class: "small-print" }, "No link: it had Web API levels or brewed potions.");
  return [text, el("div", { class: "row" }, button("Copy result", copy), again, outcome)];
}

function openReplay(app: App, id: string): void {
  const content = async (signal: AbortSignal): Promise<Child> =>
    (await import("../replay/replay")).replayPanel(app.saves, id, signal);
  app.router.open(panelScreen(app, "replay", "Replay", content));
}

function askToDelete(app: App, id: string): void {
  confirmFirst({
    title: "Delete it for good?",
    text: "This run and its replay will be gone from the hall of champions.",
    confirm: "Delete",
    onConfirm() {
      deleteChampion(app.saves.records, id);
      app.router.back();
    },
  });
}

function recap(app: App, { id, champion }: HallEntry): Child {
  const { records } = app.saves;
  const recording = storedRecording(records, id);
  const hasReplay = typeof recording !== "string";
  const mayGoOn = findRun(records, id) !== null;
  const moments = champion.lastMoments.map((line) =>
    el("li", { class: line.tone }, lineText(line)),
  );
  const about = [
    el("h3", {}, heroLabel(champion)),
    el("p", { class: champion.won ? "good" : "bad" }, fateOf(champion)),
    el("p", { class: "muted" }, `${questOf(champion)} · ${dateLabel(champion.date)}`),
    !hasReplay && el("p", { class: "muted" }, recording),
  ];
  const actions = [
    hasReplay && button("Watch replay", () => openReplay(app, id), { class: "primary" }),
    button("Export", () => downloadRun(records, id, champion.name)),
    !mayGoOn && button("Delete", () => askToDelete(app, id), { class: "danger" }),
  ];
  return [
    el("div", { class: "entry" }, el("div", {}, about), el("div", { class: "row" }, actions)),
    healthChart(champion),
    el(
      "div",
      { class: "recap" },
      section("Last moments", el("ol", { class: "log plain" }, moments)),
      section("Build", build(champion)),
      section("Points", scoreTable(champion)),
      section("Share", sharing(champion)),
    ),
  ];
}

export function openRecap(app: App, entry: HallEntry): void {
  app.router.open(panelScreen(app, "recap", "Recap", () => recap(app, entry)));
}
