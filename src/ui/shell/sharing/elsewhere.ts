/** The dialog that carries a run in play to another device. */

import { correction, generate } from "lean-qr";
import type { LiveRun } from "../../../run";
import { el, openDialog } from "../../kit";
import type { App } from "../app";
import { copier, linksTo, offerFile } from "./share";

/** In characters. A code holds 2,953, but one so dense is hard to scan from a screen. */
const LONGEST_CODE = 2000;

function qrCode(address: string): HTMLElement {
  const canvas = el("canvas", { class: "qr", role: "img", "aria-label": "A QR code of the link" });
  const code = generate(address, { minCorrectionLevel: correction.L });
  code.toCanvas(canvas, { on: [0, 0, 0, 255], off: [255, 255, 255, 255] });
  return canvas;
}

export async function continueElsewhere(app: App, run: LiveRun): Promise<void> {
  run.flush();
  const links = await linksTo(app, run.id);
  if (typeof links === "string") {
    offerFile(app, run.id, run.view.setup.name, links);
    return;
  }
  const address = links.address("run");
  const { box, control } = copier("Copy link", address);
  const fits = address.length <= LONGEST_CODE;
  const advice = fits
    ? "Scan this, or open the link, to go on from this turn."
    : "This run is too long for a code that a camera could read. Open the link to go on from this turn.";
  openDialog({
    title: "Continue elsewhere",
    className: "elsewhere",
    body: [el("p", {}, advice), fits && qrCode(address), box],
    actions: control,
  });
}
