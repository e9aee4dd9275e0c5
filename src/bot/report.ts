import type { Content, Table } from "../engine";
import type { Counts } from "./counts";
import { MET, type Tally } from "./tally";

const percent = (part: number, whole: number): string =>
  `${whole === 0 ? 0 : Math.round((100 * part) / whole)}%`;
const mean = (sum = 0, count = 0, digits = 0): string =>
  count === 0 ? "-" : (sum / count).toFixed(digits);

function winRates(records: Tally["byClass"]): string {
  return Object.entries(records)
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([key, { runs, wins }]) => `${key} ${percent(wins, runs)} of ${runs}`)
    .join(", ");
}

function depthTable(tally: Tally): string[] {
  const rows = Object.entries(tally.reached).map(([depth, reached]) => {
    const climbers = depth === "10" ? tally.deathsOnTheClimb : 0;
    const deaths = (tally.deathsByDepth[depth] ?? 0) - climbers;
    const level = mean(tally.levelsByDepth[depth], tally.reached[Number(depth) + 1], 1);
    return [
      depth,
      reached,
      deaths,
      percent(deaths, reached),
      mean(tally.damageByDepth[depth], reached),
      level,
    ];
  });
  return [["depth", "reached", "died", "risk", "damage", "level"], ...rows].map((cells) =>
    cells.map((cell) => String(cell).padStart(8)).join(""),
  );
}

function causes({ deathsByCause, deaths }: Tally): string {
  return Object.entries(deathsByCause)
    .sort(([, a], [, b]) => b - a)
    .slice(0, 10)
    .map(([cause, count]) => `${cause} ${percent(count, deaths)}`)
    .join(", ");
}

/** "3 of 4" for each id, in the order of the table. */
function outOf(table: Table<unknown>, parts: Counts, wholes: Counts): string {
  const listed = [...table.keys()].filter((id) => id in wholes);
  return listed.map((id) => `${id} ${parts[id] ?? 0} of ${wholes[id]}`).join(", ") || "-";
}

function paceLines({ wins, winningPace: pace, winningWalked }: Tally): string[] {
  const share = (turns: number): string => percent(turns, pace.turns);
  return [
    `A win takes ${mean(pace.turns, wins)} turns: ${share(pace.turnsInBattle)} in a battle, ${share(pace.turnsWithFoeInView)} with a foe in view, ${share(winningWalked)} walked by explore or travel.`,
    `In a win ${mean(pace.followersLost, wins, 1)} companions and ${mean(pace.captainsKilled, wins, 1)} captains die.`,
  ];
}

function warLines({ war, wins }: Tally, content: Content): string[] {
  const endings = Object.entries(war.endings)
    .sort(([, a], [, b]) => b - a)
    .map(([id, count]) => `${id} ${percent(count, wins)}`);
  return [
    `Left alone, the favourite took ${percent(war.favouritesWon, war.frontsLeftAlone)} of ${war.frontsLeftAlone} fronts.`,
    `Backed by the hero, the underdog took ${percent(war.underdogsCarried, war.underdogsBacked)} of ${war.underdogsBacked}.`,
    `${war.betrayals} betrayals, ${war.feuds} feuds, ${war.chestsRobbed} chests robbed.`,
    `Victors: ${Object.entries(war.victors)
      .map(([id, count]) => `${id} ${percent(count, wins)}`)
      .join(", ")}`,
    `Contracts kept: ${outOf(content.contracts, war.contractsKept, war.contractsAccepted)}`,
    `Endings: ${endings.join(", ") || "-"}`,
  ];
}

function missing(table: Table<unknown>, has: (id: string) => boolean): string[] {
  return [...table.keys()].filter((id) => !has(id));
}

/** Gold, the relic and what a class starts in are never chosen, so they are not counted as unused. */
function neverUsed(tally: Tally, content: Content): string[] {
  const given = [...content.classes.values()].flatMap(({ items }) => items);
  const exempt = new Set([content.roles.gold, content.roles.relic, content.roles.coffer, ...given]);
  const isUsed = (id: string): boolean => id in tally.used || exempt.has(id);
  return [content.items, content.spells, content.talents].flatMap((table) =>
    missing(table, isUsed),
  );
}

export function readableReport(tally: Tally, content: Content): string {
  const { runs, wins, deaths, losses, stalls, errors } = tally;
  const isMet = (id: string): boolean => MET.some((key) => tally.met[key].has(id));
  const neverMet = MET.flatMap((key) => (key === "finales" ? [] : missing(content[key], isMet)));
  return [
    `${runs} bot runs: ${wins} won (${percent(wins, runs)}), ${deaths} died, ${losses > 0 ? `${losses} lost, ` : ""}${stalls} stalled, ${errors} threw.`,
    ...paceLines(tally),
    `A winner still holds ${mean(tally.winningPotions, wins, 1)} potions and ${mean(tally.winningGold, wins)} gold.`,
    `Wins by class: ${winRates(tally.byClass)}`,
    `Wins by path: ${winRates(tally.byPath) || "-"}`,
    `Wins by last battle: ${winRates(tally.byFinale) || "-"}`,
    "",
    ...depthTable(tally),
    "",
    `Died on the climb: ${tally.deathsOnTheClimb}`,
    `Killed by: ${causes(tally) || "-"}`,
    "",
    ...warLines(tally, content),
    "",
    `Talents taken: ${outOf(content.talents, tally.taken, tally.offered)}`,
    `Spells taken: ${outOf(content.spells, tally.taken, tally.offered)}`,
    `Trophies taken: ${outOf(content.trophies, tally.taken, tally.offered)}`,
    `Never met: ${neverMet.join(", ") || "nothing"}`,
    `Never used: ${neverUsed(tally, content).join(", ") || "nothing"}`,
    ...tally.failures,
  ].join("\n");
}

/** `atVictory` and `perWin` hold means, which are 0 when no run was won. */
export function jsonReport(tally: Tally): string {
  const winners = Math.max(1, tally.wins);
  const atVictory = {
    potions: tally.winningPotions / winners,
    gold: tally.winningGold / winners,
    turns: tally.winningPace.turns / winners,
  };
  const perWin = Object.fromEntries(
    Object.entries(tally.winningPace).map(([key, sum]) => [key, sum / winners]),
  );
  return JSON.stringify({ ...tally, atVictory, perWin }, (_key, value: unknown) =>
    value instanceof Set ? [...value].sort() : value,
  );
}
