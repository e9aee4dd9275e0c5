// Installs the locked packages unless they are all there. It runs before any of them exists, so it
// is plain JavaScript, and it keeps off stdout, which belongs to the command that follows it.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const readJson = (file) => JSON.parse(readFileSync(file, "utf8"));

function isMissing([folder, { version, optional, devOptional }]) {
  if (folder === "" || optional || devOptional) return false;
  const manifest = `${folder}/package.json`;
  return !existsSync(manifest) || readJson(manifest).version !== version;
}

if (Object.entries(readJson("package-lock.json").packages).some(isMissing)) {
  console.error("Installing packages...");
  // No package needs its install script, and our own would build the game a second time.
  const { status } = spawnSync(
    "npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error",
    { shell: true, stdio: ["ignore", process.stderr, process.stderr] },
  );
  process.exitCode = status ?? 1;
}
