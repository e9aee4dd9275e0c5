import { readFileSync } from "node:fs";
import { expect, expectScreen, test } from "./support";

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
