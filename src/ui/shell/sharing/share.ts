/** Handing a link or a result to somebody else. */

import { RULES_VERSION } from "../../../engine";
import { type Purpose, writeFragment } from "../../../run/links/address";
import type { NoLink } from "../../../run/links/make";
import { button, el, openDialog } from "../../kit";
import type { App } from "../app";
import { pageAddress } from "../page";
import { LOAD_FAILED } from "../panel";

const NO_LINK: Record<NoLink, string> = {
  olderRules: "It began under earlier rules, which had no such links.",
  updated: "It began before an update changed the rules, so it cannot be played through again.",
  tooLong: "It is over 20,000 commands long.",
  noRecording: "Its recording is not stored here.",
};

export interface Links {
  address(purpose: Purpose): string;
}

/** A stored run's links, or why it can go only as a file. */
export async function linksTo({ saves }: App, id: string): Promise<Links | string> {
  const maker = await import("../../../run/links/make").catch(() => null);
  if (!maker) return LOAD_FAILED;
  const bytes = await maker.packStoredRun(saves.records, id);
  if (typeof bytes === "string") return `This run cannot go in a link. ${NO_LINK[bytes]}`;
  return {
    address: (purpose) => pageAddress() + writeFragment({ purpose, rules: RULES_VERSION, bytes }),
  };
}

/** Shows the text, which is selected if the browser will not copy it. */
export function copier(
  label: string,
  text: string,
): { box: HTMLElement; control: HTMLElement; copy(): Promise<void> } {
  const box = el(
    "pre",
    { class: "result", tabindex: 0, role: "group", "aria-label": "Text to copy" },
    text,
  );
  const outcome = el("span", { role: "status" });
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      outcome.textContent = "Copied.";
    } catch {
      getSelection()?.selectAllChildren(box);
      outcome.textContent = "The browser would not copy it. It is selected for you to copy.";
    }
  }
  return { box, copy, control: el("span", { class: "row" }, button(label, copy), outcome) };
}

/** Through the system's share sheet where there is one, and otherwise by the clipboard. */
export async function share(
  title: string,
  text: string,
  url: string,
  copied: "link" | "result",
): Promise<void> {
  try {
    await navigator.share({ text, url });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
    const { box, control, copy } = copier(
      `Copy ${copied}`,
      copied === "link" ? url : `${text}\n${url}`,
    );
    openDialog({ title, body: box, actions: control });
    await copy();
  }
}

export function offerFile(app: App, id: string, heroName: string, reason: string): void {
  const save = async (): Promise<void> =>
    (await import("../saved-games/download")).downloadRun(app.saves.records, id, heroName);
  openDialog({
    title: "Send it as a file",
    body: el("p", {}, `${reason} Its file can be imported on any device.`),
    actions: button("Export", save, { class: "primary" }),
  });
}

const INVITATIONS = {
  replay: { title: "A link to the replay", text: "Watch my run in Web of Rogues." },
  dare: {
    title: "A link to the dare",
    text: "I died here, in Web of Rogues. Could you have lived?",
  },
};

/** The link is made at once, since a share sheet opens only in direct answer to a press. */
export function linkSharer(
  app: App,
  id: string,
  heroName: string,
): (purpose: keyof typeof INVITATIONS) => Promise<void> {
  const making = linksTo(app, id);
  return async (purpose) => {
    const links = await making;
    const { title, text } = INVITATIONS[purpose];
    if (typeof links === "string") offerFile(app, id, heroName, links);
    else await share(title, text, links.address(purpose), "link");
  };
}
