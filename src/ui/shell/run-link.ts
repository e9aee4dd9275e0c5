/** The screen that a link with a run in it opens. No run that the player has, or has had, changes without a press. */

import * as v from "valibot";
import { RULES_VERSION } from "../../engine";
import { dayOf } from "../../run/daily";
import type { RunLink } from "../../run/links/address";
import { releaseOf } from "../../run/releases";
import type { AnyRecording, Save } from "../../saves";
import { Fault, recordingSchema, tombstoneOf } from "../../saves";
import { type Copy, continues, copyInFile, storedCopy, storedCopyIds } from "../../saves/copies";
import { decode } from "../../saves/decode";
import { asFault, newerVersion } from "../../saves/fault";
import { addGuests, restore } from "../../saves/import";
import { runIdOf } from "../../saves/lineage";
import { type ExportFile, type FiledRun, readExport } from "../../saves/read-export";
import type { Child } from "../kit";
import { button, el, fill } from "../kit";
import type { App } from "./app";
import { fateOf } from "./hall/fate";
import { figure, heroLabel } from "./hero";
import { openReplay, runNote } from "./replay/open-replay";
import { importedText } from "./saved-games/import-text";

/** What the link holds, and the copies of that run which are here already. */
interface Arrival {
  readonly file: ExportFile;
  readonly run: FiledRun;
  readonly recording: AnyRecording;
  readonly copies: readonly Copy[];
}

async function copiesOf({ saves: { records } }: App, id: string): Promise<Copy[]> {
  const ids = storedCopyIds(records).get(runIdOf(id)) ?? [];
  await records.fetch(...ids);
  return ids.flatMap((each) => storedCopy(records, each) ?? []);
}

/** Throws if the link cannot be read. */
async function unpack(app: App, { rules, bytes }: RunLink): Promise<Arrival> {
  if (rules > RULES_VERSION) throw newerVersion();
  const release = await releaseOf(rules)?.().catch(() => {
    throw new Fault("its rules did not load", "away");
  });
  if (!release?.openLink) throw new Fault(`rules ${rules} had no such links`);
  const file = await readExport(await release.openLink(bytes));
  if (file instanceof Fault) throw file;
  const [run] = file.runs.values();
  if (!run?.replay) throw new Fault("it holds no run");
  return {
    file,
    run,
    recording: decode("replay", run.replay),
    copies: await copiesOf(app, run.id),
  };
}

function refusal({ kind, message }: Fault): Child {
  const advice = {
    newer: "Go online and reload to update the game.",
    away: "Check your connection, and open the link again.",
    damaged: "Ask for it again, and copy all of it.",
  }[kind];
  const text = `This link cannot be opened: ${message}. Nothing has changed. ${advice}`;
  return el("p", { class: "bad", role: "alert" }, text);
}

function card(about: Child, text: string, ...choices: Child[]): Child {
  const row = el("div", { class: "row" }, choices);
  return el("div", { class: "card stack" }, el("h3", {}, about), el("p", {}, text), row);
}

function mainChoice(label: string, press: () => void): HTMLElement {
  return button(label, press, { class: "primary", autofocus: true });
}

/** Imports the run as the player's own, and opens whatever then stands. */
async function takeAsOwn(app: App, { file, run }: Arrival): Promise<void> {
  const result = await restore(app.saves, file, { endDiverged: true }).catch(asFault);
  const living = (await copiesOf(app, run.id)).filter(({ hasSave }) => hasSave);
  if (result instanceof Fault) {
    app.warn(`The run was not taken: ${result.message}. Reload, and open the link again.`);
    return;
  }
  const copy = living.find(({ id }) => result.replays.includes(id)) ?? living[0];
  if (copy) await app.resume(copy.id);
  else app.router.reset();
  if (!copy || result.runs === 0 || result.diverged > 0) app.warn(importedText(result));
}

