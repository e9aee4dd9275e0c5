import { counted, listOf } from "../../../log";
import { Fault, findChampion, type Kind, type Records, type Saves } from "../../../saves";
import { keyOf } from "../../../saves/envelope";
import { MAX_FILE_BYTES } from "../../../saves/export";
import { type Imported, type ImportOptions, importFile } from "../../../saves/import";
import { button, type Child, el, fill } from "../../kit";
import { heroLabel } from "../hero";
import { verify } from "../replay/verify";

interface Amounts {
  readonly runs: number;
  readonly champions: number;
  readonly replays: number;
  readonly profile: boolean;
}

/** The browser reads UTF-8, and UTF-16 by its byte-order mark. */
export async function readFile(file: File): Promise<string | Fault> {
  if (file.size > MAX_FILE_BYTES) return new Fault("it is larger than 10 MB");
  const reader = new FileReader();
  await new Promise((done) => {
    reader.addEventListener("loadend", done);
    reader.readAsText(file);
  });
  const { result } = reader;
  return typeof result === "string" ? result : new Fault("the browser could not open it");
}

function amountsText({ runs, champions, replays, profile }: Amounts): string {
  const parts = [
    runs > 0 && counted(runs, "saved game"),
    champions > 0 && `${counted(champions, "run")} for the hall of champions`,
    replays > 0 && counted(replays, "replay"),
    profile && "your settings and discoveries",
  ];
  return listOf(parts.filter((part) => part !== false));
}

/** Asked of the storage as it is now, since room may have been made since the import. */
function stillUnstored({ store }: Records, { unstored }: Imported): Amounts {
  const held = unstored.filter(({ kind, id }) => store.isHeld(keyOf(kind, id)));
  const count = (wanted: Kind): number => held.filter(({ kind }) => kind === wanted).length;
  const [runs, champions, replays] = [count("run"), count("champion"), count("replay")];
  return { runs, champions, replays, profile: held.length > runs + champions + replays };
}

function importedText(result: Imported, unstored: Amounts): string {
  const { guests, updated, diverged, alreadyHere, ended, deleted } = result;
  const stored = amountsText({
    runs: result.runs - unstored.runs,
    champions: result.champions - unstored.champions,
    replays: result.replays.length - unstored.replays,
    profile: result.profile && !unstored.profile,
  });
  const held = amountsText(unstored);
  const sentences = [
    stored && `Imported ${stored}.`,
    held && `Not stored, for lack of room, and here only while this tab is open: ${held}.`,
    !stored && !held && "Nothing was imported.",
    guests > 0 && `Kept as ${guests === 1 ? "a guest" : "guests"}, outside your totals.`,
    updated > 0 && `The file was further on in ${counted(updated, "run")} that you had.`,
    diverged > 0 && `You had played ${counted(diverged, "run")} differently, and both are kept.`,
    alreadyHere > 0 && `You already had ${counted(alreadyHere, "run")}.`,
    ended > 0 && `Left out: ${counted(ended, "run")} since ended here. The dead stay dead.`,
    deleted > 0 && `Left out: ${counted(deleted, "run")} that you have deleted.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

function refusalText(name: string, { kind, message }: Fault): string {
  const advice = kind === "newer" ? "Go online and reload to update." : "Try a fresh export.";
  return `“${name}” was refused: ${message}. Nothing has changed. ${advice}`;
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
    const outcome = await verify(records, id, signal);
    if (typeof outcome !== "string" || signal.aborted) continue;
    report.append(" ", el("span", { class: "warn" }, heroLabel(champion), ": ", outcome));
  }
}

/** A button that asks for a file, and the place that says how the import went and asks what it must. */
export function importControl(
  saves: Saves,
  signal: AbortSignal,
  onImported: () => void,
  usualOptions: ImportOptions = {},
): { control: HTMLElement; outcome: HTMLElement } {
  const { records } = saves;
  // It takes any extension, because mail programs and editors change them.
  const picker = el("input", { type: "file", hidden: true });
  const outcome = el("div", { class: "outcome stack", role: "status", tabindex: -1 });
  /** Ended by the next import, whose outcome must not gain this one's warnings. */
  let checking = new AbortController();
  signal.addEventListener("abort", () => checking.abort());

  function questions(result: Imported, again: (consent: ImportOptions) => void): Child {
    const { inTheWay, deleted, disputed } = result;
    const makeRoom = (): void => {
      records.retryHeld(inTheWay);
      const dropped = inTheWay.filter((id) => !records.has("replay", id)).length;
      const news = `Dropped ${counted(dropped, "older replay")}.`;
      show({ ...result, inTheWay: [] }, again).append(` ${news}`);
      outcome.focus();
    };
    const replays = `up to ${counted(inTheWay.length, "older replay")} of yours`;
    const saved = counted(disputed, "saved game");
    return [
      inTheWay.length > 0 &&
        question(`Storing more would push out ${replays}.`, "Make room", makeRoom),
      disputed > 0 &&
        question(
          `In the file, ${saved} of yours has ended, but you have played on differently here.`,
          "End it here too",
          () => again({ endDiverged: true }),
        ),
      deleted > 0 &&
        question("Bring back what you deleted?", "Restore", () => again({ restoreDeleted: true })),
    ];
  }

  function show(result: Imported, again: (consent: ImportOptions) => void): HTMLElement {
    const report = el("p", {}, importedText(result, stillUnstored(records, result)));
    fill(outcome, report, questions(result, again));
    onImported();
    return report;
  }

  function take(name: string, text: string | Fault, options: ImportOptions): void {
    checking.abort();
    checking = new AbortController();
    const result = text instanceof Fault ? text : importFile(saves, text, options);
    if (result instanceof Fault) {
      fill(outcome, el("p", { class: "bad" }, refusalText(name, result)));
      return;
    }
    const report = show(result, (consent) => {
      take(name, text, { ...options, ...consent });
      outcome.focus();
    });
    void reportDamage(records, result.replays, checking.signal, report);
  }

  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    const text = await readFile(file);
    picker.value = "";
    if (!signal.aborted) take(file.name, text, usualOptions);
  });
  const choose = button("Import a file", () => picker.click());
  return { control: el("span", {}, choose, picker), outcome };
}
