import { contentFor } from "../../content";
import { createLayoutSource, DEFAULT_API_ADDRESS, type LayoutSource } from "../../dungeon";
import { layoutStyleAt, type Setup } from "../../engine";
import { type LiveRun, randomWord, resumeRun, type Services, startRun } from "../../run";
import {
  browserStorage,
  deleteRun,
  Fault,
  findRun,
  isKnock,
  openSaves,
  type Saves,
  type Trouble,
} from "../../saves";
import { brewsForNewRun } from "../apothecary/catalogue";
import { notify, notifyOnce, withdraw } from "./notices";
import { Router, type Screen } from "./router";
import { recoveryText, troubleText } from "./troubles";

export interface Screens {
  menu(app: App): Screen;
  game(app: App, run: LiveRun): Screen;
  halted(app: App, ...halt: Parameters<Services["onHalt"]>): Screen;
}

/** What the player asks for. With an empty seed the run is unseeded. */
export type Wish = Pick<Setup, "name" | "heroClass" | "quest" | "seed">;

/** Holds what lasts for a visit: the saves, the router and the one run that is open. */
export class App {
  readonly saves: Saves;
  readonly router: Router;
  readonly layouts: LayoutSource;
  readonly #screens: Screens;
  readonly #services: Services;
  #run: LiveRun | null = null;
  /** A screen starts one run, however often its button is pressed. */
  #startedFrom: AbortSignal | null = null;

  constructor(screens: Screens) {
    this.#screens = screens;
    this.saves = openSaves(browserStorage(), (trouble) => this.#tell(trouble));
    this.router = new Router(screens.menu(this));
    this.layouts = createLayoutSource(() => {
      const { useDungeonApi, dungeonApiAddress } = this.saves.settings.get();
      return useDungeonApi ? (dungeonApiAddress ?? DEFAULT_API_ADDRESS) : "";
    });
    this.#services = {
      saves: this.saves,
      layouts: this.layouts,
      onHalt: (cause, id) => {
        // A run that was being closed anyway needs no screen.
        if (this.#run?.id === id) this.router.reset(screens.halted(this, cause, id));
      },
    };
    this.#watchPage();
  }

  /** Asks the Web API for the first level of an unseeded run, ahead of need. */
  expectNewRun(): void {
    this.#services.layouts.askAhead(layoutStyleAt(1, contentFor([])));
  }

  /** `daily` is the day of a daily run. Leaving the screen before the run opens calls it off. */
  async start(wish: Wish, daily: string | null = null): Promise<void> {
    const { visit } = this.router;
    if (this.#startedFrom === visit) return;
    this.#startedFrom = visit;
    const seeded = wish.seed !== "";
    // So that the waits for the level and for the potions run side by side.
    if (!seeded) this.expectNewRun();
    const brewed = seeded ? [] : await brewsForNewRun(this.saves.brews.get().potions);
    const setup = { ...wish, seed: wish.seed || randomWord(8), seeded, brewed };
    const run = await startRun(this.#services, setup, daily);
    if (visit.aborted) deleteRun(this.saves.records, run.id);
    else this.#play(run);
  }

  /** Reads the save afresh, since another tab may have played on or died since it was listed. */
  resume(id: string): void {
    this.closeRun();
    const found = findRun(this.saves.records, id);
    if (found === null || found instanceof Fault) {
      this.router.reset();
      const gone = "That run has ended, or was deleted, in another tab.";
      this.warn(found ? troubleText({ type: "unreadable", kind: "run", fault: found }) : gone);
      return;
    }
    if (found.recoveredFrom) notify({ text: recoveryText(found.recoveredFrom) });
    this.#play(resumeRun(this.#services, found));
  }

  closeRun(): void {
    const run = this.#run;
    this.#run = null;
    run?.close();
  }

  /** Shows a notice until the player leaves this screen. */
  warn(text: string): void {
    this.router.addEventListener("change", notify({ text }), { once: true });
  }

  #play(run: LiveRun): void {
    this.closeRun();
    this.#run = run;
    this.router.reset(this.#screens.game(this, run));
    // Only now, because some browsers ask the player. A refusal changes nothing.
    navigator.storage?.persist?.().catch(() => false);
  }

  #tell(trouble: Trouble): void {
    const text = troubleText(trouble);
    if (trouble.type !== "full" && trouble.type !== "blocked") {
      notifyOnce({ text });
      return;
    }
    // It says that no run was lost, which is no longer the news.
    withdraw(troubleText({ type: "replaysDropped" }));
    // Fetched now, because by the time that it is wanted it may be the only way to keep the run.
    const loading = import("./saved-games/download").catch(() => null);
    const exportAll = async (): Promise<void> => {
      const exporter = await loading;
      this.#run?.flush();
      if (exporter) exporter.downloadEverything(this.saves.records);
      else this.warn("The export did not load. Get a connection, then export from Saved games.");
    };
    notifyOnce({ text, action: { label: "Export", run: exportAll } });
  }

  #watchPage(): void {
    this.router.addEventListener("change", () => {
      if (!this.saves.records.hasUnsaved()) withdraw(troubleText({ type: "full" }));
    });
    const flush = (): void => this.#run?.flush();
    document.addEventListener("visibilitychange", flush);
    addEventListener("pagehide", flush);
    addEventListener("blur", flush);
    addEventListener("beforeunload", (event) => {
      flush();
      // With storage full or blocked, closing would lose what is held in memory, so the browser asks.
      if (this.saves.records.hasUnsaved()) event.preventDefault();
    });
    const catchUp = (): void => {
      this.saves.refresh();
      this.#run?.checkHold();
    };
    // A page that comes back from the browser's cache has heard of nothing in the meantime.
    addEventListener("pageshow", catchUp);
    addEventListener("storage", ({ key }) => (isKnock(key) ? flush() : catchUp()));
  }
}
