import type { Action } from "../../../input";
import { capitalise, lineText } from "../../../log";
import { button, el, openDialog } from "../../kit";
import { LOAD_FAILED } from "../../shell/panel";
import type { ScreenContext } from "../../shell/screen";
import { keyCap, keyOf } from "../panels/panel";
import type { Play } from "../play";

type Reference = "help" | "codex" | "settings";

const PANELS: Readonly<Record<Reference, () => Promise<(context: ScreenContext) => HTMLElement>>> =
  {
    help: async () => (await import("../../reference/help")).helpPanel,
    codex: async () => (await import("../../reference/codex")).codexPanel,
    settings: async () => (await import("../../reference/settings")).settingsPanel,
  };

/** Opens at once and fills when its code arrives, so that no key meanwhile moves the hero. */
export function openReference({ profile }: Play, name: Reference): void {
  const title = capitalise(name);
  const life = new AbortController();
  const dialog = openDialog({
    title,
    body: "Loading…",
    className: "wide",
    onClose: () => life.abort(),
  });
  PANELS[name]().then(
    (panel) => dialog.show({ title, body: panel({ profile, signal: life.signal }) }),
    () => dialog.show({ title, body: LOAD_FAILED }),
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
  const dialog = openDialog({
    title: "Menu",
    body: el(
      "div",
      { class: "game-menu" },
      entry("Resume", () => {}, "Esc"),
      shortcut("Nearby", "surroundings"),
      shortcut("Character", "character"),
      shortcut("Factions", "factions"),
      shortcut("Log history", "history"),
      shortcut("Help", "help"),
      entry("Codex", () => openReference(play, "codex")),
      entry("Settings", () => openReference(play, "settings")),
      entry(sound ? "Mute" : "Unmute", () => settings.update({ sound: !sound })),
      entry("Save and quit", play.exitToMenu),
    ),
  });
}
