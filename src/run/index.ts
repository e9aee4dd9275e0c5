/** `./playback` and `./daily` are left out: they load with their screens. */
export { resumeRun, startRun } from "./begin";
export type { LiveRun, Services } from "./live-run";
export { isEnding, isOver } from "./phases";
export { addToLog } from "./story";
export type { Run, Update } from "./types";
