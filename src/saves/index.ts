/**
 * Everything that a player keeps is a record: a save, a recording and a hall entry for each run,
 * all under the run's id, and three more for the profile. A record is an envelope with a format and
 * a checksum round deflated JSON, and an export is a list of the same envelopes. Reading one
 * unpacks, migrates and validates it, so the rest of the game meets only sound data of today's
 * format. Unreadable data is set aside and never written over.
 *
 * Records are written to the `Store`, which is `localStorage`, and which holds in memory whatever
 * that refuses. `moveFinished` then takes what is no longer in play to the `Archive`, which is
 * IndexedDB. `Records` shows the two as one. Lists come from `Summaries`, a cache that can always
 * be built again. Tabs need no lock: see `RunWriter`. Copies of a run are told apart by `lineage`.
 * docs/saves.md has the whole contract.
 *
 * Export, import and the list of damaged data are not exported here: they load with their screens.
 */
export { Archive } from "./archive";
export * from "./bodies";
export { envelopeSchema, type Kind, sealNow } from "./envelope";
export { attempt, Fault } from "./fault";
export { beginSitting, newRunId, randomWord } from "./lineage";
export * from "./open";
export { pack } from "./packing";
export * from "./profile";
export type { Records, Trouble } from "./records";
export { RunWriter } from "./run-writer";
export * from "./runs";
export { type Backing, browserStorage, isTabOpening, type Obstacle } from "./store";
export type { HallSummary, RunSummary } from "./summaries";
