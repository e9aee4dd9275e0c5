/**
 * Adds an exported file to what is stored, in one of two ways. `addGuests` enters its runs in the
 * hall to be watched, and touches nothing of the player's. `restore` takes it as the player's own:
 * of two copies of a run the further one wins, and both are kept if they have diverged. Whatever
 * would cost the player something waits for their word.
 */

import * as v from "valibot";
import { isSameName } from "../potions";
import { type Copy, continues, copyInFile, storedCopy, storedCopyIds } from "./copies";
import { fingerprint, keyOf, seal } from "./envelope";
import { Fault } from "./fault";
import { runIdOf } from "./lineage";
import type { Saves } from "./open";
import { createPacer } from "./pacing";
import { type Codex, codexSchema, type Settings } from "./profile";
import type { ExportFile, FiledRun } from "./read-export";
import type { Records } from "./records";
import { enterHall, findRun, putChampion, tombstoneOf } from "./runs";

/** So many runs fit in `localStorage` on their way to the archive. */
const RUNS_BETWEEN_MOVES = 20;

/** What the player has agreed to. */
export interface Consent {
  readonly restoreDeleted?: boolean;
  /** Lets a death in the file end a save that has been played on differently here. */
  readonly endDiverged?: boolean;
}

export interface Imported {
  runs: number;
  champions: number;
  replays: string[];
  /** Whether the file's codex and brews were added to those here. */
  discoveries: boolean;
  /** Of those runs: how many are guests, replace an earlier copy, or stand beside a diverged one. */
  guests: number;
  updated: number;
  diverged: number;
  /** Guests here that the file shows to be the player's own. */
  adopted: number;
  /** Runs left out: no further than here, since ended here, or deleted here. */
  alreadyHere: number;
  ended: number;
  deleted: number;
  /** Deaths left out for want of `endDiverged`. */
  disputed: number;
  /** Left out by `addGuests`: runs with no place in a hall yet, and the player's own. */
  unfinished: number;
  own: number;
}

/** A run in the file, with the copies of it that are here. */
interface Meeting {
  readonly filed: FiledRun;
  readonly theirs: Copy;
  readonly copies: readonly Copy[];
}

/** The work of importing one file. */
class Import {
  readonly result: Imported = {
    runs: 0,
    champions: 0,
    replays: [],
    discoveries: false,
    guests: 0,
    updated: 0,
    diverged: 0,
    adopted: 0,
    alreadyHere: 0,
    ended: 0,
    deleted: 0,
    disputed: 0,
    unfinished: 0,
    own: 0,
  };
  readonly #saves: Saves;
  readonly #records: Records;
  readonly #consent: Consent;
  readonly #copyIds: Map<string, string[]>;

  constructor(saves: Saves, consent: Consent) {
    // Or a file's entries would later replace those of the player's own that could not be seen.
    if (saves.records.archive?.isLoaded === false) {
      throw new Fault(
        "the browser has not opened your hall, so it cannot be compared with it",
        "away",
      );
    }
    this.#saves = saves;
    this.#records = saves.records;
    this.#consent = consent;
    this.#copyIds = storedCopyIds(saves.records);
  }

