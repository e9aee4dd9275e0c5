/**
 * Adds an exported file to what is stored. Of two copies of a run the further one wins, and both
 * are kept if they have diverged. Whatever would cost the player something waits for their word.
 */
import * as v from "valibot";
import type { AnyRecording, Champion, Progress, Save } from "./bodies";
import { decode } from "./decode";
import { type Envelope, fingerprint, type Kind, keyOf, PROFILE_ID, seal } from "./envelope";
import { readExport } from "./export";
import { attempt, Fault } from "./fault";
import { leadsTo, runIdOf } from "./lineage";
import type { Saves } from "./open";
import { type Codex, codexSchema } from "./profile";
import { type Records, storedSize } from "./records";
import { enterHall, findChampion, findRun, tombstoneOf } from "./runs";

export interface ImportOptions {
  /** The file was brought in to be watched, so even a run that could go on is someone else's. */
  readonly toWatch?: boolean;
  readonly restoreDeleted?: boolean;
  /** Lets a death in the file end a save that has been played on differently here. */
  readonly endDiverged?: boolean;
}

export interface Imported {
  runs: number;
  champions: number;
  replays: string[];
  profile: boolean;
  /** Of those runs: how many are guests, replace an earlier copy, or stand beside a diverged one. */
  guests: number;
  updated: number;
  diverged: number;
  /** Runs left out: no further than here, since ended here, or deleted here. */
  alreadyHere: number;
  ended: number;
  deleted: number;
  /** Deaths left out for want of `endDiverged`. */
  disputed: number;
  /** What was taken but found no room, and is held for this visit. */
  unstored: { readonly kind: Kind; readonly id: string }[];
  /** The player's own replays that would have to go to make that room, oldest first. */
  inTheWay: string[];
}

/** The records that a file holds under one id. */
type Bundle = Partial<Record<Kind, Envelope>>;

/** One version of a run, here or in the file. */
interface Copy {
  readonly id: string;
  readonly save: Save | null;
  readonly champion: Champion | null;
  readonly recording: AnyRecording | null;
  readonly progress: Progress;
  readonly ended: boolean;
}

function copyOf(parts: Omit<Copy, "progress" | "ended">): Copy | null {
  const ended = parts.champion?.ended ?? false;
  const progress = ended ? parts.champion : (parts.save ?? parts.champion);
  return progress && { ...parts, progress, ended };
}

function storedCopy(records: Records, id: string): Copy | null {
  const [run, replay] = [findRun(records, id), records.read("replay", id)];
  return copyOf({
    id,
    save: run === null || run instanceof Fault ? null : run.body,
    champion: findChampion(records, id),
    recording: replay === null || replay instanceof Fault ? null : replay.body,
  });
}

function copyIn(id: string, { run, champion, replay }: Bundle): Copy | null {
  return copyOf({
    id,
    save: run ? decode("run", run) : null,
    champion: champion ? decode("champion", champion) : null,
    recording: replay ? decode("replay", replay) : null,
  });
}

/** Format 1 noted no sittings, so only their recordings can show that two such copies diverged. */
function recordingsDisagree(one: Copy, other: Copy): boolean {
  const [ours, theirs] = [one.recording?.commands, other.recording?.commands];
  if (!Array.isArray(ours) || !Array.isArray(theirs)) return false;
  const shared = Math.min(ours.length, theirs.length, one.progress.commands);
  return JSON.stringify(ours.slice(0, shared)) !== JSON.stringify(theirs.slice(0, shared));
}

/** Whether `later` is `earlier`, or was played on from it. Nothing is played on from an ending. */
function continues(earlier: Copy, later: Copy): boolean {
  const isAsLong = earlier.progress.commands === later.progress.commands;
  if (earlier.ended && !(later.ended && isAsLong)) return false;
  return leadsTo(earlier.progress, later.progress) && !recordingsDisagree(earlier, later);
}

function union<T>(ours: readonly T[], theirs: readonly T[]): T[] {
  return [...new Set([...ours, ...theirs])];
}

