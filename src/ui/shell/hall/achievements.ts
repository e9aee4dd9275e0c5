/** What the player has done over all their runs, and so what is left to do. */

import { contentFor } from "../../../content";
import { type HallEntry, ownEntries } from "../../../saves";
import { el } from "../../kit";
import { difficultyName, hardestOf } from "../difficulty";
import { className, figure, heroClasses } from "../hero";

export function totalsCard(entries: readonly HallEntry[]): HTMLElement {
  const own = ownEntries(entries).map(({ summary }) => summary);
  const rows = heroClasses().map(({ id }) => {
    const runs = own.filter((run) => run.heroClass === id);
    const totals = [
      runs.length,
      runs.filter(({ won }) => won).length,
      Math.max(0, ...runs.map(({ deepest }) => deepest)),
      Math.max(0, ...runs.map(({ points }) => points)),
    ];
    const cells = totals.map((total) => el("td", {}, runs.length > 0 ? figure(total) : "-"));
    const hardest = hardestOf(runs.flatMap(({ won, difficulty }) => (won ? difficulty : [])));
    const feat = hardest && el("small", { class: "good" }, ` won on ${difficultyName(hardest)}`);
    return el("tr", {}, el("th", { scope: "row" }, className(id), feat), cells);
  });
  const heads = ["Class", "Runs", "Wins", "Depth", "Best"].map((head) => el("th", {}, head));
  const table = el(
    "table",
    { class: "ledger" },
    el("thead", {}, el("tr", {}, heads)),
    el("tbody", {}, rows),
  );
  return el("section", { class: "stack card" }, el("h3", {}, "Totals by class"), table);
}

/** One that has not been seen keeps its name secret. */
export function endingsCard(
  endings: readonly string[],
  entries: readonly HallEntry[],
): HTMLElement {
  const all = [...contentFor([]).endings.values()];
  const seen = all.filter(({ id }) => endings.includes(id));
  const items = all.map((ending) =>
    seen.includes(ending) ? el("li", {}, ending.name) : el("li", { class: "muted" }, "Not seen"),
  );
  const wins = entries
    .map(({ summary }) => summary)
    .filter(({ won, quest, isPractice }) => won && quest !== "battle" && !isPractice);
  const notes = [
    wins.some(({ guest }) => guest) && "A guest's ending does not count.",
    wins.some(({ guest, ending }) => !guest && ending === null) &&
      "A win from before there was a war has no ending.",
  ].filter(Boolean);
  return el(
    "section",
    { class: "stack card" },
    el("h3", {}, `Endings seen: ${seen.length} of ${all.length}`),
    el("ul", { class: "endings plain" }, items),
    notes.length > 0 && el("p", { class: "small-print" }, notes.join(" ")),
  );
}
