/** What is remembered of a run beside its state: the log, the health chart and the final recap. */

import type { View } from "../engine";
import { appendLine, describeScore, killerName, type LogLine } from "../log";
import { chronicle, wholeEnding } from "../log/war";
import type { Champion, HealthChart, Save } from "../saves";
import { isOver } from "./phases";

const LONGEST_LOG = 3000;
/** Dropped in one go, so that most of the log's saved pages stay as they were packed. */
const LINES_DROPPED = 500;
const LAST_MOMENTS = 10;
const LONGEST_CHART = 160;

export function addToLog(log: LogLine[], lines: readonly LogLine[]): void {
  // Copied, because a save tells the log's pages apart by their first lines.
  for (const line of lines) appendLine(log, { ...line });
  if (log.length > LONGEST_LOG) log.splice(0, LINES_DROPPED);
}

/** Halves the chart's detail whenever it is full, so that it fits a run of any length. */
export function chartHealth(chart: HealthChart, turn: number, health: number): void {
  while (turn >= chart.stride * LONGEST_CHART) {
    const { lows } = chart;
    chart.lows = lows.flatMap((low, i) => (i % 2 === 0 ? [Math.min(low, lows[i + 1] ?? low)] : []));
    chart.stride *= 2;
  }
  const index = Math.floor(turn / chart.stride);
  while (chart.lows.length <= index) chart.lows.push(health);
  chart.lows[index] = Math.min(chart.lows[index] ?? health, health);
}

export function championOf(view: View, save: Save): Champion {
  const { hero, setup } = view;
  const { factions, history, ending } = view.war;
  const partings = history.filter(({ kind }) => kind === "left" || kind === "betrayed");
  return {
    ...setup,
    beganUnder: save.beganUnder,
    daily: save.daily,
    repeatable: !save.usedApi,
    guest: false,
    commands: save.commands,
    sittings: save.sittings,
    won: view.won,
    ended: isOver(view.phase),
    killedBy: view.killedBy && killerName(view.killedBy),
    date: Date.now(),
    depth: view.depth,
    deepest: view.deepest,
    turns: view.turn,
    level: hero.level,
    kills: view.kills,
    score: { total: view.score.total, parts: describeScore(view.score) },
    allegiances: factions.filter(({ sworn }) => sworn).map(({ kind }) => kind.name),
    forsaken: [...new Set(partings.flatMap(({ faction }) => faction?.name ?? []))],
    gear: [...Object.values(hero.worn), ...hero.trinkets].flatMap((gear) =>
      gear ? [gear.name] : [],
    ),
    talents: hero.talents.map(({ name }) => name),
    spells: [...hero.spells, ...hero.factionSpells].map(({ kind }) => kind.name),
    ending: ending && {
      id: ending.id,
      name: ending.name,
      text: wholeEnding(view.war) ?? "",
    },
    chronicle: chronicle(view),
    lastMoments: save.log.slice(-LAST_MOMENTS),
    health: save.health,
  };
}
