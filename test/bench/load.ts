/** What the first visit downloads. */
import { setTimeout as sleep } from "node:timers/promises";
import type { Response, Route } from "@playwright/test";
import { IDLE_AFTER } from "../../src/render/life";
import { type Figure, kb, ms } from "./figure";
import { type Lab, PHONE } from "./lab";
import { cpuDuring, pressAll, settle } from "./measure";

const IDLE_MS = 5000;
/** Long enough for the map's flicker to come to rest. */
const SETTLING_MS = IDLE_AFTER + 3000;
const MOST_FOR_MENU = 28_000;
const MOST_FOR_PLAY = 249_000;

async function bytesOf(responses: readonly Response[]): Promise<number> {
  const sizes = await Promise.all(responses.map((response) => response.request().sizes()));
  return sizes.reduce((sum, { responseBodySize }) => sum + responseBodySize, 0);
}

/** A first visit on a phone. Every script but the first is held back until the menu has the focus. */
function visit(lab: Lab, encodings: string) {
  const options = { ...PHONE, extraHTTPHeaders: { "Accept-Encoding": encodings } };
  return lab.onBlankPage(options, async (probe) => {
    const { page } = probe;
    const responses: Response[] = [];
    const foreign: string[] = [];
    page.on("response", (response) => responses.push(response));
    page.on(
      "request",
      (request) => request.url().startsWith(lab.url) || foreign.push(request.url()),
    );
    const held: Route[] = [];
    await page.route(/assets\/(?!index-).*\.js$/, (route) => void held.push(route));
    await page.goto(lab.url, { waitUntil: "commit" });
    await page.locator("button:focus", { hasText: "New game" }).waitFor();
    await settle();
    const forMenu = await bytesOf(responses);

    await Promise.all(held.map((route) => route.continue()));
    await page.unrouteAll();
    await page.getByRole("button", { name: "New game" }).tap();
    await page.getByLabel("Seed").fill("bench");
    await page.getByRole("button", { name: "Start" }).tap();
    await page.locator("#map[data-turn]").waitFor();
    await pressAll(probe, [".", "i", "Escape", "p", "Escape"]);
    await settle();
    const forPlay = await bytesOf(responses);
    await sleep(SETTLING_MS);
    const idle = await cpuDuring(probe, () => sleep(IDLE_MS));
    return { forMenu, forPlay, foreign: foreign.length, idle };
  });
}

function download(label: string, bytes: number, most: number): Figure {
  return { label, measured: kb(bytes), target: kb(most), met: bytes <= most };
}

/** Everything fetched on the way to play, fonts included, and then what the page does unattended. */
export async function firstLoad(lab: Lab): Promise<Figure[]> {
  const gzipped = await visit(lab, "gzip");
  const served = await visit(lab, "br, gzip");
  return [
    download("Before the menu works, gzipped", gzipped.forMenu, MOST_FOR_MENU),
    download("All that play needs, gzipped", gzipped.forPlay, MOST_FOR_PLAY),
    { label: "All that play needs, with Brotli", measured: kb(served.forPlay) },
    {
      label: "Requests to third parties",
      measured: `${gzipped.foreign}`,
      target: "0",
      met: gzipped.foreign === 0,
    },
    { label: `CPU used by an idle game in ${IDLE_MS / 1000} s`, measured: ms(gzipped.idle) },
  ];
}
