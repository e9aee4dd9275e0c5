/** What the first visit downloads. */
import { setTimeout as sleep } from "node:timers/promises";
import type { Response } from "@playwright/test";
import { type Figure, kb, ms } from "./figure";
import { DESKTOP, type Lab } from "./lab";
import { cpuDuring, pressAll, settle } from "./measure";

const IDLE_MS = 5000;

async function bytesOf(responses: readonly Response[]): Promise<number> {
  const sizes = await Promise.all(responses.map((response) => response.request().sizes()));
  return sizes.reduce((sum, { responseBodySize }) => sum + responseBodySize, 0);
}

/** Everything fetched between opening a link and being able to play, and then what the page does unattended. */
export function firstLoad(lab: Lab): Promise<Figure[]> {
  return lab.onBlankPage(DESKTOP, async (probe) => {
    const responses: Response[] = [];
    const foreign: string[] = [];
    probe.page.on("response", (response) => responses.push(response));
    probe.page.on(
      "request",
      (request) => request.url().startsWith(lab.url) || foreign.push(request.url()),
    );
    await probe.page.goto(`${lab.url}?seed=bench`);
    await probe.page.locator("#map[data-turn]").waitFor();
    await settle();
    const served = await bytesOf(responses.splice(0));
    await pressAll(probe, ["."]);
    const deferred = await bytesOf(responses);
    const idle = await cpuDuring(probe, () => sleep(IDLE_MS));
    return [
      {
        label: "First load, gzipped, font included",
        measured: kb(served),
        target: "120 KB",
        met: served <= 120_000,
      },
      {
        label: "Fetched in the background at the first key: dialogs and examining",
        measured: kb(deferred),
      },
      {
        label: "Requests to third parties",
        measured: `${foreign.length}`,
        target: "0",
        met: foreign.length === 0,
      },
      { label: `CPU used by an idle game in ${IDLE_MS / 1000} s`, measured: ms(idle) },
    ];
  });
}