/** Settings are taken from the file. What the player has met or brewed is only ever added to. */
function mergeProfile(saves: Saves, { settings, codex, brews }: Bundle): void {
  if (settings) {
    const theirs = decode("settings", settings);
    const hintsSeen = union(saves.settings.get().hintsSeen, theirs.hintsSeen);
    saves.settings.update({ ...theirs, hintsSeen });
  }
  if (codex) {
    const theirs = decode("codex", codex);
    const merged: Codex = { ...saves.codex.get() };
    for (const table of v.keyof(codexSchema).options) {
      merged[table] = union(merged[table], theirs[table]);
    }
    saves.codex.update(merged);
  }
  if (brews) {
    const ours = saves.brews.get().potions;
    const names = new Set(ours.map(({ name }) => name));
    const fresh = decode("brews", brews).potions.filter(({ name }) => !names.has(name));
    saves.brews.update({ potions: [...ours, ...fresh] });
  }
}

/** The work of importing one file. */
class Import {
  readonly result: Imported = {
    runs: 0,
    champions: 0,
    replays: [],
    profile: false,
    guests: 0,
    updated: 0,
    diverged: 0,
    alreadyHere: 0,
    ended: 0,
    deleted: 0,
    disputed: 0,
    unstored: [],
    inTheWay: [],
  };
  readonly #records: Records;
  readonly #options: ImportOptions;
  /** The ids of each run's copies that are here. */
  readonly #copyIds = new Map<string, string[]>();
  readonly #taken: Imported["unstored"] = [];
  readonly #replays: Envelope[] = [];
  /** Those that belong to the file's runs, and so are not offered up to make room for it. */
  readonly #touched = new Set<string>();

  constructor(records: Records, options: ImportOptions) {
    this.#records = records;
    this.#options = options;
    const folders = ["run", "backup", "champion"] as const;
    for (const id of new Set(folders.flatMap((folder) => records.ids(folder)))) this.#note(id);
  }

  addProfile(saves: Saves, bundle: Bundle): void {
    mergeProfile(saves, bundle);
    for (const kind of ["settings", "codex", "brews"] as const) {
      if (bundle[kind]) this.#taken.push({ kind, id: PROFILE_ID });
    }
    this.result.profile = this.#taken.length > 0;
  }

