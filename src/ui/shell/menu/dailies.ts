/** The screens of the daily run and of battles. */

import { BATTLE_SCORING } from "../../../log";
import { dailyBattle } from "../../../run/battles";
import { type Daily, dailyRun, dayOf, untilNextDaily } from "../../../run/daily";
import type { Child } from "../../kit";
import { button, el, fill } from "../../kit";
import type { App } from "../app";
import { championList } from "../hall/hall";
import { className, heroClasses, QUEST_NAMES } from "../hero";
import type { ScreenContext } from "../screen";
import { hasTried, playDaily, savedRunOf, startBattle, triesAt } from "../starting";

/** Draws what depends on the day, and again when the day changes. */
function forToday(signal: AbortSignal, draw: (day: string) => Child): HTMLElement {
  const panel = el("div", { class: "stack" });
  let shown: string | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function showToday(): void {
    const day = dayOf(Date.now());
    if (day !== shown) {
      const hadFocus = panel.contains(document.activeElement);
      fill(panel, draw(day));
      if (hadFocus) panel.querySelector("button")?.focus();
    }
    shown = day;
    clearTimeout(timer);
    timer = setTimeout(showToday, untilNextDaily(Date.now()));
  }

  showToday();
  document.addEventListener("visibilitychange", showToday, { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
  return panel;
}

interface DailyKind {
  readonly on: (day: string) => Daily;
  readonly noun: string;
  readonly again: string;
  readonly promise: string;
}

const RUN: DailyKind = {
  on: dailyRun,
  noun: "run",
  again: "Try again",
  promise: "Everyone gets this class and this dungeon until midnight, UTC.",
};

const BATTLE: DailyKind = {
  on: dailyBattle,
  noun: "battle",
  again: "Practise today's battle",
  promise:
    "Everyone gets this battle until midnight, UTC. Your first try counts, and later ones are practice.",
};

function dailyCard(app: App, { on, noun, again, promise }: DailyKind, day: string): Child {
  const run = on(day);
  const kind = heroClasses().find(({ id }) => id === run.heroClass);
  const finished = triesAt(app, run);
  const begin = hasTried(app, run) ? again : `Start today's ${noun}`;
  const label = savedRunOf(app, run) ? `Continue today's ${noun}` : begin;
  // It asks for the day afresh, as a device that has slept may be showing yesterday's.
  const play = (): void => playDaily(app, on(dayOf(Date.now())));
  return [
    el(
      "div",
      { class: "daily card" },
      el("p", { class: "muted" }, `${run.daily} · ${QUEST_NAMES[run.quest]}`),
      el("i", { "aria-hidden": "true", style: `color:${kind?.colour}` }, "@"),
      el("h3", {}, className(run.heroClass)),
      el("p", {}, kind?.text),
      button(label, play, { class: "primary", autofocus: true }),
      el("p", { class: "muted" }, promise),
    ),
    finished.length > 0 && [el("h3", {}, `Your ${noun}s today`), championList(app, finished)],
  ];
}

export function dailyPanel({ signal }: ScreenContext, app: App): Child {
  return forToday(signal, (day) => dailyCard(app, RUN, day));
}

export function battlePanel({ signal }: ScreenContext, app: App): Child {
  const about = "Two armies, a ready-made hero and five minutes. Take a side, and win it for them.";
  return [
    el(
      "div",
      { class: "daily card" },
      el("p", {}, about),
      button("Start a battle", () => startBattle(app), { class: "primary", autofocus: true }),
      el(
        "p",
        { class: "muted" },
        `${BATTLE_SCORING} The score to beat is the par: the best that a bot reached.`,
      ),
    ),
    forToday(signal, (day) => dailyCard(app, BATTLE, day)),
  ];
}
