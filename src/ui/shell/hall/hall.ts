import { QUESTS } from "../../../engine";
import { type Champion, type HallEntry, listChampions } from "../../../saves";
import { type Child, el, fill } from "../../kit";
import type { App } from "../app";
import { className, heroClasses, QUEST_NAMES } from "../hero";
import { figure } from "../labels";
import { importControl } from "../saved-games/import-control";
import type { ScreenContext } from "../screen";
import { championList } from "./champion-list";

type Option = readonly [label: string, admits: (champion: Champion) => boolean];

interface Filter {
  readonly label: string;
  readonly options: readonly Option[];
  chosen: number;
}

function filter(label: string, options: readonly Option[]): Filter {
  return { label, options: [["All", () => true], ...options], chosen: 0 };
}

/** They keep their choices while the player looks at a recap. */
const FILTERS = [
  filter(
    "Class",
    heroClasses().map(({ id }) => [className(id), ({ heroClass }) => heroClass === id]),
  ),
  filter("Quest", [
    ...QUESTS.map((id): Option => [QUEST_NAMES[id], ({ quest }) => quest === id]),
    ["Daily", ({ daily }) => daily !== null],
  ]),
  filter("Result", [
    ["Won", ({ won }) => won],
    ["Lost", ({ won }) => !won],
  ]),
];

function filterControl(shown: Filter, onChange: () => void): HTMLElement {
  const id = `filter-${shown.label}`;
  const options = shown.options.map(([label], index) =>
    el("option", { selected: index === shown.chosen }, label),
  );
  const select = el("select", { id }, options);
  select.addEventListener("change", () => {
    shown.chosen = select.selectedIndex;
    onChange();
  });
  return el("div", { class: "field" }, el("label", { for: id }, shown.label), select);
}

function totalsTable(entries: readonly HallEntry[]): HTMLElement {
  const rows = heroClasses().map(({ id }) => {
    const runs = entries.map(({ champion }) => champion).filter((run) => run.heroClass === id);
    const totals = [
      runs.length,
      runs.filter(({ won }) => won).length,
      Math.max(0, ...runs.map(({ deepest }) => deepest)),
      Math.max(0, ...runs.map(({ score }) => score.total)),
    ];
    const cells = totals.map((total) => el("td", {}, runs.length > 0 ? figure(total) : "-"));
    return el("tr", {}, el("th", { scope: "row" }, className(id)), cells);
  });
  const heads = ["Class", "Runs", "Wins", "Depth", "Best"].map((head) => el("th", {}, head));
  return el(
    "table",
    { class: "ledger" },
    el("thead", {}, el("tr", {}, heads)),
    el("tbody", {}, rows),
  );
}

export function hallPanel({ signal }: ScreenContext, app: App): Child {
  const hall = el("div", { class: "hall" });

  function draw(): void {
    const entries = listChampions(app.saves.records);
    if (entries.length === 0) {
      fill(hall, el("p", { class: "empty" }, "The hall is empty. Win or die to be remembered."));
      return;
    }
    const list = el("div");
    const drawList = (): void => {
      const shown = entries.filter(({ champion }) =>
        FILTERS.every(({ options, chosen }) => options[chosen]?.[1](champion)),
      );
      const none = el("p", { class: "empty" }, "No run matches these filters.");
      fill(list, shown.length > 0 ? championList(app, shown) : none);
    };
    drawList();
    const controls = FILTERS.map((each) => filterControl(each, drawList));
    fill(
      hall,
      el("div", { class: "stack hall-runs" }, el("div", { class: "filters" }, controls), list),
      el("div", { class: "stack card" }, el("h3", {}, "Totals by class"), totalsTable(entries)),
    );
  }

  draw();
  const { control, outcome } = importControl(app.saves, signal, draw);
  const invitation = el("p", { class: "small-print" }, "Been sent a replay? Import it to watch.");
  return [hall, el("div", { class: "row" }, control, invitation), outcome];
}
