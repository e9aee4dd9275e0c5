import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, expectScreen, startRun, test } from "./support";
import { GAME_DIR } from "./support/site";

test("only a browser that lacks a feature is told the oldest ones, as the README has them", async ({
  page,
}) => {
  const message = page.getByText("This browser is too old");
  await page.goto("./");
  await expectScreen(page, "menu");
  await expect(message).toBeHidden();

  // An old browser, as nearly as a new one can play it: a feature is unknown, and no script runs.
  await page.route(/\.(js|css)$/, (route) => route.abort());
  await page.route(page.url(), async (route) => {
    const html = await (await route.fetch()).text();
    await route.fulfill({ contentType: "text/html", body: html.replace(":has(", ":unheard-of(") });
  });
  await page.reload();
  await expect(message).toBeVisible();
  const [browsers] = (await message.innerText()).match(/Chrome.*Safari [\d.]+/);
  expect(readFileSync("README.md", "utf8").replace(/\s+/g, " ")).toContain(browsers);
});

test("no style aligns with `safe`, which the oldest browsers lack and the build cannot replace", () => {
  const assets = join(GAME_DIR, "assets");
  const sheets = readdirSync(assets).filter((name) => name.endsWith(".css"));
  const css = sheets.map((name) => readFileSync(join(assets, name), "utf8")).join();
  expect(css).toContain("justify-content");
  expect(css.match(/[\w-]+:(\w+ )?(un)?safe \w+/g)).toBeNull();
});

test("a browser that goes by `returnValue` also asks before an unsaved run is closed", async ({
  page,
}) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await startRun(page, { seed: "unsaved" });
  const asks = await page.evaluate(() => {
    const closing = new Event("beforeunload");
    Object.defineProperty(closing, "returnValue", { value: "", writable: true });
    dispatchEvent(closing);
    return closing.returnValue;
  });
  expect(asks).toBeTruthy();
});
