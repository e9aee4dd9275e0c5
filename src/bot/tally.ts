/** Adds many runs up. */

import type { Command, GameEvent, Killer, View } from "../engine";
import { LAST_DEPTH } from "../engine";
import { add, type Counts } from "./counts";
import { emptyPace, type Pace, watchPace } from "./pace";
import { playRun, type RunOptions } from "./runner";
import { countPotions } from "./supplies";
import { emptyWarTally, noteWar, type WarTally, watchUnderdogs } from "./war-tally";

export const MET = [
  "monsters",
  "items",
  "spells",
  "traps",
  "props",
  "factions",
  "fronts",
  "finales",
  "captains",
  "contracts",
] as const;

export interface Tally {
  runs: number;
  wins: number;
  deaths: number;
  /** Battles that the hero lived through and did not win. */
  losses: number;
  stalls: number;
  errors: number;
  turns: number;
  /** Of the runs that were won, in all. */
  winningPace: Pace;
  /** How many of their turns were walked by explore or travel. */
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
  byPath: Record<string, { runs: number; wins: number }>;
  /** Of the runs that reached the forge, by its last battle. */
  byFinale: Record<string, { runs: number; wins: number }>;
  war: WarTally;
  met: Record<(typeof MET)[number], Set<string>>;
  /** How often each item and spell was used, each talent learned and each faction joined. */
  used: Counts;
  /** How often each talent, spell and trophy was on offer, and how often it was taken. */
  offered: Counts;
  taken: Counts;
  castsByClass: Record<string, Counts>;
  /** The runs that stalled or threw, with what is needed to play them again. */
  failures: string[];
}

export function emptyTally(): Tally {
  return {
    runs: 0,
    wins: 0,
    deaths: 0,
    losses: 0,
    stalls: 0,
    errors: 0,
    turns: 0,
    winningPace: emptyPace(),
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
    byPath: {},
    byFinale: {},
    war: emptyWarTally(),
    met: {
      monsters: new Set(),
      items: new Set(),
      spells: new Set(),
      traps: new Set(),
      props: new Set(),
      factions: new Set(),
      fronts: new Set(),
      finales: new Set(),
      captains: new Set(),
      contracts: new Set(),
    },
    used: {},
    offered: {},
    taken: {},
    castsByClass: {},
    failures: [],
  };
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
  for (const { kind } of [...view.items, ...view.hero.pack]) met.items.add(kind.id);
  for (const gear of Object.values(view.hero.worn)) if (gear) met.items.add(gear.id);
  for (const { id } of view.hero.trinkets) met.items.add(id);
  for (const { kind } of view.traps) met.traps.add(kind.id);
  for (const { kind } of view.props) met.props.add(kind.id);
  if (view.war.front)
    met[view.war.front.kind.heldBy ? "finales" : "fronts"].add(view.war.front.kind.id);
}

function noteEvent(tally: Tally, event: GameEvent, view: View): void {
  noteWar(tally.war, event, view);
  switch (event.type) {
    case "joined":
      add(tally.used, event.faction.id);
      break;
    case "trapSprung":
      tally.met.traps.add(event.trap.id);
      break;
    case "damaged":
      if (event.who.side === "hero" && !view.climbing)
        add(tally.damageByDepth, view.depth, event.amount);
      break;
    case "bossRoused":
      if (view.depth === LAST_DEPTH && !view.war.front) tally.met.finales.add(event.who.kind);
      break;
    case "frontAnnounced":
      for (const { id } of event.captains) tally.met.captains.add(id);
      break;
    case "contractAccepted":
      tally.met.contracts.add(event.contract.id);
      break;
    case "betrayalOffered":
      add(tally.offered, event.trophy.id);
      break;
    case "betrayed":
      add(tally.taken, event.trophy.id);
      break;
  }
}

/** `before` is the view in which the choice was made. */
function noteChoice(tally: Tally, command: Command, before: View): void {
  const { talentOffers, spellOffers, pick } = before.hero;
  const note = (offers: readonly { id: string }[], taken: string): void => {
    for (const { id } of offers) add(tally.offered, id);
    add(tally.taken, taken);
  };
  if (command.type === "learn") note(talentOffers, command.talent);
  if (command.type === "study") note(spellOffers, command.spell);
  if (command.type === "choose" && command.item && pick?.from === "boss") {
    note(
      pick.options.map(({ kind }) => kind),
      command.item,
    );
  }
}

function noteStep(tally: Tally, command: Command, events: readonly GameEvent[], view: View): void {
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
  if (command.type === "choose" && command.item) add(tally.used, command.item);
  if (command.type === "learn") add(tally.used, command.talent);
  if (command.type === "enter") add(tally.reached, view.depth);
  if (view.phase === "needsLayout") add(tally.levelsByDepth, view.depth, view.hero.level);
  for (const event of events) noteEvent(tally, event, view);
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
  const { seed, heroClass, quest, policy, path = "loyal", layouts = "local" } = options;
  const player = policy === "careful" ? path : policy;
  let before: View | null = null;
  const fail = (what: string): number =>
    tally.failures.push(
      `${player} ${heroClass} ${quest}, ${layouts} layouts, seed "${seed}": ${what}`,
    );
  const pace = emptyPace();
  const notePace = watchPace(pace);
  const noteUnderdogs = watchUnderdogs(tally.war);
  tally.runs += 1;
  if (quest !== "battle") add(tally.reached, 1);
  try {
    const { outcome, view, walked } = playRun({
      ...options,
      onStep: (command, events, after, state) => {
        if (before) noteChoice(tally, command, before);
        noteSights(tally, after);
        notePace(events, after);
        noteUnderdogs(after);
        before = after;
        noteStep(tally, command, events, after);
        options.onStep?.(command, events, after, state);
      },
    });
    tally.turns += view.turn;
    score(tally.byClass, heroClass, view.won);
    if (view.depth === LAST_DEPTH)
      score(tally.byFinale, view.war.front?.kind.id ?? "king_anvil", view.won);
    if (policy === "careful") score(tally.byPath, path, view.won);
    if (outcome === "won") {
      tally.wins += 1;
      addTally(tally.winningPace, pace);
      tally.winningWalked += walked;
      tally.winningPotions += countPotions(view);
      tally.winningGold += view.hero.gold;
    } else if (outcome === "died") {
      tally.deaths += 1;
      tally.deathsOnTheClimb += Number(view.climbing);
      add(tally.deathsByDepth, view.deepest);
      add(tally.deathsByCause, causeOfDeath(view.killedBy));
    } else if (outcome === "lost") {
      tally.losses += 1;
    } else if (outcome === "stalled") {
      tally.stalls += 1;
      fail(`stalled on level ${view.depth}`);
    }
  } catch (error) {
    tally.errors += 1;
    fail(error instanceof Error ? (error.stack ?? error.message) : String(error));
  }
}
