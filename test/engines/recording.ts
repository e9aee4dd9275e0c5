import { Fault } from "../../src/saves";
import { FakeStorage } from "../saves/storage";
import { botPlays, visit } from "../saves/visit";

const CLASSES = ["wizard", "ranger", "cleric", "rogue", "fighter"];
const MOST_TRIES = 50;
const MOST_COMMANDS = 15_000;

/** Null unless the careful bot wins. */
async function tryToWin(seed: string, heroClass: string) {
  const tab = visit(new FakeStorage());
  const run = await tab.start({ seed, heroClass });

  const isInDeepFight = () => run.view.depth >= 5 && run.view.creatures.length >= 3;
  await botPlays(run, (commands) => isInDeepFight() || commands > MOST_COMMANDS);
  run.flush();
  const fight = await tab.exported(run.id);
  await botPlays(run, (commands) => run.view.phase === "won" || commands > MOST_COMMANDS);
  if (run.view.phase !== "won") {
    run.close();
    return null;
  }

  run.send({ type: "retire" });
  const replay = tab.records.read("replay", run.id);
  if (replay === null || replay instanceof Fault) {
    throw new Error("The run left no recording.");
  }
  return { fight, finished: await tab.exported(run.id), recording: replay.body, view: run.view };
}

/** A whole victory played under Node, as exported files: once in a fight, and once finished. */
export async function recordVictory() {
  for (let attempt = 0; attempt < MOST_TRIES; attempt++) {
    const victory = await tryToWin(`engines ${attempt}`, CLASSES[attempt % CLASSES.length]);
    if (victory) return victory;
  }
  throw new Error(`The careful bot won none of ${MOST_TRIES} runs.`);
}
