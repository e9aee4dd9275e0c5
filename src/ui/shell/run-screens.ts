import { afterFrame } from "../../render";
import { isEnding, type LiveRun, type Services } from "../../run";
import { findChampion } from "../../saves";
import { button, el } from "../kit";
import { playScreen } from "../play";
import type { App } from "./app";
import { pagePart } from "./page";
import { LOAD_FAILED } from "./panel";
import type { Screen } from "./router";

let loading: Promise<typeof import("./ending/ending") | null> | undefined;

function loadEnding(): NonNullable<typeof loading> {
  loading ??= import("./ending/ending").catch(() => null);
  return loading;
}

/** The play screen, with an ending in place of its map once the run is won or over. */
export function gameScreen(app: App, run: LiveRun): Screen {
  return {
    name: "game",
    mount(root, signal) {
      const exitToMenu = (): void => app.router.reset();
      const headerTools = pagePart("#header-tools");
      playScreen({ run, profile: app.saves, root, headerTools, signal, exitToMenu });
      const place = pagePart("#ending");
      let lastPhase = "playing";

      async function followPhase(): Promise<void> {
        const { phase, hero } = run.view;
        // Fetched at the first wound, so that it is at hand even if the network goes.
        if (!loading && hero.health < hero.maxHealth) afterFrame(loadEnding);
        if (phase === lastPhase) return;
        lastPhase = phase;
        const outcome = phase === "dead" ? "defeat" : "victory";
        document.body.dataset.screen = isEnding(phase) ? outcome : "game";
        place.replaceChildren();
        if (!isEnding(phase)) return;
        const ending = await loadEnding();
        if (signal.aborted || run.view.phase !== phase) return;
        if (ending) ending.showEnding(app, run, place);
        else place.append(el("p", {}, LOAD_FAILED), button("Main menu", exitToMenu));
      }

      run.subscribe(() => void followPhase(), signal);
      void followPhase();
    },
  };
}

const HALTS = {
  elsewhere: {
    title: "Open in another tab",
    text: "Only one tab at a time can play and save a run. You can take it over and go on here.",
    resume: "Take over here",
  },
  ended: {
    title: "This run has ended",
    text: "It was played to its end in another tab, and is now in the hall of champions.",
    resume: null,
  },
  error: {
    title: "Something went wrong",
    text: "The game hit a fault of its own. Your run is safe as it was a moment ago.",
    resume: "Continue",
  },
};

export function haltedScreen(app: App, ...[cause, id]: Parameters<Services["onHalt"]>): Screen {
  return {
    name: "halted",
    mount(root, signal) {
      let shown: unknown;
      function draw(): void {
        const halt = HALTS[findChampion(app.saves.records, id)?.ended ? "ended" : cause];
        if (halt === shown) return;
        shown = halt;
        const heading = el("h2", { tabindex: -1 }, halt.title);
        const choices = [
          halt.resume && button(halt.resume, () => app.resume(id), { class: "primary" }),
          button("Main menu", () => app.router.reset()),
        ];
        const row = el("div", { class: "row" }, choices);
        root.replaceChildren(el("div", { class: "halt" }, heading, el("p", {}, halt.text), row));
        heading.focus();
      }
      draw();
      addEventListener("storage", draw, { signal });
    },
  };
}
