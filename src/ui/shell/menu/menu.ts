import { button, type Child, el, moveFocus } from "../../kit";
import type { Screen } from "../router";
import { type PanelName, panelTitle } from "../screens";
import { logo } from "./logo";

interface SavedRun {
  readonly about: Child;
  resume(): void;
}

/** What the menu asks of the rest of the game. */
export interface MenuHost {
  /** Called each time that the menu shows. Gives the run to continue, if there is one. */
  arrive(signal: AbortSignal): SavedRun | null;
  open(name: PanelName): void;
}

function continueChoice(run: SavedRun): HTMLElement {
  const about = el("p", { id: "continue-about" }, run.about);
  const resume = button("Continue", run.resume, { class: "primary", "aria-describedby": about.id });
  return el("div", { class: "menu-wide menu-continue" }, about, resume);
}

function choices(host: () => MenuHost, latest: SavedRun | null): HTMLElement {
  const choice = (name: PanelName, style?: string): HTMLElement =>
    button(panelTitle(name), () => host().open(name), { class: style });
  const lesser = [
    "battle",
    "daily",
    "saves",
    "hall",
    "codex",
    "apothecary",
    "settings",
    "help",
  ] as const;
  const nav = el(
    "nav",
    { "aria-label": "Main menu" },
    latest && continueChoice(latest),
    choice("new-game", latest ? undefined : "primary menu-wide"),
    lesser.map((name) => choice(name, name === "help" && latest ? "menu-wide" : undefined)),
  );
  nav.addEventListener("keydown", (event) => moveFocus(nav, event));
  return nav;
}

export function menuScreen(host: () => MenuHost): Screen {
  let hasPlayedIntro = false;
  return {
    name: "menu",
    mount(root, signal) {
      const latest = host().arrive(signal);
      const tagline = el("p", { class: "tagline" }, "Ten levels. One life. A dungeon at war.");
      const column = el("div", { class: "menu-column" }, logo(), tagline, choices(host, latest));
      const menu = el("div", { class: hasPlayedIntro ? "menu" : "menu intro" }, column);
      root.append(menu);
      // Only a picture, so the menu neither waits for it nor misses it.
      import("./web").then(({ web }) => menu.prepend(web())).catch(() => null);
      root.querySelector("button")?.focus({ preventScroll: true });
      hasPlayedIntro = true;
    },
  };
}
