/** The pictures of a finished run, shared by its ending and its recap. */
import type { Champion } from "../../../saves";
import { el } from "../../kit";
import { figure } from "../hero";

const FULL_HEALTH = 1000;
const PERIL = 0.3;

export function scoreTable({ score }: Champion): HTMLElement {
  const row = (label: string, points: number): HTMLElement =>
    el("tr", {}, el("th", { scope: "row" }, label), el("td", {}, figure(points)));
  const parts = score.parts.map(({ label, points }) => row(label, points));
  const total = el("tfoot", {}, row("Score", score.total));
  return el("table", { class: "ledger" }, el("tbody", {}, parts), total);
}

export function healthChart({ health: { lows }, turns }: Champion): HTMLElement {
  const bars = lows.map((low) => {
    const share = Math.min(low / FULL_HEALTH, 1);
    return el("i", { class: share < PERIL && "low", style: `height:${share * 100}%` });
  });
  const lowest = Math.min(FULL_HEALTH, ...lows.filter((low) => low > 0));
  const label = `Health over the run. The lowest that the hero lived through was ${lowest}.`;
  return el(
    "figure",
    { class: "chart" },
    el("div", { role: "img", "aria-label": label }, bars),
    el("figcaption", {}, el("span", {}, "Health"), el("span", {}, `turn ${figure(turns)}`)),
  );
}
