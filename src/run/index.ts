/** Replays, links, dailies and battles are left out: they load with their screens. */
export { openRun, resumeRun, startRun } from "./begin";
export type { LiveRun, Services } from "./live-run";
export { isEnding, isOver } from "./phases";
export { addToLog } from "./story";
export type { Run, Update } from "./types";
