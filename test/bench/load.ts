/** What the first visit downloads. */
import { setTimeout as sleep } from "node:timers/promises";
import type { Response } from "@playwright/test";
import { type Figure, kb, ms } from "./figure";
import { type Lab, PHONE } from "./lab";
import { cpuDuring, pressAll, settle } from "./measure";

const IDLE_MS = 5000;
const MOST_BYTES = 120_000;

async function bytesOf(responses: readonly Response[]): Promise<number> {
  const sizes = await Promise.all(responses.map((response) => response.request().sizes()));
  return sizes.reduce((sum, { responseBodySize }) => sum + responseBodySize, 0);
}

/** On a phone, where no mouse lies over the page to count as the first input. */
function visit(lab: Lab, encodings: string) {
  const options = { ...PHONE, extraHTTPHeaders: { "Accept-Encoding": encodings } };
  return lab.onBlankPage(options, async (probe) => {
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
    const untilPlay = await bytesOf(responses);
    await pressAll(probe, ["."]);
    const withDialogs = await bytesOf(responses);
    const idle = await cpuDuring(probe, () => sleep(IDLE_MS));
    return { untilPlay, withDialogs, foreign: foreign.length, idle };
  });
}

function download(label: string, bytes: number): Figure {
  return { label, measured: kb(bytes), target: kb(MOST_BYTES), met: bytes <= MOST_BYTES };
}

/** Everything fetched between opening a link and playing, and then what the page does unattended. */
export async function firstLoad(lab: Lab): Promise<Figure[]> {
  const served = await visit(lab, "br, gzip");
  const gzipped = await visit(lab, "gzip");
  return [
    download("First load as served, with Brotli, font included", served.untilPlay),
    download("The same with the dialogs, which follow the first input", served.withDialogs),
    download("First load from a host that has only gzip", gzipped.untilPlay),
    download("The same with the dialogs", gzipped.withDialogs),
    {
      label: "Requests to third parties",
      measured: `${served.foreign}`,
      target: "0",
      met: served.foreign === 0,
    },
    { label: `CPU used by an idle game in ${IDLE_MS / 1000} s`, measured: ms(served.idle) },
  ];
}
