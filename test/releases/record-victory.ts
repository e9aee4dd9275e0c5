/** `npm run victory`: has the careful bot record the victory that tests these rules once frozen. */
import { existsSync, writeFileSync } from "node:fs";
import { contentFor } from "../../src/content";
import { RULES_VERSION } from "../../src/engine";
import { openReplay } from "../../src/run/playback";
import { pack } from "../../src/saves/packing";
import { botPlays, visit } from "../saves/visit";
import { frozenPath, type Victory, victoryPath } from "./victories";

const MOST_TRIES = 200;
const MOST_COMMANDS = 15_000;
const CLASSES = [...contentFor([]).classes.keys()];

function verdictOf(recording: unknown) {
  const replay = openReplay(recording);
  replay.seek(replay.length);
  return replay.verdict();
}

async function tryToWin(index: number): Promise<Victory | null> {
  const tab = visit(null);
  const heroClass = CLASSES[index % CLASSES.length];
  const run = await tab.start({ seed: `victory ${index}`, heroClass });
  await botPlays(run, (commands) => run.view.won || commands > MOST_COMMANDS);
  run.close();
  console.log(`The ${heroClass} ${run.view.won ? "won" : `got to depth ${run.view.depth}`}.`);
  if (!run.view.won) return null;

  const recording = tab.records.read("replay", run.id).body;
  const parts = [pack(recording, "tight")];
  return { verdict: verdictOf(recording), parts };
}

async function record(): Promise<string | null> {
  if (existsSync(frozenPath(RULES_VERSION))) {
    return `Rules ${RULES_VERSION} are frozen, so their victory stays.`;
  }
  let victory: Victory | null = null;
  for (let index = 0; !victory && index < MOST_TRIES; index++) victory = await tryToWin(index);
  if (!victory) return `The careful bot won none of ${MOST_TRIES} runs.`;
  writeFileSync(victoryPath(RULES_VERSION), `${JSON.stringify(victory, null, 1)}\n`);
  console.log(victory.verdict);
  return null;
}

const failure = await record();
if (failure) console.error(failure);
process.exit(failure ? 1 : 0);
