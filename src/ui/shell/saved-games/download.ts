import { counted } from "../../../log";
import type { Records } from "../../../saves";
import { type Exported, exportEverything, exportRun } from "../../../saves/export";
import { el } from "../../kit";
import { notify } from "../notices";

/** Long enough for the slowest browser to have begun the download. */
const LINK_LIFE_MS = 60_000;

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  el("a", { href, download: `web-of-rogues-${name}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
}

function downloadExport(subject: string, { text, isEmpty, unreadable }: Exported): void {
  if (isEmpty) notify({ text: "There is nothing here to export." });
  else download(`${subject}-${new Date().toISOString().slice(0, 10)}.json`, text);
  if (unreadable === 0) return;
  notify({ text: `The export leaves out ${counted(unreadable, "record")} that cannot be read.` });
}

export async function downloadRun(records: Records, id: string, heroName: string): Promise<void> {
  const safeName = heroName.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-").slice(0, 40);
  downloadExport(safeName, await exportRun(records, id));
}

/** A long life takes some seconds, in which a second press starts no second export. */
let isExporting = false;

export async function downloadEverything(records: Records): Promise<void> {
  if (isExporting) return;
  isExporting = true;
  const takeDown = notify({ text: "Preparing the export…" });
  try {
    downloadExport("everything", await exportEverything(records));
  } finally {
    takeDown();
    isExporting = false;
  }
}
