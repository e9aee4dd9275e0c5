import { type ListedRun, listRuns } from "../../../saves";
import { button, el, moveFocus } from "../../kit";
import type { App } from "../app";
import { heroLabel } from "../hero";
import { notify } from "../notices";
import type { Screen } from "../router";
import { openPanel, type PanelName, panelTitle } from "../screens";
import { SAFARI_ADVICE } from "../troubles";
import { logo } from "./logo";

function continueChoice(app: App, run: ListedRun): HTMLElement {
  const where = run.isAtVictory ? "victorious" : `depth ${run.depth}`;
  const about = el("p", { id: "continue-about" }, heroLabel(run), `, ${where}`);
  const attributes = { class: "primary", "aria-describedby": about.id };
  const resume = button("Continue", () => app.resume(run.id), attributes);
  return el("div", { class: "menu-wide menu-continue" }, about, resume);
}

function choices(app: App, latest: ListedRun | undefined): HTMLElement {
  const choice = (name: PanelName, style?: string): HTMLElement =>
    button(panelTitle(name), () => openPanel(app, name), { class: style });
  const lesser = ["daily", "saves", "hall", "codex", "apothecary", "settings", "help"] as const;
  const nav = el(
    "nav",
    { "aria-label": "Main menu" },
    latest && continueChoice(app, latest),
    choice("new-game", latest ? undefined : "primary menu-wide"),
    lesser.map((name) => choice(name, name === "help" && !latest ? "menu-wide" : undefined)),
  );
  nav.addEventListener("keydown", (event) => moveFocus(nav, event));
  return nav;
}

function warnOfSafari({ saves: { settings } }: App, signal: AbortSignal): void {
  // Every browser on an iPhone or iPad is Safari underneath, and none of them says "Chrome".
  const { userAgent } = navigator;
  const isSafari = /iPhone|iPad|Macintosh/.test(userAgent) && !/Chrome|Firefox/.test(userAgent);
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  if (!isSafari || isInstalled || settings.get().hintsSeen.includes("safari")) return;
  const takeDown = notify({
    text: SAFARI_ADVICE,
    onDismiss: () => settings.update({ hintsSeen: [...settings.get().hintsSeen, "safari"] }),
  });
  signal.addEventListener("abort", takeDown);
}

export function menuScreen(app: App): Screen {
  let hasPlayedIntro = false;
  return {
    name: "menu",
    mount(root, signal) {
      app.closeRun();
      const [latest] = listRuns(app.saves.records, 1);
      const tagline = el("p", { class: "tagline" }, "Ten levels. One life. A dungeon at war.");
      const column = el("div", { class: "menu-column" }, logo(), tagline, choices(app, latest));
      const menu = el("div", { class: hasPlayedIntro ? "menu" : "menu intro" }, column);
      root.append(menu);
      // Only a picture, so the menu neither waits for it nor misses it.
      import("./web").then(({ web }) => menu.prepend(web())).catch(() => null);
      root.querySelector("button")?.focus({ preventScroll: true });
      hasPlayedIntro = true;
      if (latest) warnOfSafari(app, signal);
    },
  };
}
