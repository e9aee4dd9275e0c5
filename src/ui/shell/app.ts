import { contentFor } from "../../content";
import { createLayoutSource, DEFAULT_API_ADDRESS, type LayoutSource } from "../../dungeon";
import { layoutStyleAt, type Setup } from "../../engine";
import { type LiveRun, openRun, resumeRun, type Services, startRun } from "../../run";
import type { Takeover } from "../../run/retrace";
import type { Recording } from "../../saves";
import {
  Archive,
  browserStorage,
  deleteRun,
  Fault,
  findRun,
  isTabOpening,
  openSaves,
  randomWord,
  type Saves,
  type Trouble,
} from "../../saves";
import { brewsForNewRun } from "../apothecary/catalogue";
import { notify, notifyOnce, wasTold, withdraw } from "./notices";
import type { Router, Screen } from "./router";
import { ARCHIVE_TROUBLES, recoveryText, STORE_TROUBLES, unreadableText } from "./troubles";

const ASKED_TO_PERSIST = "asked-to-persist";

export interface Screens {
  game(app: App, run: LiveRun): Screen;
  halted(app: App, ...halt: Parameters<Services["onHalt"]>): Screen;
}

/** What the player asks for. With an empty seed the run is unseeded. */
export interface NewRun
  extends Pick<Setup, "name" | "heroClass" | "quest" | "difficulty" | "seed"> {
  /** The day of a daily run or battle. */
  readonly daily?: string;
  readonly isPractice?: boolean;
  /** Those of a shared dungeon. By default a seeded run has none, and any other has today's. */
  readonly brewed?: Setup["brewed"];
}

/** Holds what lasts for a visit: the saves, the router and the one run that is open. */
export class App {
  readonly saves: Saves;
  readonly router: Router;
  readonly layouts: LayoutSource;
  readonly #screens: Screens;
  readonly #services: Services;
  /** IndexedDB has nothing like the `storage` event, so tabs tell each other of changes to it. */
  readonly #otherTabs = new BroadcastChannel("web-of-rogues:archive");
  #run: LiveRun | null = null;
  /** A screen starts one run, however often its button is pressed. */
  #startedFrom: AbortSignal | null = null;

  constructor(router: Router, screens: Screens) {
    this.router = router;
    this.#screens = screens;
    const archive = new Archive(() => this.#otherTabs.postMessage("changed"));
    this.saves = openSaves(browserStorage(), archive, (trouble) => this.#tell(trouble));
    this.layouts = createLayoutSource(() => {
      const { useDungeonApi, dungeonApiAddress } = this.saves.settings.get();
      return useDungeonApi ? (dungeonApiAddress ?? DEFAULT_API_ADDRESS) : "";
    });
    this.#services = {
      saves: this.saves,
      layouts: this.layouts,
      onHalt: (cause, id) => {
        // A run that was being closed anyway needs no screen.
        if (this.isOpen(id)) this.router.reset(screens.halted(this, cause, id));
      },
    };
    this.#watchPage();
  }

  /** Asks the Web API for the first level of an unseeded run, ahead of need. */
  expectNewRun(): void {
    this.#services.layouts.askAhead(layoutStyleAt(1, contentFor([])));
  }

  /** Leaving the screen before the run opens calls it off. */
  start({ daily, isPractice, ...asked }: NewRun): Promise<void> {
    return this.#open(async () => {
      const seeded = asked.seed !== "";
      // So that the waits for the level and for the potions run side by side.
      if (!seeded) this.expectNewRun();
      const brewed =
        asked.brewed ?? (seeded ? [] : await brewsForNewRun(this.saves.brews.get().potions));
      const setup = { ...asked, seed: asked.seed || randomWord(8), seeded, brewed };
      const practice = isPractice ? { from: 0, deathTurn: null } : undefined;
      return startRun(this.#services, setup, { daily: daily ?? null, practice });
    });
  }

