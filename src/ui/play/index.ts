import type { View } from "../../engine";
import { dangerText } from "../../log/captions";
import { createMapView, createSounds, DOOM, type MapOptions, themeOf } from "../../render";
import type { Settings } from "../../saves";
import { closeDialogs, el } from "../kit";
import type { PlayContext } from "../shell/screen";
import { createCamera } from "./camera";
import { intentsOf, watchComingTurn } from "./coming-turn";
import { createCursor } from "./cursor";
import { createDriver } from "./driver";
import { createHints } from "./hints";
import { layOut } from "./layout";
import { listenToKeys, listenToMap } from "./listeners";
import { createNarrator } from "./narrator";
import { createCaptionCard } from "./panels/caption";
import { keyOf } from "./panels/panel";
import type { Play } from "./play";
import { createPrompter } from "./prompts";
import { createRefresher } from "./refreshing";
import { watchUpgrades } from "./upgrades";
import { createWarPrompter } from "./war/prompts";

/** With so many creatures in view, foretelling the turn would hold up the map. */
const CROWD = 5;

function reducedMotion(): boolean {
  return document.documentElement.dataset.motion === "reduced";
}

function mapOptions(settings: Settings): MapOptions {
  return { ...themeOf(settings), zoom: settings.zoom, reducedMotion: reducedMotion() };
}

export function playScreen(context: PlayContext): void {
  const { run, signal } = context;
  const { settings } = context.profile;
  // As an application, it has a screen reader pass the game's keys through.
  const surface = el("div", { id: "map", "data-cost": "turn", tabindex: 0, role: "application" });
  surface.setAttribute("aria-label", "Dungeon map");
  const map = createMapView(surface, mapOptions(settings.get()));
  const sounds = createSounds(!settings.get().sound);
  const card = createCaptionCard(run, surface, map);
  const refresher = createRefresher(refresh, signal);
  const changed = refresher.request;
  const narrator = createNarrator(run, changed);
  const play: Play = {
    ...context,
    narrator,
    driver: createDriver({ run, narrator, reducedMotion, changed }),
    cursor: createCursor({ run, map, narrator, showCaption: card.show, changed }),
    camera: createCamera(map, settings, changed),
    comingTurn: watchComingTurn(run),
    upgrades: watchUpgrades(run),
  };
  const hints = createHints(play);
  const panels = layOut(play, surface, card, hints.element);
  const prompt = createPrompter(play);
  const promptWar = createWarPrompter(play, changed);
  /** The turn on which a boss died, while its death is still showing. */
  let spectacle: View | null = null;
  let warnedOf: View | undefined;
  let upgrades = play.upgrades();

  /** A screen reader is told the danger figure unasked only when it is fatal. */
  function warnOfDeath(view: View): void {
    const { danger } = play.comingTurn();
    const warning = danger >= view.hero.health && dangerText(danger, view.hero.health);
    warnedOf = view;
    if (warning) narrator.speak(warning);
  }

  /** The bag's mark, for someone who cannot see it. */
  function tellOfUpgrades(): void {
    const found = play.upgrades().filter(({ id }) => upgrades.every((each) => each.id !== id));
    upgrades = play.upgrades();
    for (const { name } of found) narrator.speak(`Worth using, in your bag: ${name}.`);
  }

  function refresh(): void {
    const { view } = run;
    const isBusy = play.driver.isWalking || view.phase === "needsLayout";
    if (surface.ariaBusy !== String(isBusy)) surface.ariaBusy = String(isBusy);
    if (!isBusy) {
      if (view !== warnedOf) warnOfDeath(view);
      tellOfUpgrades();
      if (view !== spectacle) {
        promptWar();
        prompt();
      }
      // After the prompts, so that no hint is spent behind a dialog.
      if (view.phase === "playing") hints.update(view);
      narrator.flush();
    }
    for (const panel of panels) panel.update(view);
    // While aiming, the forecast's own marks take their place.
    map.setIntents(
      play.cursor.aiming ? { target: null, blows: [] } : intentsOf(view, play.comingTurn()),
    );
    // Whatever had the focus may have gone, as the victory screen does.
    if (document.activeElement === document.body && view.phase === "playing") surface.focus();
  }

  /** Its trophies would hide a boss's death, so they wait until that is over or the player acts. */
  function watchDeath(view: View): void {
    spectacle = view;
    setTimeout(() => {
      spectacle = null;
      changed();
    }, DOOM);
  }

  function applySettings(): void {
    map.configure(mapOptions(settings.get()));
    sounds.setMuted(!settings.get().sound);
    const [status, nearby] = [keyOf(play, "status"), keyOf(play, "surroundings")];
    surface.setAttribute(
      "aria-description",
      `${status} says your status, and ${nearby} lists what is nearby.`,
    );
    changed();
  }

  run.subscribe(({ view, events, lines }) => {
    if (view.creatures.length >= CROWD || events.some(({ type }) => type === "arrived")) {
      refresher.letMapGoFirst();
      surface.ariaBusy = "true";
    }
    if (!reducedMotion() && events.some(({ type }) => type === "unsealed")) watchDeath(view);
    play.cursor.close();
    card.show(null);
    map.draw(view, events);
    sounds.play(events);
    narrator.hear(lines, events);
  }, signal);
  settings.subscribe(applySettings, signal);
  // The system's preference for motion can change with no change to the settings.
  const motionWatch = new MutationObserver(applySettings);
  motionWatch.observe(document.documentElement, { attributeFilter: ["data-motion"] });
  signal.addEventListener("abort", () => {
    play.driver.halt();
    motionWatch.disconnect();
    closeDialogs();
    map.destroy();
  });

  listenToKeys(play);
  listenToMap(play, surface, map);
  applySettings();
  map.draw(run.view);
  surface.focus();
  narrator.hear(run.log.slice(-2));
}
