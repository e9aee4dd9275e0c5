/** The buttons under an ending. The first shares it. */

import * as v from "valibot";
import type { Difficulty } from "../../../engine";
import { RULES_VERSION } from "../../../engine";
import type { LiveRun } from "../../../run";
import { dailyBattle, dealBattle } from "../../../run/battles";
import { dailyRun } from "../../../run/daily";
import type { AnyRecording, Champion } from "../../../saves";
import { Fault, MAX_COMMANDS, recordingSchema } from "../../../saves";
import type { Child } from "../../kit";
import { button, confirmFirst } from "../../kit";
import type { App } from "../app";
import { TURNS_TO_OUTLIVE } from "../dare";
import { difficultyName, nextHarder } from "../difficulty";
import { battleResult, linkTo } from "../hall/fate";
import { openRecap } from "../hall/open-recap";
import { parOf } from "../par";
import { openReplay } from "../replay/open-replay";
import { openPanel } from "../screens";
import { linkSharer, share } from "../sharing/share";
import { playDaily, startBattle } from "../starting";

/** A death this high up suggests that the gentle game would teach more. */
const EARLY_DEPTH = 4;

/** Another run in one press: the same kind, and an easier or harder one where that fits. */
function nextRuns(app: App, champion: Champion): Child {
  const { name, heroClass, quest, won, deepest, daily, practice } = champion;
  if (daily !== null)
    return button("Play again", () => playDaily(app, dailyRun(daily)), { class: "primary" });
  const offer = (label: string, difficulty: Difficulty, isFirst = false): HTMLElement => {
    const hero = { name, heroClass, quest, difficulty };
    const start = (): void => {
      if (!practice) app.saves.settings.update({ lastHero: hero });
      void app.start({ ...hero, seed: "" });
    };
    return button(label, start, { class: isFirst && "primary" });
  };
  const harder = won && !practice && nextHarder(champion.difficulty);
  if (harder) return offer(`Try ${difficultyName(harder)}`, harder, true);
  const isStruggling = !won && deepest <= EARLY_DEPTH && champion.difficulty === "normal";
  return [
    offer("Play again", champion.difficulty, true),
    isStruggling && offer(`Try ${difficultyName("gentle")}`, "gentle"),
  ];
}

function goingOn(run: LiveRun): Child {
  const retire = (): void =>
    confirmFirst({
      title: "End the run here?",
      text: "Your win stands either way. A retired hero cannot go deeper.",
      confirm: "End the run",
      onConfirm: () => run.send({ type: "retire" }),
    });
  return [
    button("Go deeper", () => run.send({ type: "descend" }), { class: "primary" }),
    button("Retire", retire),
  ];
}

async function tryToLive(app: App, id: string, { turns, practice }: Champion): Promise<void> {
  const { records } = app.saves;
  await records.fetch(id);
  const found = records.read("replay", id);
  const recording = found instanceof Fault ? null : found?.body;
  // A second go at a dare is the same dare.
  const dared = practice?.deathTurn ?? turns;
  const deathTurn = turns < dared + TURNS_TO_OUTLIVE ? dared : turns;
  if (v.is(recordingSchema, recording)) await app.practise(recording, { deathTurn });
  else app.warn("This run's recording is not stored here, so it cannot be taken over.");
}

function battleChoices(app: App, run: LiveRun, champion: Champion): Child {
  const { setup } = run.view;
  const { daily } = champion;
  const again = (): void =>
    daily === null
      ? void app.start({
          ...dealBattle(setup.seed, setup.heroClass),
          name: setup.name,
        })
      : playDaily(app, dailyBattle(daily));
  const findPar = async (): Promise<AnyRecording | string> =>
    (await parOf(setup))?.recording ?? "The bot has no par for this battle, or did not load.";
  return [
    button("Another battle", () => startBattle(app), { class: "primary" }),
    button(daily === null ? "Play again" : "Practise it", again),
    button("Watch the par", () => openReplay(app, findPar)),
  ];
}

function resultSharer(run: LiveRun, champion: Champion): HTMLElement {
  let par: number | undefined;
  void parOf(run.view.setup).then((found) => {
    par = found?.score;
  });
  return button("Share result", () =>
    share("Your result", battleResult(champion, par), linkTo(champion), "result"),
  );
}

export function endingChoices(app: App, run: LiveRun, champion: Champion): Child {
  const shareLink = linkSharer(app, run.id, champion.name);
  const isBattle = champion.quest === "battle";
  const canRetrace = champion.beganUnder === RULES_VERSION && champion.commands <= MAX_COMMANDS;
  const isDare = run.view.phase === "dead" && canRetrace;
  // A replay would spoil the day's battle for whoever is sent it.
  const isSecret = isBattle && champion.daily !== null;
  const onward = (): Child => (champion.ended ? nextRuns(app, champion) : goingOn(run));
  return [
    isSecret ? resultSharer(run, champion) : button("Share replay", () => shareLink("replay")),
    isBattle ? battleChoices(app, run, champion) : onward(),
    isDare && button("Could you have lived?", () => tryToLive(app, run.id, champion)),
    isDare && !isSecret && button("Dare a friend", () => shareLink("dare")),
    !isBattle && button("New game", () => openPanel(app, "new-game")),
    button("Recap", () => openRecap(app, run.id)),
    button("Main menu", () => app.router.reset()),
  ];
}
