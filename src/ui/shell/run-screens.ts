import type { LiveRun, Services } from "../../run";
import { fateOf } from "../../saves";
import { button, el } from "../kit";
import type { App } from "./app";
import { loadFailure } from "./panel";
import type { Screen } from "./router";

/** Null if the network failed. It is asked for again with every run that opens. */
function loadPlayBundle(): Promise<typeof import("./game-screen") | null> {
  return import("./game-screen").catch(() => null);
}

// Fetched while the menu shows.
void loadPlayBundle();

export function gameScreen(app: App, run: LiveRun): Screen {
  return {
    // It becomes `game` once it takes input.
    name: "opening",
    async mount(root, signal) {
      const bundle = await loadPlayBundle();
      if (signal.aborted) return;
      if (bundle) bundle.mountGame(app, run, root, signal);
      else root.append(loadFailure());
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
  deleted: {
    title: "This run was deleted",
    text: "It was deleted in another tab, and is no longer saved.",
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
        const halt = HALTS[fateOf(app.saves.records, id) ?? cause];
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
