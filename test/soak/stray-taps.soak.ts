import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";

test("in 15 scenes at each of three phone sizes, no second tap spends anything", () => {
  const { status, stdout } = spawnSync("npx playwright test --config test/browser stray-taps", {
    shell: true,
    encoding: "utf8",
    env: { ...process.env, TAP_SCENES: "15" },
  });
  expect(status, stdout).toBe(0);
});
