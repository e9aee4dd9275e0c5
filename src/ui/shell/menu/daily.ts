import { dailyAt } from "../../../run/daily";
import { listChampions, savedRuns } from "../../../saves";
import { button, type Child, el } from "../../kit";
import type { App } from "../app";
import { championList } from "../hall/champion-list";
import { className, heroClasses, QUEST_NAMES, usualName } from "../hero";
import type { ScreenContext } from "../screen";

export function dailyPanel({ profile }: ScreenContext, app: App): Child {
  const classes = heroClasses();
  const ids = classes.map(({ id }) => id);
  const { day, ...link } = dailyAt(Date.now(), ids);
  const kind = classes.find(({ id }) => id === link.heroClass);
  const { records } = app.saves;
  const begun = [...savedRuns(records)].find(({ body }) => body.daily === day);
  const finished = listChampions(records).filter(({ champion }) => champion.daily === day);

  const lead = { class: "primary", autofocus: true };
  const start = (): void => void app.start({ ...link, name: usualName(profile) }, day);
  const go = begun
    ? button("Continue today's run", () => app.resume(begun.envelope.id), lead)
    : button(finished.length > 0 ? "Try again" : "Start today's run", start, lead);
  return [
    el(
      "div",
      { class: "daily card" },
      el("p", { class: "muted" }, `${day} · ${QUEST_NAMES[link.quest]}`),
      el("i", { "aria-hidden": "true", style: `color:${kind?.colour}` }, "@"),
      el("h3", {}, className(link.heroClass)),
      el("p", {}, kind?.text),
      go,
      el("p", { class: "muted" }, "Everyone gets this class and this dungeon until midnight, UTC."),
    ),
    finished.length > 0 && [el("h3", {}, "Your runs today"), championList(app, finished)],
  ];
}
