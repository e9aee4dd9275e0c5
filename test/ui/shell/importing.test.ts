// @vitest-environment jsdom
import { expect, test, vi } from "vitest";
import { pack, sealNow } from "../../../src/saves";
import { exportRun } from "../../../src/saves/export";
import { importControl } from "../../../src/ui/shell/saved-games/import-control";
import { botPlays, bytesOf, doomedRun, visit, wait } from "../../saves/visit";

/** The export of a dead hero, whose recording holds a command that the rules refuse. */
async function damagedExport() {
  const tab = visit(null);
  const whole = await tab.start();
  await botPlays(whole, (commands) => commands > 3);
  whole.close();
  const recording = tab.records.read("replay", whole.id).body;
  recording.commands.unshift({ type: "retire" });
  const doomed = await doomedRun(tab, { name: "Ada" });
  wait(doomed);
  doomed.close();
  const { id } = doomed;
  tab.records.put(sealNow("replay", id, [pack(recording)]));
  return bytesOf(exportRun(tab.records, id).text);
}

test("a damaged replay is reported when it is imported, before anyone watches it", async () => {
  const bytes = await damagedExport();
  const { signal } = new AbortController();
  const { control, outcome } = importControl(visit(null).saves, signal, () => {});
  const picker = control.querySelector("input");
  const file = { name: "run.json", size: bytes.length, arrayBuffer: async () => bytes };
  Object.defineProperty(picker, "files", { value: [file] });
  picker.dispatchEvent(new Event("change"));
  await vi.waitFor(
    () => expect(outcome.textContent).toMatch(/^Imported .* Ada the .* refuse its command 1\./),
    { timeout: 10_000 },
  );
});
