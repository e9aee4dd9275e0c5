import { expect, test } from "./support";

test("the browser looks up no name but the machine's own", async ({ page, baseURL }) => {
  const url = new URL(baseURL ?? "");
  url.hostname = "localhost";
  expect((await page.goto(url.href))?.status()).toBe(200);
  // Left to itself, Chromium sends every name under "localhost" to the game's server too.
  url.hostname = "other.localhost";
  await expect(page.goto(url.href)).rejects.toThrow("ERR_NAME_NOT_RESOLVED");
});
