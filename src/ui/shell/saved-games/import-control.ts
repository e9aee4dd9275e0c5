import { counted } from "../../../log";
import { Fault, findChampion, type Records, type Saves } from "../../../saves";
import {
  addGuests,
  type Consent,
  type Imported,
  otherSettings,
  restore,
} from "../../../saves/import";
import { MAX_FILE_BYTES } from "../../../saves/limits";
import { type ExportFile, readExport } from "../../../saves/read-export";
import { button, type Child, el, fill } from "../../kit";
import { heroLabel } from "../hero";
import { storedRecording, verify } from "../replay/verify";
import { importedText, refusalText, UNSTORED } from "./import-text";

/** Playing a replay through takes about a second. The rest of a backup's are checked when watched. */
const MOST_REPLAYS_PLAYED = 10;

/** The browser reads UTF-8, and UTF-16 by its byte-order mark. */
export async function readFile(file: File): Promise<string | Fault> {
  if (file.size > MAX_FILE_BYTES) return new Fault("it is larger than 150 MB");
  const reader = new FileReader();
  await new Promise((done) => {
    reader.addEventListener("loadend", done);
    reader.readAsText(file);
  });
  const { result } = reader;
  return typeof result === "string" ? result : new Fault("the browser could not open it");
}

function question(text: string, answer: string, onAnswer: () => void): HTMLElement {
  const agree = button(answer, onAnswer, { class: "danger" });
  return el("div", { class: "card entry" }, el("p", { class: "warn" }, text), agree);
}

/** Only playing a recording shows whether it is whole. This goes on for as long as anyone listens. */
async function reportDamage(
  records: Records,
  ids: readonly string[],
  signal: AbortSignal,
  report: HTMLElement,
): Promise<void> {
  for (const id of ids) {
    // A run that is still going has no replay to watch yet.
    const champion = findChampion(records, id);
    if (!champion || signal.aborted) continue;
    const outcome = await verify(await storedRecording(records, id), signal);
    if (typeof outcome !== "string" || signal.aborted) continue;
    report.append(" ", el("span", { class: "warn" }, heroLabel(champion), ": ", outcome));
  }
}

/** Null if the file has no settings, or the same as are here. */
function settingsQuestion(saves: Saves, file: ExportFile, onTaken: () => void): Child {
  if (!otherSettings(saves, file)) return null;
  const text =
    "The file has other settings. Yours have been kept. Taking the file's replaces your keys, " +
    "theme, text size, hero's name and the rest.";
  const card = question(text, "Replace my settings", () => {
    saves.settings.update(otherSettings(saves, file) ?? {});
    card.replaceWith(el("p", {}, "Your settings are now the file's."));
    onTaken();
  });
  return card;
}

function runQuestions({ disputed, deleted }: Imported, agree: (consent: Consent) => void): Child {
  const saved = counted(disputed, "saved game");
  return [
    disputed > 0 &&
      question(
        `In the file, ${saved} of yours has ended, but you have played on differently here.`,
        "End it here too",
        () => agree({ endDiverged: true }),
      ),
    deleted > 0 &&
      question("Bring back what you deleted?", "Restore", () => agree({ restoreDeleted: true })),
  ];
}

/** A button that asks for a file, and the place that says how the import went and asks what it must. */
export function importControl(
  saves: Saves,
  purpose: "watch" | "restore",
  signal: AbortSignal,
  onImported: () => void,
): { control: HTMLElement; outcome: HTMLElement } {
  const { records } = saves;
  // It takes any extension, because mail programs and editors change them.
  const picker = el("input", { type: "file", hidden: true });
  const outcome = el("div", { class: "outcome stack", role: "status", tabindex: -1 });
  /** Ended by the next import, whose outcome must not gain this one's warnings. */
  let checking = new AbortController();
  signal.addEventListener("abort", () => checking.abort());

  async function whileBusy(work: () => Promise<Child>): Promise<void> {
    checking.abort();
    checking = new AbortController();
    outcome.setAttribute("aria-busy", "true");
    fill(outcome);
    try {
      fill(outcome, await work());
    } finally {
      outcome.removeAttribute("aria-busy");
    }
  }

  async function take(file: ExportFile, consent: Consent): Promise<Child> {
    const result = await (purpose === "watch"
      ? addGuests(saves, file)
      : restore(saves, file, consent));
    const report = el("p", {}, importedText(result));
    if (signal.aborted) return report;
    onImported();
    void reportDamage(
      records,
      result.replays.slice(0, MOST_REPLAYS_PLAYED),
      checking.signal,
      report,
    );
    const agree = (more: Consent): void => {
      void whileBusy(() => take(file, { ...consent, ...more })).then(() => outcome.focus());
    };
    return [
      report,
      records.hasUnsaved() && el("p", { class: "warn" }, UNSTORED),
      purpose === "restore" && settingsQuestion(saves, file, () => outcome.focus()),
      runQuestions(result, agree),
    ];
  }

  async function open(chosen: File): Promise<Child> {
    const text = await readFile(chosen);
    picker.value = "";
    const file = text instanceof Fault ? text : await readExport(text);
    const refuse = (fault: Fault): Child =>
      el("p", { class: "bad" }, refusalText(chosen.name, fault));
    if (file instanceof Fault) return refuse(file);
    // Leaving the screen before anything has changed calls the import off.
    if (signal.aborted) return null;
    return take(file, {}).catch((error: unknown) => {
      if (error instanceof Fault) return refuse(error);
      throw error;
    });
  }

  picker.addEventListener("change", () => {
    const chosen = picker.files?.[0];
    if (chosen) void whileBusy(() => open(chosen));
  });
  const choose = button("Import a file", () => {
    if (!outcome.hasAttribute("aria-busy")) picker.click();
  });
  return { control: el("span", {}, choose, picker), outcome };
}
