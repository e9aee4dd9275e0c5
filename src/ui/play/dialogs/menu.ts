import type { Action } from "../../../input";
import { capitalise, lineText } from "../../../log";
import { isOver } from "../../../run";
import type { Child } from "../../kit";
import { button, el, openDialog } from "../../kit";
import { loadFailure } from "../../shell/panel";
import { choicesOwed } from "../offers";
import { keyCap, keyOf } from "../panels/panel";
import type { Play } from "../play";
import { tactics } from "../war/tactics";

/** Each loads its code when it is first opened. */
const REFERENCES = {
  help: async () => (await import("../../reference/help")).helpPanel,
  codex: async () => (await import("../../reference/codex")).codexPanel,
  settings: async () => (await import("../../reference/settings")).settingsPanel,
};

export function openReference({ profile, layouts }: Play, name: keyof typeof REFERENCES): void {
  const life = new AbortController();
  const title = capitalise(name);
  const dialog = openDialog({ title, body: null, className: "wide", onClose: () => life.abort() });
  const show = (body: Child): void => dialog.show({ title, body });
  REFERENCES[name]().then(
    (panel) => show(panel({ profile, layouts, signal: life.signal })),
    () => show(loadFailure()),
  );
}

export function openHistory({ run }: Play): void {
  const items = run.log.map((line) => el("li", { class: line.tone }, lineText(line)));
  const lines = el("ol", { class: "log plain" }, items);
  openDialog({ title: "Log history", body: lines, className: "wide" });
  lines.lastElementChild?.scrollIntoView();
}

export function openMenu(play: Play, perform: (action: Action) => void): void {
  const { settings } = play.profile;

  function entry(label: string, go: () => void, key = ""): HTMLElement {
    return button([label, keyCap(key)], () => {
      dialog.close();
      go();
    });
  }

  function shortcut(label: string, action: Action): HTMLElement {
    return entry(label, () => perform(action), keyOf(play, action));
  }

  const { sound } = settings.get();
  const isBattle = play.run.view.setup.quest === "battle";
  const dialog = openDialog({
    title: "Menu",
    body: el(
      "div",
      { class: "game-menu" },
      entry("Resume", () => {}, "Esc"),
      choicesOwed(play.run.view).map(({ label, accept }) => entry(label, () => accept(play))),
      shortcut("Nearby", "surroundings"),
      shortcut("Map", "overview"),
      !isBattle && shortcut("Stairs", play.run.view.climbing ? "stairsUp" : "stairsDown"),
      shortcut("Character", "character"),
      shortcut("Front", "front"),
      !isBattle && shortcut("War", "factions"),
      tactics(play.run.view).map(({ label, action }) => shortcut(label, action)),
      shortcut("Log history", "history"),
      shortcut("Help", "help"),
      entry("Codex", () => openReference(play, "codex")),
      entry("Settings", () => openReference(play, "settings")),
      entry(sound ? "Mute" : "Unmute", () => settings.update({ sound: !sound })),
      !isOver(play.run.view.phase) && entry("Continue elsewhere", play.continueElsewhere),
      entry("Save and quit", play.exitToMenu),
    ),
  });
}
