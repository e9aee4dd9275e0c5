/** The ways into a battle and into a day's run, for the menu, links and endings alike. */

import { dealBattle } from "../../run/battles";
import type { Daily } from "../../run/daily";
import type { HallEntry, ListedRun } from "../../saves";
import { listHall, listRuns, randomWord } from "../../saves";
import type { App } from "./app";
import { usualName } from "./hero";

export function startBattle(app: App, seed = randomWord(8)): void {
  void app.start({ ...dealBattle(seed), name: usualName(app.saves) });
}

type Day = Pick<Daily, "daily" | "quest">;

export function savedRunOf({ saves }: App, { daily, quest }: Day): ListedRun | undefined {
  return listRuns(saves.records).find((run) => run.daily === daily && run.quest === quest);
}

/** The player's own finished tries, best first. */
export function triesAt({ saves }: App, { daily, quest }: Day): HallEntry[] {
  return listHall(saves.records).filter(
    ({ summary }) => summary.daily === daily && summary.quest === quest && !summary.guest,
  );
}

/** The mark outlasts a try that is deleted. */
function triedKey({ daily, quest }: Day): string {
  return `tried:${quest}:${daily}`;
}

export function hasTried(app: App, day: Day): boolean {
  return app.saves.records.store.get(triedKey(day)) !== null || triesAt(app, day).length > 0;
}

/** Goes on with one that is begun. Only the first try at a daily battle counts. */
export function playDaily(app: App, run: Daily): void {
  const begun = savedRunOf(app, run);
  if (begun) {
    void app.resume(begun.id);
    return;
  }
  const isPractice = run.quest === "battle" && hasTried(app, run);
  if (run.quest === "battle") app.saves.records.store.set(triedKey(run), "yes");
  void app.start({ ...run, isPractice, name: usualName(app.saves) });
}
