import type { Page } from "@playwright/test";
import { decode } from "../../src/saves/decode";
import { expect, expectAccessible, expectScreen, SMALL_PHONE, SOAK, test } from "./support";
import { download, press } from "./support/saves";
import { serveGame } from "./support/site";

async function openApothecary(page: Page, url = "./") {
  await page.goto(url);
  await page.getByRole("button", { name: "Apothecary" }).click();
}

async function brew(page: Page, name: string, potionClass: string) {
  await page.getByRole("button", { name: "Brew a potion" }).click();
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.getByRole("radio", { name: potionClass }).check();
  await page.getByRole("button", { name: "Brew it" }).click();
}

const cardOf = (page: Page, name: string) => page.getByRole("listitem").filter({ hasText: name });

test(
  "a potion brewed through the server is in the catalogue after a restart",
  SOAK,
  async ({ page }) => {
    const data = test.info().outputPath("data");
    let server = await serveGame(data);
    try {
      await openApothecary(page, server.url);
      await page.getByRole("button", { name: "Brew a potion" }).click();
      await page.getByLabel("Admin token").fill("wrong");
      await brew(page, "dragon_breath", "Fire");
      await expect(page.getByText("must be this server's admin token")).toBeVisible();
      await expect(page.getByLabel("Admin token")).toBeFocused();

      await page.keyboard.press("ControlOrMeta+a");
      await page.keyboard.type("admin\n");
      await expect(page.getByText("You brew dragon breath for everyone.")).toBeVisible();
      await expectAccessible(page);

      await server.stop("SIGKILL");
      server = await serveGame(data);
      await page.evaluate(() => localStorage.clear());
      await openApothecary(page, server.url);
      await expect(cardOf(page, "Dragon breath")).toContainText(/active · fire.*damage.*everyone/);
      await expectAccessible(page);
    } finally {
      await server.stop();
    }
  },
);

test(
  "only new unseeded runs take the brews, the server's and this browser's",
  SOAK,
  async ({ page }) => {
    const server = await serveGame(test.info().outputPath("data"));
    try {
      await openApothecary(page, server.url);
      await brew(page, "tonic", "Mana");
      await page.getByLabel("Admin token").fill("admin");
      await brew(page, "hemlock", "Poison");
      await expect(page.getByText("You brew hemlock for everyone.")).toBeVisible();
      await press(page, /Back/);

      for (const seed of ["", "moss"]) {
        await press(page, "New game");
        await page.getByLabel("Seed").fill(seed);
        await press(page, "Start");
        await expectScreen(page, "game");
        await page.keyboard.press("Escape");
        await press(page, "Save and quit");
      }
      await press(page, "Saved games");
      const { records } = JSON.parse(`${await download(page, "Export everything")}`);
      const ofKind = (wanted) => records.filter(({ kind }) => kind === wanted);
      const brewsBySeeded = ofKind("run").map((record) => {
        const { seeded, brewed } = decode("run", record).state.setup;
        return [seeded, brewed.map(({ name }) => name).sort()];
      });
      expect(brewsBySeeded.sort()).toEqual([
        [false, ["hemlock", "tonic"]],
        [true, []],
      ]);
      expect(decode("brews", ofKind("brews")[0]).potions).toEqual([
        { name: "tonic", potionClass: "mana" },
      ]);
    } finally {
      await server.stop();
    }
  },
);

test.describe("on a small phone", () => {
  test.use(SMALL_PHONE);

  test("a brew without the token stays in this browser, and fits the screen", async ({ page }) => {
    const name = "W".repeat(64);
    await openApothecary(page);
    await brew(page, name, "Mana");
    await expect(page.getByText(`You brew ${name} for this browser.`)).toBeInViewport();

    await openApothecary(page);
    await page.getByLabel("Find by name").fill("www");
    await expect(cardOf(page, name)).toContainText("Brewed for this browser");
    const { x, width } = await page.getByRole("heading", { name }).boundingBox();
    expect(x + width).toBeLessThan(SMALL_PHONE.viewport.width);
    expect((await page.request.get(`./api/v1/potions/${name}`)).status()).toBe(404);
  });
});
