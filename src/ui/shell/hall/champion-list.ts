import type { HallEntry } from "../../../saves";
import { button, el } from "../../kit";
import type { App } from "../app";
import { dateLabel, figure, heroLabel, turnsLabel } from "../labels";
import { allegiancesOf, fateOf, questOf } from "./fate";
import { openRecap } from "./recap";

function row(app: App, entry: HallEntry, rank: number): HTMLElement {
  const { champion } = entry;
  const details = [
    questOf(champion),
    `depth ${champion.deepest}`,
    turnsLabel(champion.turns),
    allegiancesOf(champion),
    dateLabel(champion.date),
  ];
  const label = [
    el("span", { class: "rank" }, `${rank}. `),
    el("b", {}, heroLabel(champion)),
    el("span", { class: "points" }, ` ${figure(champion.score.total)} `),
    el("span", { class: champion.won ? "fate good" : "fate" }, fateOf(champion), " "),
    el("small", {}, details.join(" · "), " · seed ", el("bdi", {}, champion.seed)),
  ];
  const open = button(label, () => openRecap(app, entry), { class: "champion" });
  return el("li", {}, open);
}

export function championList(app: App, entries: readonly HallEntry[]): HTMLElement {
  const rows = entries.map((entry, index) => row(app, entry, index + 1));
  return el("ol", { class: "plain stack" }, rows);
}