  /** Takes a recording over, as a new run that counts for nothing. */
  async practise(recording: Recording, takeover: Takeover): Promise<void> {
    const takeDown = notify({ text: "Playing the run through…" });
    const opening = this.#open(async () => {
      const { practiceFrom } = await import("../../run/retrace");
      const retraced = await practiceFrom(recording, takeover);
      return openRun(this.#services, retraced.save, retraced.recording);
    });
    await opening.catch(() => {
      this.#startedFrom = null;
      this.warn("The run could not be taken over. Check your connection and reload.");
    });
    takeDown();
  }

  /** Reads the save afresh, since another tab may have played on or died since it was listed. */
  async resume(id: string): Promise<void> {
    const { visit } = this.router;
    this.closeRun();
    await this.saves.records.fetch(id);
    if (visit.aborted) return;
    const found = findRun(this.saves.records, id);
    if (found === null || found instanceof Fault) {
      this.router.reset();
      const gone = "That run has ended, or was deleted, in another tab.";
      this.warn(found ? unreadableText("run", found) : gone);
      return;
    }
    if (found.recoveredFrom) notify({ text: recoveryText(found.recoveredFrom) });
    this.#play(resumeRun(this.#services, found));
  }

  isOpen(id: string): boolean {
    return this.#run?.id === id;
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

  async #open(create: () => Promise<LiveRun>): Promise<void> {
    const { visit } = this.router;
    if (this.#startedFrom === visit) return;
    this.#startedFrom = visit;
    const run = await create();
    if (visit.aborted) deleteRun(this.saves.records, run.id);
    else this.#play(run);
  }

  #play(run: LiveRun): void {
    this.closeRun();
    this.#run = run;
    this.router.reset(this.#screens.game(this, run));
    this.#askToPersist();
  }

  /** Only once a run is open, because Firefox asks the player. A refusal changes nothing. */
  #askToPersist(): void {
    // Firefox forgets a refusal. Other browsers ask nobody, and may agree on a later visit.
    if (navigator.userAgent.includes("Firefox")) {
      const { store } = this.saves.records;
      if (store.get(ASKED_TO_PERSIST) !== null) return;
      store.set(ASKED_TO_PERSIST, "yes");
    }
    navigator.storage?.persist?.().catch(() => false);
  }

  #tell(trouble: Trouble): void {
    if (trouble.type === "unreadable") {
      notifyOnce({ text: unreadableText(trouble.kind, trouble.fault) });
    } else if (trouble.type === "archive") {
      for (const text of Object.values(ARCHIVE_TROUBLES)) withdraw(text);
      // Where all storage is blocked, one notice says it all.
      const isNews = trouble.obstacle && !wasTold(STORE_TROUBLES.blocked);
      if (isNews) this.#offerExport(ARCHIVE_TROUBLES[trouble.obstacle]);
    } else if (trouble.type === "recovered") {
      withdraw(STORE_TROUBLES.full);
    } else {
      this.#offerExport(STORE_TROUBLES[trouble.type]);
    }
  }

  #offerExport(text: string): void {
    // Fetched now, because by the time that it is wanted it may be the only way to keep the run.
    const loading = import("./saved-games/download").catch(() => null);
    const exportAll = async (): Promise<void> => {
      const exporter = await loading;
      this.#run?.flush();
      if (exporter) await exporter.downloadEverything(this.saves.records);
      else this.warn("The export did not load. Get a connection, then export from Saved games.");
    };
    notifyOnce({ text, action: { label: "Export", run: exportAll } });
  }

  #watchPage(): void {
    this.router.addEventListener("change", () => {
      if (!this.saves.records.hasUnsaved()) withdraw(STORE_TROUBLES.full);
    });
    const flush = (): void => this.#run?.flush();
    document.addEventListener("visibilitychange", flush);
    addEventListener("pagehide", flush);
    addEventListener("blur", flush);
    addEventListener("beforeunload", (event) => {
      flush();
      // With storage full or blocked, closing would lose what is held in memory, so the browser asks.
      if (!this.saves.records.hasUnsaved()) return;
      event.preventDefault();
      // Chrome before 119 goes only by this.
      event.returnValue = true;
    });
    const catchUp = (): void => {
      this.saves.refresh();
      this.#run?.checkHold();
    };
    const reload = (): void => {
      catchUp();
      void this.saves.loadArchive().then(catchUp);
    };
    // A page that comes back from the browser's cache has heard of nothing in the meantime.
    addEventListener("pageshow", ({ persisted }) => persisted && reload());
    this.#otherTabs.addEventListener("message", reload);
    addEventListener("storage", ({ key }) => (isTabOpening(key) ? flush() : catchUp()));
  }
}
