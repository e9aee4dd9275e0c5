import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { contentFor } from "../content";
import { DIFFICULTIES, QUESTS } from "../engine";
import { dealBattle } from "../run/battles";
import { playAll } from "./pool";
import { jsonReport, readableReport } from "./report";
import { BOLD_PATHS, LAYOUTS, PATHS, PICKS, POLICIES } from "./types";

const content = contentFor([]);
const CLASSES = [...content.classes.keys()];

const USAGE = `Bots play whole runs of Web of Rogues.

Usage: npm run -s sim -- [options]
  --runs N     how many (default 20)
  --class C    ${CLASSES.join(", ")} (default: each in turn)
  --quest Q    ${QUESTS.join(", ")} (default descent)
  --policy P   ${POLICIES.join(", ")} (default careful)
  --path W     the careful bot's way through the war: ${PATHS.join(", ")}
               (default: the first three in turn)
  --picks K    ${PICKS.join(", ")} (default chosen): how talents, spells and rewards are taken
  --difficulty D
               ${DIFFICULTIES.join(", ")} (default normal)
  --layouts L  ${LAYOUTS.join(", ")} (default local); api imitates the Web API's levels, offline
  --threads N  how many runs at once (default: one for each core); results do not depend on it
  --seed S     any text; run number n plays the seed "S-n" (default "sim")
  --json       print one JSON object in place of the report`;

function oneOf<T extends string>(flag: string, value: string, allowed: readonly T[]): T {
  const found = allowed.find((each) => each === value);
  if (found === undefined) {
    throw new Error(`--${flag} must be one of ${allowed.join(", ")}, not "${value}".`);
  }
  return found;
}

function countOf(flag: string, value: string): number {
  if (!/^[1-9]\d*$/.test(value)) {
    throw new Error(`--${flag} must be a whole number above 0, not "${value}".`);
  }
  return Number(value);
}

async function main(): Promise<void> {
  const { values } = parseArgs({
    options: {
      runs: { type: "string", default: "20" },
      class: { type: "string" },
      quest: { type: "string", default: "descent" },
      policy: { type: "string", default: "careful" },
      path: { type: "string" },
      picks: { type: "string", default: "chosen" },
      difficulty: { type: "string", default: "normal" },
      layouts: { type: "string", default: "local" },
      threads: { type: "string", default: String(availableParallelism()) },
      seed: { type: "string", default: "sim" },
      json: { type: "boolean", default: false },
      help: { type: "boolean", default: false },
    },
  });
  if (values.help) {
    console.log(USAGE);
    return;
  }
  const runs = countOf("runs", values.runs);
  const threads = countOf("threads", values.threads);
  const classes = values.class === undefined ? CLASSES : [oneOf("class", values.class, CLASSES)];
  const quest = oneOf("quest", values.quest, QUESTS);
  const policy = oneOf("policy", values.policy, POLICIES);
  const paths = values.path === undefined ? BOLD_PATHS : [oneOf("path", values.path, PATHS)];
  if (values.path !== undefined && policy !== "careful") {
    throw new Error(`--path is for the careful bot, not the ${policy} one.`);
  }
  const difficulty = oneOf("difficulty", values.difficulty, DIFFICULTIES);
  const picks = oneOf("picks", values.picks, PICKS);
  const layouts = oneOf("layouts", values.layouts, LAYOUTS);

  const schedule = Array.from({ length: runs }, (_, index) => {
    const heroClass = classes[index % classes.length] ?? "";
    const path = paths[index % paths.length] ?? "loyal";
    const seed = `${values.seed}-${index + 1}`;
    const deal = quest === "battle" ? dealBattle(seed, heroClass) : { seed, heroClass, quest };
    return { ...deal, policy, path, picks, layouts, difficulty };
  });
  let played = 0;
  let won = 0;
  const tally = await playAll(schedule, threads, ({ wins }) => {
    played += 1;
    won += wins;
    if (!values.json && played % Math.ceil(runs / 10) === 0) {
      console.error(`${played} of ${runs} played, ${won} won`);
    }
  });
  console.log(values.json ? jsonReport(tally) : readableReport(tally, content));
  if (tally.failures.length > 0) process.exitCode = 1;
}

try {
  await main();
} catch (error) {
  console.error(`${error instanceof Error ? error.message : error}\nTry: npm run -s sim -- --help`);
  process.exitCode = 2;
}
