import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { generateLevel } from "../../src/engine/levels/generate";
import { botPlays, visit } from "../saves/visit";

// Files share their modules, and neither the spy nor the engine that calls it may be shared.
vi.hoisted(() => vi.resetModules());
afterAll(() => vi.resetModules());
vi.mock("../../src/engine/levels/generate", { spy: true });

const depthsBuilt = () =>
  vi.mocked(generateLevel).mock.calls.map(([world]) => world.state.level.depth);

async function stateOnLevel2() {
  vi.mocked(generateLevel).mockClear();
  const tab = visit(null);
  const run = await tab.start({ seed: "ahead" });
  await new Promise((idle) => setImmediate(idle));
  const builtBeforehand = depthsBuilt();
  await botPlays(run, () => run.view.depth === 2);
  run.close();
  return { builtBeforehand, hash: tab.savedHash(run.id) };
}

test("idle time builds the next level once, and the run goes on just as it would without", async () => {
  onTestFinished(() => vi.unstubAllGlobals());
  vi.stubGlobal("requestIdleCallback", () => {});
  const busy = await stateOnLevel2();
  vi.stubGlobal("requestIdleCallback", (work) => work());
  const idle = await stateOnLevel2();
  expect([busy.builtBeforehand, idle.builtBeforehand]).toEqual([[1], [1, 2]]);
  expect(depthsBuilt().filter((depth) => depth === 2)).toHaveLength(1);
  expect(idle.hash).toBe(busy.hash);
});

test("a browser that reports no idle time builds it a moment after the arrival", async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  vi.mocked(generateLevel).mockClear();
  await visit(null).start({ seed: "ahead" });
  await vi.runAllTimersAsync();
  expect(depthsBuilt()).toEqual([1, 2]);
});
