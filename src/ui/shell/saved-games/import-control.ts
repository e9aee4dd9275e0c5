import { counted, listOf } from "../../../log";
import { attempt, Fault, type Saves } from "../../../saves";
import { refuseOversized } from "../../../saves/file";
import { type Imported, importFile } from "../../../saves/import";
import { button, el } from "../../kit";

function importedText(tally: Imported): string {
  const { runs, champions, replays, copies, alreadyHere, ended, profile } = tally;
  const gained = [
    runs > 0 && counted(runs, "saved game"),
    champions > 0 && `${counted(champions, "run")} for the hall of champions`,
    replays.length > 0 && counted(replays.length, "replay"),
    profile && "your settings and discoveries",
  ].filter((part) => part !== false);
  const sentences = [
    gained.length > 0 ? `Imported ${listOf(gained)}.` : "There was nothing new to import.",
    copies > 0 && `You had another version of ${counted(copies, "run")}, and both are kept.`,
    alreadyHere > 0 && `You already had ${counted(alreadyHere, "run")}.`,
    ended > 0 && `Left out: ${counted(ended, "run")} since ended here. The dead stay dead.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

async function read(file: File): Promise<Uint8Array | Fault> {
  const oversized = attempt(() => refuseOversized(file.size));
  if (oversized instanceof Fault) return oversized;
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    return new Fault("the browser could not open it");
  }
}

/** A button that asks for a file, and the line that says how the import went. */
export function importControl(
  saves: Saves,
  signal: AbortSignal,
  onImported: () => void,
): { control: HTMLElement; outcome: HTMLElement } {
  // It takes any extension, because mail programs and editors change them.
  const picker = el("input", { type: "file", hidden: true });
  const outcome = el("p", { class: "outcome", role: "status" });
  /** Ended by the next import, whose outcome must not gain this one's warnings. */
  let checking = new AbortController();
  signal.addEventListener("abort", () => checking.abort());

  /** Only playing a recording shows whether it is whole, so this follows the import. */
  async function warnOfDamage(ids: readonly string[]): Promise<void> {
    if (ids.length === 0 || signal.aborted) return;
    checking = new AbortController();
    const untilStopped = checking.signal;
    // If this cannot be fetched, the viewer still makes the same check.
    const checker = await import("./check-replays").catch(() => null);
    await checker?.checkReplays(saves.records, ids, untilStopped, (warning) =>
      outcome.append(" ", el("span", { class: "warn" }, warning)),
    );
  }

  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    const bytes = await read(file);
    picker.value = "";
    checking.abort();
    const result = bytes instanceof Fault ? bytes : importFile(saves, bytes);
    outcome.classList.toggle("bad", result instanceof Fault);
    if (result instanceof Fault) {
      const advice =
        result.kind === "newer" ? "Go online and reload to update." : "Try a fresh export.";
      outcome.textContent = `“${file.name}” was refused: ${result.message}. Nothing has changed. ${advice}`;
    } else {
      outcome.textContent = importedText(result);
      onImported();
      await warnOfDamage(result.replays);
    }
  });
  const choose = button("Import a file", () => picker.click());
  return { control: el("span", {}, choose, picker), outcome };
}
