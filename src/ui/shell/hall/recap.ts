import { capitalise, lineText, listOf } from "../../../log";
import { type Champion, deleteChampion, findChampion, putChampion } from "../../../saves";
import { button, type Child, confirmFirst, el, facts, setText } from "../../kit";
import type { App } from "../app";
import { dateLabel, figure, heroLabel } from "../hero";
import { openReplay, runNote } from "../replay/open-replay";
import { storedRecording } from "../replay/verify";
import { downloadRun } from "../saved-games/download";
import { copier, linkSharer } from "../sharing/share";
import {
  allegiancesOf,
  factionList,
  fateOf,
  hasSameDungeon,
  linkTo,
  questOf,
  resultText,
} from "./fate";
import { healthChart, scoreTable } from "./figures";
import { tale } from "./tale";

function section(title: string, ...content: Child[]): HTMLElement {
  return el("section", { class: "card stack" }, el("h3", {}, title), content);
}

function build(champion: Champion): HTMLElement {
  const named = (names: readonly string[]): string => capitalise(listOf(names) || "none");
  const broken = champion.forsaken.length > 0 ? `; left ${factionList(champion.forsaken)}` : "";
  return facts([
    ["Level", champion.level],
    ["Gear", named(champion.gear)],
    ["Talents", named(champion.talents)],
    ["Spells", named(champion.spells)],
    ["Side", capitalise(allegiancesOf(champion)) + broken],
    ["Kills", figure(champion.kills)],
    ["Seed", champion.repeatable ? el("bdi", {}, champion.seed) : "None gives this dungeon"],
  ]);
}

function sharing(app: App, id: string, champion: Champion): Child {
  const { box, control } = copier("Copy result", resultText(champion));
  const shareLink = linkSharer(app, id, champion.name);
  const isSame = hasSameDungeon(champion);
  const again = isSame ? "Play the same dungeon" : "Play its seed under today's rules";
  const ways = [
    button("Share replay", () => shareLink("replay")),
    control,
    champion.repeatable && el("a", { href: linkTo(champion) }, again),
  ];
  const limit = champion.repeatable
    ? "The rules have changed since this run began, so its seed now gives another dungeon."
    : "No seed gives this dungeon: it had Web API levels, or brews that were not noted.";
  return [
    box,
    !isSame && el("p", { class: "small-print" }, limit),
    el("div", { class: "row" }, ways),
  ];
}

/** A file does not say whose run it holds, so the import's guess can be put right. */
function guestSwitch(app: App, id: string, champion: Champion): HTMLElement {
  const label = (guest: boolean): string => (guest ? "Count as mine" : "Make a guest");
  const control = button(label(champion.guest), () => {
    const stored = findChampion(app.saves.records, id);
    if (!stored) return;
    putChampion(app.saves.records, id, { ...stored, guest: !stored.guest });
    setText(control, label(!stored.guest));
  });
  return control;
}

function askToDelete(app: App, id: string): void {
  confirmFirst({
    title: "Delete it for good?",
    text: "This run and its replay will be gone from the hall. What it unlocked stays yours.",
    confirm: "Delete",
    onConfirm() {
      deleteChampion(app.saves, id);
      // Its ending is the screen underneath, and must go with it.
      if (app.isOpen(id)) app.router.reset();
      else app.router.back();
    },
  });
}

export async function recapPanel(app: App, id: string): Promise<Child> {
  const { records } = app.saves;
  const recording = await storedRecording(records, id);
  const champion = findChampion(records, id);
  if (!champion) return el("p", { class: "empty" }, "This run is no longer in the hall.");
  const hasReplay = typeof recording !== "string";
  const mayGoOn = !champion.ended && (records.has("run", id) || records.has("backup", id));
  const moments = champion.lastMoments.map((line) =>
    el("li", { class: line.tone }, lineText(line)),
  );
  const about = [
    el("h3", {}, heroLabel(champion)),
    el("p", { class: champion.won ? "good" : "bad" }, fateOf(champion)),
    el(
      "p",
      { class: "muted" },
      `${questOf(champion, champion.practice !== undefined)} · ${dateLabel(champion.date)}`,
    ),
    !hasReplay && el("p", { class: "muted" }, recording),
  ];
  const actions = [
    hasReplay &&
      button(
        "Watch replay",
        () => openReplay(app, () => storedRecording(records, id), runNote(champion)),
        { class: "primary" },
      ),
    button("Export", () => downloadRun(records, id, champion.name)),
    guestSwitch(app, id, champion),
    !mayGoOn && button("Delete", () => askToDelete(app, id), { class: "danger" }),
  ];
  return [
    el("div", { class: "entry" }, el("div", {}, about), el("div", { class: "row" }, actions)),
    tale(champion),
    healthChart(champion),
    el(
      "div",
      { class: "recap" },
      section("Last moments", el("ol", { class: "log plain" }, moments)),
      section("Build", build(champion)),
      section("Points", scoreTable(champion)),
      section("Share", sharing(app, id, champion)),
    ),
  ];
}
