/** Headless players, which find unwinnable levels, crashes and faults of balance. */
export {
  createBot,
  localEntry,
  playRun,
  type RunOptions,
  type RunResult,
  startGame,
} from "./runner";
export { type Bot, PATHS, type Path, POLICIES, type Policy } from "./types";
