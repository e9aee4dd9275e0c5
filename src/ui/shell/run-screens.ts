import type { LiveRun, Services } from "../../run";
import { findChampion } from "../../saves";
import { button, el } from "../kit";
import type { App } from "./app";
import { LOAD_FAILED } from "./panel";
import type { Screen } from "./router";

/** Fetched while the menu shows. Null if the network failed. */
const playBundle = import("./game-screen").catch(() => null);

export function gameScreen(app: App, run: LiveRun): Screen {
  return {
    // It becomes `game` once it takes input.
    name: "opening",
    async mount(root, signal) {
      const bundle = await playBundle;
      if (signal.aborted) return;
      if (bundle) bundle.mountGame(app, run, root, signal);
      else root.append(el("p", { class: "halt", role: "alert" }, LOAD_FAILED));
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
