/** The screens that the first step of play does not need. Each loads its code when it is opened. */
import type { Child } from "../kit";
import type { App } from "./app";
import { panelScreen } from "./panel";
import type { ScreenContext } from "./screen";

type Panel = (context: ScreenContext, app: App) => Child;

const PANELS = {
  "new-game": ["New game", async () => (await import("./menu/new-game")).newGamePanel],
  battle: ["Battle", async () => (await import("./menu/dailies")).battlePanel],
  daily: ["Daily run", async () => (await import("./menu/dailies")).dailyPanel],
  saves: ["Saved games", async () => (await import("./saved-games/saved-games")).savedGamesPanel],
  hall: ["Hall of champions", async () => (await import("./hall/hall")).hallPanel],
  codex: ["Codex", async () => (await import("../reference/codex")).codexPanel],
  apothecary: ["Apothecary", async () => (await import("../apothecary")).apothecaryPanel],
  settings: ["Settings", async () => (await import("../reference/settings")).settingsPanel],
  help: ["Help", async () => (await import("../reference/help")).helpPanel],
} satisfies Record<string, [title: string, load: () => Promise<Panel>]>;

export type PanelName = keyof typeof PANELS;

export function panelTitle(name: PanelName): string {
  return PANELS[name][0];
}

export function openPanel(app: App, name: PanelName): void {
  const [title, load]: [string, () => Promise<Panel>] = PANELS[name];
  app.router.open(
    panelScreen(app, name, title, async (signal) =>
      (await load())({ profile: app.saves, layouts: app.layouts, signal }, app),
    ),
  );
}
