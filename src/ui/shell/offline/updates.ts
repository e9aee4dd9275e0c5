import { Fault, type Records } from "../../../saves";
import type { App } from "../app";

/** The rules versions of the replays in the hall. */
function rulesOfReplays(records: Records): number[] {
  const { champion } = records.summaries;
  const entries = records.ids("replay").map((id) => champion.of(id));
  champion.save();
  const sound = entries.flatMap((entry) => (entry instanceof Fault ? [] : (entry ?? [])));
  return [...new Set(sound.map(({ beganUnder }) => beganUnder))];
}

/** Installs the offline copy, and moves to a new version when that interrupts nothing. */
export async function keepUpToDate({ router, saves }: App): Promise<void> {
  if (!import.meta.env.PROD) return;
  try {
    const { serviceWorker } = navigator;
    let hasController = serviceWorker.controller !== null;
    let isOutdated = false;

    const reloadIfIdle = (): void => {
      // A reload would lose whatever the storage had no room for.
      if (isOutdated && router.isHome && !saves.records.hasUnsaved()) location.reload();
    };
    serviceWorker.addEventListener("controllerchange", () => {
      isOutdated = hasController;
      hasController = true;
      reloadIfIdle();
    });
    router.addEventListener("change", reloadIfIdle);

    const storeToo = async (names: readonly string[]): Promise<void> => {
      const { active } = await serviceWorker.ready;
      active?.postMessage(names);
    };
    const storePictures = (): void => {
      if (saves.settings.get().pictures) void storeToo(["rogue-signs"]);
    };
    storePictures();
    saves.settings.subscribe(storePictures);
    router.addEventListener("change", () => {
      if (!router.isHome) return;
      void storeToo(rulesOfReplays(saves.records).map((rules) => `rules-${rules}.frozen`));
    });

    const registration = await serviceWorker.register("./sw.js");
    // An installed app may go for weeks without the page load on which browsers look for updates.
    const look = (): void => void registration?.update().catch(() => null);
    document.addEventListener("visibilitychange", look);
    router.addEventListener("change", () => router.isHome && look());
  } catch {
    // Service workers are missing or refused here, as over plain HTTP. The game plays online.
  }
}