  async forEachRun(file: ExportFile, add: (meeting: Meeting) => void): Promise<Imported> {
    const pause = createPacer();
    for (const [index, filed] of [...file.runs.values()].entries()) {
      await (index % RUNS_BETWEEN_MOVES === 0 ? this.#saves.tidy() : pause());
      const ids = this.#copyIds.get(runIdOf(filed.id)) ?? [];
      if (ids.length > 0) await this.#records.fetch(...ids);
      const copies = ids.flatMap((id) => storedCopy(this.#records, id) ?? []);
      const theirs = copyInFile(filed);
      if (theirs) add({ filed, theirs, copies });
    }
    await this.#saves.tidy();
    return this.result;
  }

  /** Keeps the further copy, or both. */
  add(meeting: Meeting, guest: boolean): void {
    const { theirs, copies } = meeting;
    const tombstone = tombstoneOf(this.#records, theirs.id);
    const ahead = copies.find((ours) => continues(theirs, ours));
    const behind = copies.find((ours) => !ours.ended && continues(ours, theirs));
    const living = copies.find(({ hasSave }) => hasSave);
    const hasEndedHere = tombstone?.ended || copies.some(({ ended }) => ended);
    const wouldRaiseDead = theirs.hasSave && !theirs.ended && hasEndedHere && !behind?.hasSave;

    if (wouldRaiseDead) this.result.ended++;
    else if (tombstone && !this.#consent.restoreDeleted && !ahead?.hasSave) this.result.deleted++;
    else if (ahead) this.#fillGaps(ahead, meeting, guest);
    else if (behind) this.#replace(behind, meeting, guest);
    else if (!theirs.ended || !living) this.#addBeside(meeting, guest);
    else if (this.#consent.endDiverged) this.#replace(living, meeting, guest);
    else this.result.disputed++;
  }

  /** Ours is at least as far on, but may have lost its save, its hall entry or its recording. */
  #fillGaps(ours: Copy, { filed }: Meeting, guest: boolean): void {
    const save = ours.hasSave || ours.ended ? undefined : filed.save;
    const champion = ours.champion ? undefined : filed.champion;
    const replay = ours.recording() ? undefined : filed.replay;
    if (!save && !champion) this.result.alreadyHere++;
    this.#take({ id: ours.id, save, champion, replay }, guest);
  }

  #replace(ours: Copy, { filed, theirs }: Meeting, guest: boolean): void {
    if (!continues(ours, theirs)) this.#records.remove("replay", ours.id);
    const isSameEntry = ours.champion?.date === theirs.champion?.date && !theirs.ended;
    this.#take(
      { ...filed, id: ours.id, champion: isSameEntry ? undefined : filed.champion },
      guest,
    );
    this.result.updated++;
  }

  #addBeside({ filed, theirs, copies }: Meeting, guest: boolean): void {
    const runId = runIdOf(filed.id);
    const isTaken = copies.length > 0 || findRun(this.#records, filed.id) instanceof Fault;
    const contents = filed.save?.envelope.parts ?? filed.champion;
    const id = isTaken ? runId + fingerprint(JSON.stringify(contents)) : filed.id;
    if (tombstoneOf(this.#records, id) && !this.#consent.restoreDeleted) {
      this.result.deleted++;
      return;
    }
    // Copies that diverged after the win share its entry.
    const isEntered = copies.some(({ champion }) => champion?.date === theirs.champion?.date);
    const champion = isEntered && !theirs.ended ? undefined : filed.champion;
    this.#take({ ...filed, id, champion }, guest);
    this.#copyIds.set(runId, [...(this.#copyIds.get(runId) ?? []), id]);
    if (isTaken) this.result.diverged++;
  }

  #take({ id, save, champion, replay }: FiledRun, guest: boolean): void {
    // A guest's entry leaves the mark, which may be all that keeps the player's own dead hero dead.
    if (save || (champion && !guest)) this.#records.store.remove(keyOf("deleted", id));
    if (save && !champion?.ended) {
      this.#records.put(seal({ ...save.envelope, id }));
      this.result.runs++;
    }
    if (champion) {
      enterHall(this.#records, id, { ...champion, guest });
      this.result.champions++;
      if (guest) this.result.guests++;
    }
    if (replay) {
      this.#records.put(seal({ ...replay, id }));
      this.result.replays.push(id);
    }
  }
}

function isPlayers({ champion }: Copy): boolean {
  return !champion?.guest;
}

/** Takes the file's hall entries and their replays, and none of its saves or its profile. */
export async function addGuests(saves: Saves, file: ExportFile): Promise<Imported> {
  const work = new Import(saves, { restoreDeleted: true });
  return work.forEachRun(file, ({ filed, copies }) => {
    const entry = { ...filed, save: undefined };
    const theirs = copyInFile(entry);
    if (copies.some((ours) => ours.hasSave || isPlayers(ours))) work.result.own++;
    else if (theirs) work.add({ filed: entry, theirs, copies }, true);
    else work.result.unfinished++;
  });
}

function union<T>(ours: readonly T[], theirs: readonly T[]): T[] {
  return [...new Set([...ours, ...theirs])];
}

/** What the player has met, been told or brewed is only ever added to. */
function addDiscoveries(saves: Saves, { settings, codex, brews }: ExportFile["profile"]): void {
  if (settings) {
    saves.settings.update({ hintsSeen: union(saves.settings.get().hintsSeen, settings.hintsSeen) });
  }
  if (codex) {
    const merged: Codex = { ...saves.codex.get() };
    for (const table of v.keyof(codexSchema).options) {
      merged[table] = union(merged[table], codex[table]);
    }
    saves.codex.update(merged);
  }
  if (brews) {
    const ours = saves.brews.get().potions;
    const fresh = brews.potions.filter(({ name }) =>
      ours.every((our) => !isSameName(our.name, name)),
    );
    saves.brews.update({ potions: [...ours, ...fresh] });
  }
}

/** The file's settings, ready to be taken if the player agrees. Null if they are the same as here. */
export function otherSettings(saves: Saves, { profile }: ExportFile): Settings | null {
  if (!profile.settings) return null;
  const ours = saves.settings.get();
  const theirs = { ...ours, ...profile.settings, hintsSeen: ours.hintsSeen };
  return JSON.stringify(theirs) === JSON.stringify(ours) ? null : theirs;
}

/** Takes everything but the settings: see `otherSettings`. */
export async function restore(
  saves: Saves,
  file: ExportFile,
  consent: Consent = {},
): Promise<Imported> {
  const { records } = saves;
  const isBackup = Object.keys(file.profile).length > 0;
  // To import the file of a single run is to ask for that run.
  const restoreDeleted = consent.restoreDeleted || file.runs.size === 1;
  const work = new Import(saves, { ...consent, restoreDeleted });
  addDiscoveries(saves, file.profile);
  work.result.discoveries = isBackup;

  /** A file does not say whose it is, and a finished run on its own is most often a friend's. */
  function isGuest({ theirs, copies }: Meeting): boolean {
    if (copies.some(isPlayers) || tombstoneOf(records, theirs.id)?.guest === false) return false;
    return isBackup || theirs.hasSave ? !isPlayers(theirs) : true;
  }

  return work.forEachRun(file, (meeting) => {
    const guest = isGuest(meeting);
    // Runs that were first imported to be watched become the player's own.
    for (const { id, champion } of meeting.copies) {
      if (guest || !champion?.guest) continue;
      putChampion(records, id, { ...champion, guest });
      work.result.adopted++;
    }
    work.add(meeting, guest);
  });
}
