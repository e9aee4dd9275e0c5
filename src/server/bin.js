#!/usr/bin/env node
// Plain JavaScript and never built, so that it is there to explain a missing build.
import { existsSync } from "node:fs";

const program = new URL("../../dist-server/main.js", import.meta.url);

if (existsSync(program)) {
  await import(program.href);
} else {
  console.error(
    'web-of-rogues is not built. Install it without --ignore-scripts, or run "npm start" in a clone.',
  );
  process.exitCode = 1;
}
