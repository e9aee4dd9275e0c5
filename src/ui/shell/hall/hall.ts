import { DIFFICULTIES, QUESTS } from "../../../engine";
import {
  featsOf,
  findChampion,
  type HallEntry,
  type HallSummary,
  isRanked,
  listHall,
} from "../../../saves";
import { button, type Child, el, fill } from "../../kit";
import type { App } from "../app";
import { difficultyName } from "../difficulty";
import {
  className,
  dateLabel,
  figure,
  heroClasses,
  heroLabel,
  QUEST_NAMES,
  turnsLabel,
} from "../hero";
import { type Extent, longList } from "../long-list";
import { importControl } from "../saved-games/import-control";
import type { ScreenContext } from "../screen";
import { endingsCard, totalsCard } from "./achievements";
import { allegiancesOf, fateOf, hasSameDungeon, questOf } from "./fate";
import { openRecap } from "./open-recap";

type Option = readonly [label: string, admits: (summary: HallSummary) => boolean];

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
  filter(
    "Difficulty",
    DIFFICULTIES.map((id) => [difficultyName(id), ({ difficulty }) => difficulty === id]),
  ),
  filter("Result", [
    ["Won", ({ won }) => won],
    ["Lost", ({ won }) => !won],
  ]),
];

const ROWS = 25;
const EXTENT: Extent = { step: ROWS, shown: ROWS };

function championRow(app: App, id: string, rank: string): HTMLElement[] {
  const champion = findChampion(app.saves.records, id);
  if (!champion) return [];
  const details = [
    questOf(champion, champion.practice !== undefined),
    `depth ${champion.deepest}`,
    turnsLabel(champion.turns),
    champion.ending?.name ?? allegiancesOf(champion),
    dateLabel(champion.date),
  ];
  const seed = hasSameDungeon(champion) && [" · seed ", el("bdi", {}, champion.seed)];
  const label = [
    el("span", { class: "rank" }, rank),
    el("b", {}, heroLabel(champion)),
    el("span", { class: "points" }, ` ${figure(champion.score.total)} `),
    el("span", { class: champion.won ? "fate good" : "fate" }, fateOf(champion), " "),
    el("small", {}, details.join(" · "), seed),
  ];
  const open = button(label, () => openRecap(app, id), { class: "champion" });
  return [el("li", {}, open)];
}

/** Guests, battles and practice stand among the player's runs by their score, but take no rank. */
export function championList(
  app: App,
  entries: readonly HallEntry[],
  extent: Extent = { step: ROWS, shown: ROWS },
): HTMLElement {
  let rank = 0;
  const place = (summary: HallSummary): string => {
    if (isRanked(summary)) return `${++rank}. `;
    if (summary.guest) return "Guest ";
    return summary.isPractice ? "Practice " : "Battle ";
  };
  return longList(extent, (start, end) => ({
    rows: entries
      .slice(start, end)
      .flatMap(({ id, summary }) => championRow(app, id, place(summary))),
    hasMore: entries.length > end,
  }));
}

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

export function hallPanel({ signal }: ScreenContext, app: App): Child {
  const hall = el("div", { class: "hall" });

  function draw(): void {
    const entries = listHall(app.saves.records);
    const { endings } = featsOf(app.saves);
    if (entries.length === 0) {
      const empty = el("p", { class: "empty" }, "The hall is empty. Win or die to be remembered.");
      fill(hall, empty, endings.length > 0 && endingsCard(endings, entries));
      return;
    }
    const list = el("div");
    const drawList = (): void => {
      const shown = entries.filter(({ summary }) =>
        FILTERS.every(({ options, chosen }) => options[chosen]?.[1](summary)),
      );
      const none = el("p", { class: "empty" }, "No run matches these filters.");
      fill(list, shown.length > 0 ? championList(app, shown, EXTENT) : none);
    };
    drawList();
    const controls = FILTERS.map((each) => filterControl(each, drawList));
    fill(
      hall,
      el("div", { class: "stack hall-runs" }, el("div", { class: "filters" }, controls), list),
      el("div", { class: "stack" }, totalsCard(entries), endingsCard(endings, entries)),
    );
  }

  draw();
  const { control, outcome } = importControl(app.saves, "watch", signal, draw);
  const promise = "Been sent a replay? Import it to watch, as a guest. Nothing of yours changes.";
  const invitation = el("p", { class: "small-print" }, promise);
  return [el("div", { class: "row" }, control, invitation), outcome, hall];
}
