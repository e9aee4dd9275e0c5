import { spawnSync } from "node:child_process";

/** Through a shell, because on Windows npm is a batch file. */
export const sim = (...flags) =>
  spawnSync(`npm run -s sim -- ${flags.join(" ")}`, { encoding: "utf8", shell: true });