/** What taking the link's run does to the copies that are here. */
function consequence({ run, copies }: Arrival): string {
  const theirs = copyInFile(run);
  if (!theirs) return "";
  if (copies.some((ours) => continues(theirs, ours)))
    return "The copy that you have here is as far on, and stays.";
  if (copies.some((ours) => continues(ours, theirs)))
    return "It is further on than the copy that you have here, and replaces it.";
  if (theirs.ended)
    return "It has been played differently from the copy that you have here, and ends it.";
  return copies.some(({ ended }) => ended)
    ? "It has ended here, and the dead stay dead."
    : "It has been played differently from the copy that you have here. Both are kept.";
}

/** Why a run that is new here needs a question all the same, if it does. */
function caution({ saves }: App, { id, champion }: FiledRun, { daily }: Save): string | null {
  if (champion) return "It has been won, and would enter your hall as your own.";
  if (tombstoneOf(saves.records, id)) return "You deleted this run here, and this brings it back.";
  return daily === null ? null : `It would count as your own try at the day of ${daily}.`;
}

async function watch(app: App, { file, run, recording }: Arrival): Promise<void> {
  // Where the hall cannot be reached, the replay can still be watched.
  await addGuests(app.saves, file).catch(asFault);
  const told = run.champion?.ended || !run.save ? run.champion : decode("run", run.save.envelope);
  app.router.reset();
  openReplay(app, async () => recording, told && runNote(told));
}

/** Null if it has gone straight on to another screen. */
async function offer(app: App, link: RunLink, arrival: Arrival): Promise<Child> {
  const { run, recording, copies } = arrival;
  const { champion, save } = run;
  const watching = button("Watch replay", () => watch(app, arrival));
  const take = (): Promise<void> => takeAsOwn(app, arrival);
  // A friend's run that has been watched to its end stays theirs.
  const isWatched = copies.length > 0 && copies.every((copy) => copy.ended && copy.champion?.guest);
  if (link.purpose === "run" && save && !isWatched) {
    const saved = decode("run", save.envelope);
    const { setup, level, turn } = saved.state;
    if (saved.daily !== null && saved.daily > dayOf(Date.now()))
      throw new Fault("its day has not come yet");
    const about = [heroLabel(setup), `, at depth ${level.depth} on turn ${figure(turn)}`];
    const text = copies.length > 0 ? consequence(arrival) : caution(app, run, saved);
    if (text) return card(about, text, mainChoice("Continue", take));
    await take();
    return null;
  }
  const isToday = recording.rules === RULES_VERSION && v.is(recordingSchema, recording);
  if (link.purpose === "dare" && champion?.killedBy && isToday) {
    const accept = (): Promise<void> => app.practise(recording, { deathTurn: champion.turns });
    const text = `${fateOf(champion)} Take over ten turns before the end, as practice.`;
    return card(
      [heroLabel(champion), " dares you"],
      text,
      mainChoice("Could you have lived?", accept),
      watching,
    );
  }
  const isNews = (ours: Copy): boolean =>
    ours.hasSave && (champion?.ended === true || !ours.champion);
  if (champion && copies.some(isNews)) {
    const text = `This run is yours. ${fateOf(champion)} ${consequence(arrival)}`;
    return card(heroLabel(champion), text, mainChoice("Enter it in my hall", take), watching);
  }
  await watch(app, arrival);
  return null;
}

export function runLinkPanel(app: App, link: RunLink | Fault, signal: AbortSignal): Child {
  if (link instanceof Fault) return refusal(link);
  const panel = el("div", {}, el("p", { role: "status" }, "Playing the run through…"));
  const show = (shown: Child): void => {
    fill(panel, shown);
    panel.querySelector("button")?.focus();
  };
  unpack(app, link)
    .then((arrival) => (signal.aborted ? null : offer(app, link, arrival)))
    .then(show, (error: unknown) => show(refusal(asFault(error))));
  return panel;
}
