import type { Page } from "@playwright/test";
import { expect, expectAccessible, readMap, SMALL_PHONE, SOAK, startRun, test } from "./support";
import { openFromMenu, press } from "./support/saves";

const PAGES = {
  Help: ["Controls", "Glyphs", "Rules"],
  Codex: ["Spells", "Traps"],
  Settings: ["General", "Keys", "Levels"],
};

function overflows(page: Page): Promise<boolean> {
  return page.locator(".reference").evaluate((panel) => panel.scrollWidth > panel.clientWidth);
}

test.describe("on a small phone", () => {
  test.use(SMALL_PHONE);

  test("the keys show, and a tap removes one", async ({ page }) => {
    await openFromMenu(page, "Settings");
    await press(page, "Keys");
    const key = page.getByRole("button", { name: "Remove W from Move North" });
    await expect(key).toHaveText("W ×", { useInnerText: true });
    await key.tap();
    await expect(page.getByText("W is no longer Move North.")).toBeInViewport();
  });

  for (const [theme, details] of [
    ["Torchlight", {}],
    ["High contrast", SOAK],
  ]) {
    test(`every page fits and is accessible in the ${theme} theme`, details, async ({ page }) => {
      await startRun(page, { class: "wizard", seed: "pages" });
      await openFromMenu(page, "Settings");
      await page.getByLabel(theme).check();
      for (const [screen, titles] of Object.entries(PAGES)) {
        await openFromMenu(page, screen);
        for (const title of titles) {
          await press(page, title);
          expect(await overflows(page), `${screen}: ${title}`).toBe(false);
          await expectAccessible(page);
        }
      }
    });
  }
});

test("settings changed during play take effect at once, and last", async ({ page }) => {
  await startRun(page, { seed: "pages" });
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByLabel("High contrast").check();
  await expect(page.locator("#map .contrast")).toBeAttached();

  await press(page, "Keys");
  const wait = page.getByRole("dialog").getByRole("button", { name: /^Wait/ });
  await wait.click();
  await page.keyboard.press("Escape");
  await wait.click();
  await page.keyboard.press("`");
  await expect(page.getByRole("dialog").getByRole("status")).toHaveText("` is now Wait.");
  expect((await readMap(page)).turn).toBe(0);

  await page.reload();
  await press(page, "Continue");
  await expect(page.locator("#map .contrast")).toBeAttached();
  await page.keyboard.press("`");
  await expect(page.locator("#map")).toHaveAttribute("data-turn", "1");
});
