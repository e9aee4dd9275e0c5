import { cpSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { build } from "vite";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { bin, version } from "../../package.json";
import { clientOf, ELIXIR, startServer } from "./client";
import { scratch } from "./folders";
import { runProgram, startProgram } from "./program";

const BIN = bin["web-of-rogues"];

/** Lays the package out in `root` as npm would, short of building it. */
function unpack(root) {
  for (const file of ["package.json", BIN]) cpSync(file, join(root, file));
  symlinkSync(resolve("node_modules"), join(root, "node_modules"), "junction");
  return { entry: [join(root, BIN)] };
}

const home = mkdtempSync(join(tmpdir(), "web-of-rogues-"));
const installed = unpack(home);

beforeAll(async () => {
  const output = { outDir: join(home, "dist-server"), emptyOutDir: true };
  await build({ configFile: "src/server/vite.config.ts", logLevel: "warn", build: output });
}, 120_000);
afterAll(() => rmSync(home, { recursive: true }));

async function start(args, token) {
  const program = await startProgram(args, { ...installed, token });
  onTestFinished(() => program.stop());
  return { ...program, ...clientOf(program.url) };
}

async function expectOneLine(args, words, how = installed) {
  const { code, stdout, stderr } = await runProgram(args, how);
  expect([code, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(/^.+\n$/);
  expect(stderr).toContain(words);
}

test("it serves the package's own game on loopback, and stops cleanly", async () => {
  const { game, data } = scratch();
  cpSync(game, join(home, "dist"), { recursive: true });
  const program = await start(["--port", "0", "--data", data]);
  expect(program.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(program.greeting).toContain(`creating potions is in ${join(data, "admin-token")}`);
  expect(await (await fetch(program.url)).text()).toContain("<title>Rogues</title>");
  // Windows has no signals: there the process is simply ended, and has no exit code.
  expect(await program.stop("SIGINT")).toBe(process.platform === "win32" ? null : 0);
});

test("a potion answered with 201 survives the process being killed", async () => {
  const { args } = scratch();
  const first = await start(args, "secret");
  expect(first.greeting).not.toContain("secret");
  expect((await first.post(ELIXIR, "secret")).status).toBe(201);
  await first.stop("SIGKILL");
  const names = await (await start(args)).names();
  expect([names.length, names.at(-1)]).toEqual([17, "elixir"]);
});

test("--help and --version answer, and start nothing", async () => {
  const help = await runProgram(["--help"], installed);
  expect(help.code).toBe(0);
  expect(help.stdout).toMatch(/--port.*--host.*--data.*POTION_ADMIN_TOKEN/s);
  expect((await runProgram(["--version"], installed)).stdout).toBe(`${version}\n`);
});

test.each([
  [["--port", "eighty"], '--port must be a number from 0 to 65535, not "eighty"'],
  [["--port", "65536"], "--port must be a number"],
  [["--port", "-1"], "--port"],
  [["--host", ""], "--host must not be empty"],
  [["--colour"], "--colour"],
])("%j is refused in one line", (args, words) =>
  expectOneLine([...scratch().args, ...args], words),
);

test("a port in use is reported in one line", async () => {
  const { port } = new URL((await startServer()).url);
  await expectOneLine([...scratch().args, "--port", port], `Port ${port} is already in use`);
});

test("a data folder that cannot be written is reported in one line", async () => {
  const { args, game } = scratch();
  const underAFile = join(game, "index.html", "data");
  await expectOneLine([...args, "--data", underAFile], "Cannot write to the data folder");
});

test("a missing build is reported in one line", async () => {
  const { args, root } = scratch();
  await expectOneLine([...args, "--game", root], "There is no built game");
  await expectOneLine([], "without --ignore-scripts", unpack(root));
});

test.each([
  ["was not installed", []],
  ["has no binary", ["libsql", "@neon-rs", "detect-libc"]],
])("where libsql %s, the program says so and serves the game", async (_how, parts) => {
  const { root, args } = scratch();
  for (const file of ["package.json", BIN, "dist-server"]) {
    cpSync(join(home, file), join(root, file), { recursive: true });
  }
  // Copies, because a link would lead libsql back to its binary.
  for (const name of ["hono", "@hono", ...parts]) {
    cpSync(join("node_modules", name), join(root, "node_modules", name), { recursive: true });
  }
  const program = await startProgram(args, { entry: [join(root, BIN)] });
  onTestFinished(() => program.stop());
  expect(program.greeting).toMatch(/^Play .+\nThe potion API is off: .*libsql.*\n$/);
  const page = await (await fetch(program.url)).text();
  expect(page).toContain("<title>Rogues</title>");
  expect(page).not.toContain("potion-api");
  const api = clientOf(program.url);
  expect([(await api.call()).status, (await api.post(ELIXIR)).status]).toEqual([503, 503]);
});