  addRun(theirs: Copy, bundle: Bundle): void {
    const ids = this.#copyIds.get(runIdOf(theirs.id)) ?? [];
    const copies = ids.flatMap((id) => storedCopy(this.#records, id) ?? []);
    const tombstone = tombstoneOf(this.#records, theirs.id);
    const ahead = copies.find((ours) => continues(theirs, ours));
    const behind = copies.find((ours) => !ours.ended && continues(ours, theirs));
    const living = copies.find(({ save }) => save !== null);
    const hasEndedHere = tombstone?.ended || copies.some(({ ended }) => ended);
    const guest = this.#isGuest(theirs, copies, tombstone?.guest);

    if (!theirs.ended && hasEndedHere && !behind?.save) this.result.ended++;
    else if (tombstone && !this.#options.restoreDeleted && !ahead?.save) this.result.deleted++;
    else if (ahead) this.#fillGaps(ahead, theirs, bundle, guest);
    else if (behind) this.#replace(behind, theirs, bundle, guest);
    else if (!theirs.ended || !living) this.#addBeside(copies, theirs, bundle, guest);
    else if (this.#options.endDiverged) this.#replace(living, theirs, bundle, guest);
    else this.result.disputed++;
  }

  /** Replays come last, so that they take no room from a run, and the newest come first. */
  finish(): void {
    const records = this.#records;
    for (const replay of this.#replays.sort((a, b) => b.savedAt - a.savedAt)) {
      const size = storedSize(replay);
      if (records.makeRoomForReplay(replay.id, size) >= size) records.put(replay);
      else records.hold(replay);
      this.#taken.push({ kind: "replay", id: replay.id });
      this.result.replays.push(replay.id);
    }

    const unstored = this.#taken.filter(({ kind, id }) => records.store.isHeld(keyOf(kind, id)));
    const sizes = unstored.map(({ kind, id }) => records.store.get(keyOf(kind, id))?.length ?? 0);
    const needed = sizes.reduce((sum, size) => sum + size, 0);
    this.result.unstored = unstored;
    let freed = 0;
    for (const id of records.idsByAge("replay")) {
      if (freed >= needed) break;
      if (this.#touched.has(id) || records.replaySize(id) === 0) continue;
      freed += records.replaySize(id);
      this.result.inTheWay.push(id);
    }
  }

  /** A file with a profile is the player's own backup, and a run that is known here stays whose it was. */
  #isGuest(theirs: Copy, copies: readonly Copy[], wasGuest: boolean | undefined): boolean {
    if (copies.length > 0) return copies.some(({ champion }) => champion?.guest);
    if (wasGuest !== undefined) return wasGuest;
    if (this.result.profile) return theirs.champion?.guest ?? false;
    return theirs.save === null || (this.#options.toWatch ?? false);
  }

  /** Ours is at least as far on, but may have lost its save, its hall entry or its recording. */
  #fillGaps(ours: Copy, theirs: Copy, bundle: Bundle, guest: boolean): void {
    const run = ours.save || ours.ended ? undefined : bundle.run;
    const champion = ours.champion ? null : theirs.champion;
    const replay = ours.recording ? undefined : bundle.replay;
    if (!run && !champion) this.result.alreadyHere++;
    this.#take(ours.id, { run, replay }, champion && { ...champion, guest });
  }

  #replace(ours: Copy, theirs: Copy, bundle: Bundle, guest: boolean): void {
    if (!continues(ours, theirs)) this.#records.store.remove(keyOf("replay", ours.id));
    const isSameEntry = ours.champion?.date === theirs.champion?.date && !theirs.ended;
    const champion = isSameEntry ? null : theirs.champion;
    this.#take(ours.id, bundle, champion && { ...champion, guest });
    this.result.updated++;
  }

  #addBeside(copies: readonly Copy[], theirs: Copy, bundle: Bundle, guest: boolean): void {
    const isTaken = copies.length > 0 || findRun(this.#records, theirs.id) instanceof Fault;
    const suffix = isTaken ? fingerprint(`${(bundle.run ?? bundle.champion)?.parts.join()}`) : null;
    const id = suffix === null ? theirs.id : runIdOf(theirs.id) + suffix;
    if (tombstoneOf(this.#records, id) && !this.#options.restoreDeleted) {
      this.result.deleted++;
      return;
    }
    // Copies that diverged after the win share its entry.
    const isEntered = copies.some(({ champion }) => champion?.date === theirs.champion?.date);
    const champion = isEntered && !theirs.ended ? null : theirs.champion;
    this.#take(id, bundle, champion && { ...champion, guest });
    this.#note(id);
    if (isTaken) this.result.diverged++;
  }

  #take(id: string, { run, replay }: Bundle, champion: Champion | null): void {
    this.#touched.add(id);
    if (run || champion) this.#records.store.remove(keyOf("deleted", id));
    if (run && !champion?.ended) {
      this.#records.put(seal({ ...run, id }));
      this.#taken.push({ kind: "run", id });
      this.result.runs++;
    }
    if (champion) {
      enterHall(this.#records, id, champion);
      this.#taken.push({ kind: "champion", id });
      this.result.champions++;
      if (champion.guest) this.result.guests++;
    }
    if (replay) this.#replays.push(seal({ ...replay, id }));
  }

  #note(id: string): void {
    this.#copyIds.set(runIdOf(id), [...(this.#copyIds.get(runIdOf(id)) ?? []), id]);
  }
}

/** A fault means that nothing has changed. No replay of the player's is dropped: see `inTheWay`. */
export function importFile(
  saves: Saves,
  text: string,
  options: ImportOptions = {},
): Imported | Fault {
  const envelopes = attempt(() => readExport(text));
  if (envelopes instanceof Fault) return envelopes;
  const bundles = new Map<string, Bundle>();
  for (const envelope of envelopes) {
    bundles.set(envelope.id, { ...bundles.get(envelope.id), [envelope.kind]: envelope });
  }
  const runs = [...bundles].filter(([, { run, champion }]) => run ?? champion);
  // To import the file of a single run is to ask for that run.
  const restoreDeleted = options.restoreDeleted || runs.length === 1;

  const work = new Import(saves.records, { ...options, restoreDeleted });
  saves.records.droppingOnly([], () => {
    work.addProfile(saves, bundles.get(PROFILE_ID) ?? {});
    for (const [id, bundle] of runs) {
      const theirs = copyIn(id, bundle);
      if (theirs) work.addRun(theirs, bundle);
    }
    work.finish();
  });
  return work.result;
}
