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
  replays: number;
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

/** How the run stored under `id` stands to the one in the file. */
function compare(records: Records, id: string, bundle: Bundle): "absent" | "same" | "different" {
  const folders = ["run", "backup", "champion"] as const;
  if (!folders.some((folder) => records.has(folder, id))) return "absent";
  const stored = bundle.run ? findRun(records, id) : records.read("champion", id);
  if (stored === null || stored instanceof Fault) return "different";
  const incoming = bundle.run ?? bundle.champion;
  return stored.envelope.parts.join() === incoming?.parts.join() ? "same" : "different";
}

/** Gives the id under which the run now is, or null if it was turned away. */
function placeRun(records: Records, from: string, bundle: Bundle, tally: Imported): string | null {
  const { run, champion } = bundle;
  let id = from;
  for (;;) {
    if (run && hasEnded(records, id)) {
      tally.ended++;
      return null;
    }
    const standing = compare(records, id, bundle);
    if (standing === "absent") break;
    if (standing === "same") {
      tally.alreadyHere++;
      return id;
    }
    // Derived from the contents, so that importing the file again finds this copy.
    id = `${id.slice(0, 4)}${fingerprint(id + (run ?? champion)?.parts.join())}`;
  }
  if (run) records.put(seal({ ...run, id }));
  if (champion) records.put(seal({ ...champion, id }));
  tally.runs += Number(run !== undefined);
  tally.champions += Number(champion !== undefined);
  tally.copies += Number(id !== from);
  return id;
}

/** Gives how many were kept. The oldest give way as ever, but never the newest of the file's own. */
function placeReplays(records: Records, replays: readonly Envelope[]): number {
  const fresh = replays.filter(({ id }) => {
    const stored = records.read("replay", id);
    return stored === null || stored instanceof Fault;
  });
  fresh.sort((a, b) => a.savedAt - b.savedAt);
  for (const replay of fresh) records.put(replay);
  const newest = fresh.at(-1);
  if (newest) makeRoomForReplay(records, newest);
  return fresh.filter(({ id }) => records.has("replay", id)).length;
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
  const counts = { runs: 0, champions: 0, replays: 0, copies: 0, alreadyHere: 0, ended: 0 };
  const tally: Imported = { ...counts, profile: false };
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
