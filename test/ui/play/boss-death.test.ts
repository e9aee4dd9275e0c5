import { expect, test, vi } from "vitest";
import { DOOM } from "../../../src/render";
import { keyDown, mount, text } from "./mount";

async function killBoss(motion: "full" | "reduced") {
  const change = ({ level }) => Object.assign(level.monsters[0], { health: 1, worth: 0 });
  await mount("#####\n#@R.#\n#####", { change });
  document.documentElement.dataset.motion = motion;
  keyDown("f");
  await vi.advanceTimersByTimeAsync(0);
}

test("the trophies wait until a boss's death has been seen", async () => {
  await killBoss("full");
  expect(text("dialog")).toBeNull();
  await vi.advanceTimersByTimeAsync(DOOM);
  expect(text("dialog")).toContain("A trophy");
});

test("a player who acts meanwhile is not held up", async () => {
  await killBoss("full");
  keyDown(".");
  await vi.advanceTimersByTimeAsync(0);
  expect(text("dialog")).toContain("A trophy");
});

test("with reduced motion they come at once", async () => {
  await killBoss("reduced");
  expect(text("dialog")).toContain("A trophy");
});
