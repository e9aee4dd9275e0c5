import { type Daily, dailyAt, untilNextDaily } from "../../../run/daily";
import { type ListedRun, listHall, listRuns } from "../../../saves";
import { button, type Child, el, fill } from "../../kit";
import type { App } from "../app";
import { championList } from "../hall/hall";
import { classIds, className, heroClasses, QUEST_NAMES, usualName } from "../hero";
import type { ScreenContext } from "../screen";

function today(): Daily {
  return dailyAt(Date.now(), classIds());
}

function savedRunOf(app: App, { daily }: Daily): ListedRun | undefined {
  return listRuns(app.saves.records).find((run) => run.daily === daily);
}

/** Asks for the day afresh, as a device that has slept may be showing yesterday's. */
function play(app: App): void {
  const run = today();
  const begun = savedRunOf(app, run);
  if (begun) app.resume(begun.id);
  else void app.start({ ...run, name: usualName(app.saves) });
}

function card(app: App, run: Daily): Child {
  const kind = heroClasses().find(({ id }) => id === run.heroClass);
  const finished = listHall(app.saves.records).filter(
    ({ summary }) => summary.daily === run.daily && !summary.guest,
  );
  const begin = finished.length > 0 ? "Try again" : "Start today's run";
  const label = savedRunOf(app, run) ? "Continue today's run" : begin;
  return [
    el(
      "div",
      { class: "daily card" },
      el("p", { class: "muted" }, `${run.daily} · ${QUEST_NAMES[run.quest]}`),
      el("i", { "aria-hidden": "true", style: `color:${kind?.colour}` }, "@"),
      el("h3", {}, className(run.heroClass)),
      el("p", {}, kind?.text),
      button(label, () => play(app), { class: "primary", autofocus: true }),
      el("p", { class: "muted" }, "Everyone gets this class and this dungeon until midnight, UTC."),
    ),
    finished.length > 0 && [el("h3", {}, "Your runs today"), championList(app, finished)],
  ];
}

export function dailyPanel({ signal }: ScreenContext, app: App): Child {
  const panel = el("div", { class: "stack" });
  let shown: string | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function showToday(): void {
    const run = today();
    if (run.daily !== shown) {
      const hadFocus = panel.contains(document.activeElement);
      fill(panel, card(app, run));
      if (hadFocus) panel.querySelector("button")?.focus();
    }
    shown = run.daily;
    clearTimeout(timer);
    timer = setTimeout(showToday, untilNextDaily(Date.now()));
  }

  showToday();
  document.addEventListener("visibilitychange", showToday, { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
  return panel;
}
