/** Adds an exported file to what is stored. No run, champion or recording is ever replaced. */
import * as v from "valibot";
import { decode } from "./decode";
import { type Envelope, fingerprint, type Kind, seal } from "./envelope";
import { attempt, Fault } from "./fault";
import { readExport } from "./file";
import { hasEnded } from "./hall";
import type { Saves } from "./open";
import { type Codex, codexSchema } from "./profile";
import type { Records } from "./records";
import { makeRoomForReplay } from "./replays";
import { findRun } from "./runs";

export interface Imported {
  runs: number;
  champions: number;
  /** The ids of those kept. */
  replays: string[];
  /** Of the runs and champions, those put beside a different version of themselves. */
  copies: number;
  alreadyHere: number;
  /** Saves of heroes who have since died or retired here. */
  ended: number;
  profile: boolean;
}

/** The records of one run. */
type Bundle = Partial<Record<Kind, Envelope>>;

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

/**
 * What the file would add to the run stored under `id`. Null if they are two versions of it: they
 * disagree, or each has only what the other lacks, like a living save and a death.
 */
function newTo(records: Records, id: string, bundle: Bundle): Envelope[] | null {
  const pairs = [
    { ours: findRun(records, id), theirs: bundle.run },
    { ours: records.read("champion", id), theirs: bundle.champion },
  ];
  const agreements = pairs.flatMap(({ ours, theirs }) => {
    if (!ours || !theirs) return [];
    return !(ours instanceof Fault) && ours.envelope.parts.join() === theirs.parts.join();
  });
  const isSameRun = agreements.length > 0 && agreements.every(Boolean);
  if (!isSameRun && pairs.some(({ ours }) => ours)) return null;
  return pairs.flatMap(({ ours, theirs }) => (theirs && !ours ? [theirs] : []));
}

/** Gives the id under which the run now is, or null if it was turned away. */
function placeRun(records: Records, from: string, bundle: Bundle, tally: Imported): string | null {
  const { run, champion } = bundle;
  let id = from;
  while (!(run && hasEnded(records, id))) {
    const added = newTo(records, id, bundle);
    if (added) {
      for (const envelope of added) {
        records.put(seal({ ...envelope, id }));
        tally[envelope.kind === "run" ? "runs" : "champions"]++;
      }
      if (added.length === 0) tally.alreadyHere++;
      else if (id !== from) tally.copies++;
      return id;
    }
    // Derived from the contents, so that importing the file again finds this copy.
    id = `${id.slice(0, 4)}${fingerprint(id + (run ?? champion)?.parts.join())}`;
  }
  tally.ended++;
  return null;
}

/** Gives the ids of those kept. The oldest give way as ever, but never the newest of the file's own. */
function placeReplays(records: Records, replays: readonly Envelope[]): string[] {
  const fresh = replays.filter(({ id }) => {
    const stored = records.read("replay", id);
    return stored === null || stored instanceof Fault;
  });
  fresh.sort((a, b) => a.savedAt - b.savedAt);
  for (const replay of fresh) records.put(replay);
  const newest = fresh.at(-1);
  if (newest) makeRoomForReplay(records, newest);
  return fresh.map(({ id }) => id).filter((id) => records.has("replay", id));
}

function bundlesIn(envelopes: readonly Envelope[]): Map<string, Bundle> {
  const bundles = new Map<string, Bundle>();
  for (const envelope of envelopes) {
    bundles.set(envelope.id, { ...bundles.get(envelope.id), [envelope.kind]: envelope });
  }
  return bundles;
}

/** A fault means that nothing has changed. What does not fit the storage lasts for the visit. */
export function importFile(saves: Saves, bytes: Uint8Array): Imported | Fault {
  const envelopes = attempt(() => readExport(bytes));
  if (envelopes instanceof Fault) return envelopes;
  const { records } = saves;
  const counts = { runs: 0, champions: 0, copies: 0, alreadyHere: 0, ended: 0 };
  const tally: Imported = { ...counts, replays: [], profile: false };
  const replays: Envelope[] = [];

  for (const [from, bundle] of bundlesIn(envelopes)) {
    mergeProfile(saves, bundle);
    tally.profile ||= Boolean(bundle.settings ?? bundle.codex ?? bundle.brews);
    const id = bundle.run || bundle.champion ? placeRun(records, from, bundle, tally) : null;
    if (id !== null && bundle.replay) replays.push(seal({ ...bundle.replay, id }));
  }
  // Last, so that they take no room from a run.
  tally.replays = placeReplays(records, replays);
  return tally;
}
