/** Adds many runs up. */
import type { Command, GameEvent, Killer, View } from "../engine";
import { playRun, type RunOptions } from "./runner";
import { countPotions } from "./supplies";

export const MET = ["monsters", "items", "spells", "traps", "props", "factions"] as const;

type Counts = Record<string, number>;

export interface Tally {
  runs: number;
  wins: number;
  deaths: number;
  stalls: number;
  errors: number;
  turns: number;
  /** Of the runs that were won: their turns, and how many were walked by explore or travel. */
  winningTurns: number;
  winningWalked: number;
  /** What the winners still held, in all. */
  winningPotions: number;
  winningGold: number;
  deathsByDepth: Counts;
  deathsOnTheClimb: number;
  deathsByCause: Counts;
  /** On the way down: runs that reached each depth, the damage taken there and the levels on leaving. */
  reached: Counts;
  damageByDepth: Counts;
  levelsByDepth: Counts;
  byClass: Record<string, { runs: number; wins: number }>;
  met: Record<(typeof MET)[number], Set<string>>;
  /** How often each item, spell and talent was chosen, and each faction joined. */
  used: Counts;
  castsByClass: Record<string, Counts>;
  /** The runs that stalled or threw, with what is needed to play them again. */
  failures: string[];
}

export function emptyTally(): Tally {
  return {
    runs: 0,
    wins: 0,
    deaths: 0,
    stalls: 0,
    errors: 0,
    turns: 0,
    winningTurns: 0,
    winningWalked: 0,
    winningPotions: 0,
    winningGold: 0,
    deathsByDepth: {},
    deathsOnTheClimb: 0,
    deathsByCause: {},
    reached: {},
    damageByDepth: {},
    levelsByDepth: {},
    byClass: {},
    met: {
      monsters: new Set(),
      items: new Set(),
      spells: new Set(),
      traps: new Set(),
      props: new Set(),
      factions: new Set(),
    },
    used: {},
    castsByClass: {},
    failures: [],
  };
}

function add(counts: Counts, key: string | number, amount = 1): void {
  counts[key] = (counts[key] ?? 0) + amount;
}

/** Adds field by field, at any depth, so that a new field cannot be left out of the total. */
export function addTally<T extends object>(total: T, part: T): void {
  for (const [key, value] of Object.entries(part)) {
    const held: unknown = Reflect.get(total, key);
    if (typeof held === "number") Reflect.set(total, key, held + value);
    else if (held instanceof Set) Reflect.set(total, key, new Set([...held, ...value]));
    else if (Array.isArray(held)) held.push(...value);
    else if (held instanceof Object) addTally(held, value);
    else Reflect.set(total, key, structuredClone(value));
  }
}

function noteSights({ met }: Tally, view: View): void {
  for (const { kind, faction } of view.creatures) {
    met.monsters.add(kind.id);
    if (faction) met.factions.add(faction.id);
  }
  for (const { kind } of view.items) met.items.add(kind.id);
  for (const { kind } of view.hero.pack) met.items.add(kind.id);
  for (const gear of Object.values(view.hero.worn)) if (gear) met.items.add(gear.id);
  for (const { kind } of view.traps) met.traps.add(kind.id);
  for (const { kind } of view.props) met.props.add(kind.id);
}

function noteStep(tally: Tally, command: Command, events: readonly GameEvent[], view: View): void {
  noteSights(tally, view);
  if (command.type === "cast") {
    tally.met.spells.add(command.spell);
    add(tally.used, command.spell);
    const { heroClass } = view.setup;
    tally.castsByClass[heroClass] ??= {};
    add(tally.castsByClass[heroClass], command.spell);
  }
  if (command.type === "use" || command.type === "throw" || command.type === "equip") {
    add(tally.used, command.item);
  }
  if (command.type === "learn") add(tally.used, command.talent);
  if (command.type === "enter") add(tally.reached, view.depth);
  if (view.phase === "needsLayout") add(tally.levelsByDepth, view.depth, view.hero.level);
  for (const event of events) {
    if (event.type === "joined") add(tally.used, event.faction.id);
    if (event.type === "trapSprung") tally.met.traps.add(event.trap.id);
    if (event.type === "damaged" && event.who.side === "hero" && !view.climbing) {
      add(tally.damageByDepth, view.depth, event.amount);
    }
  }
}

function score(records: Tally["byClass"], key: string, won: boolean): void {
  const { runs = 0, wins = 0 } = records[key] ?? {};
  records[key] = { runs: runs + 1, wins: wins + Number(won) };
}

/** An elite counts as its kind, and so do its fire and its poison. */
function causeOfDeath(killer: Killer | null): string {
  return killer?.monster ?? killer?.name ?? killer?.hazard ?? "";
}

export function tallyRun(tally: Tally, options: RunOptions): void {
  const { seed, heroClass, quest, policy, layouts = "local" } = options;
  const fail = (what: string): number =>
    tally.failures.push(
      `${policy} ${heroClass} ${quest}, ${layouts} layouts, seed "${seed}": ${what}`,
    );
  tally.runs += 1;
  add(tally.reached, 1);
  try {
    const { outcome, view, walked } = playRun({
      ...options,
      onStep: (command, events, after, state) => {
        noteStep(tally, command, events, after);
        options.onStep?.(command, events, after, state);
      },
    });
    tally.turns += view.turn;
    score(tally.byClass, heroClass, view.won);
    if (outcome === "won") {
      tally.wins += 1;
      tally.winningTurns += view.turn;
      tally.winningWalked += walked;
      tally.winningPotions += countPotions(view);
      tally.winningGold += view.hero.gold;
    } else if (outcome === "died") {
      tally.deaths += 1;
      tally.deathsOnTheClimb += Number(view.climbing);
      add(tally.deathsByDepth, view.deepest);
      add(tally.deathsByCause, causeOfDeath(view.killedBy));
    } else if (outcome === "stalled") {
      tally.stalls += 1;
      fail(`stalled on level ${view.depth}`);
    }
  } catch (error) {
    tally.errors += 1;
    fail(error instanceof Error ? (error.stack ?? error.message) : String(error));
  }
}
