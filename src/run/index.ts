/** `./playback` is left out: it loads with the replay viewer. */
export { randomWord, resumeRun, startRun } from "./begin";
export { type Daily, dailyAt } from "./daily";
export type { LiveRun, Services } from "./live-run";
export { addToLog } from "./story";
export type { Run, Update } from "./types";
