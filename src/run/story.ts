/** What is remembered of a run beside its state: the log, the health chart and the final recap. */

import type { Command, Content, GameEvent, GameState, Layout, View } from "../engine";
import { openingEvents, RULES_VERSION } from "../engine";
import { appendLine, describeEvents, describeScore, killerName, type LogLine } from "../log";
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

/** What sets a run apart from an ordinary one. */
export type Occasion = Pick<Save, "daily" | "practice">;

/** The save of a game that has just been created. */
export function openingSave(
  state: GameState,
  content: Content,
  layout: Layout,
  occasion: Occasion,
): Save {
  const save: Save = {
    ...occasion,
    rules: RULES_VERSION,
    beganUnder: RULES_VERSION,
    usedApi: layout.source === "api",
    commands: 0,
    sittings: [],
    log: [],
    health: { stride: 1, lows: [state.hero.health] },
    state,
  };
  addToLog(save.log, describeEvents(openingEvents(state, content)));
  return save;
}

/** Notes a command that the game has just accepted, and gives its lines of the log. */
export function noteStep(save: Save, command: Command, events: readonly GameEvent[]): LogLine[] {
  const lines = describeEvents(events);
  save.commands++;
  if (command.type === "enter") save.usedApi ||= command.layout.source === "api";
  addToLog(save.log, lines);
  chartHealth(save.health, save.state.turn, save.state.hero.health);
  return lines;
}

export function championOf(view: View, save: Save): Champion {
  const { hero, setup } = view;
  const { factions, history, ending } = view.war;
  const partings = history.filter(({ kind }) => kind === "left" || kind === "betrayed");
  return {
    ...setup,
    beganUnder: save.beganUnder,
    daily: save.daily,
    practice: save.practice,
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
