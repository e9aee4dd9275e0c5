import { parseArgs } from "node:util";
import { contentFor } from "../content";
import { QUESTS } from "../engine";
import { jsonReport, readableReport } from "./report";
import { emptyTally, tallyRun } from "./tally";
import { POLICIES } from "./types";

const content = contentFor([]);
const CLASSES = [...content.classes.keys()];

const USAGE = `Bots play whole runs of Web of Rogues.

Usage: npm run -s sim -- [options]
  --runs N     how many (default 20)
  --class C    ${CLASSES.join(", ")} (default: each in turn)
  --quest Q    ${QUESTS.join(", ")} (default descent)
  --policy P   ${POLICIES.join(", ")} (default careful)
  --seed S     any text; run number n plays the seed "S-n" (default "sim")
  --json       print one JSON object in place of the report`;

function oneOf<T extends string>(flag: string, value: string, allowed: readonly T[]): T {
  const found = allowed.find((each) => each === value);
  if (found === undefined) {
    throw new Error(`--${flag} must be one of ${allowed.join(", ")}, not "${value}".`);
  }
  return found;
}

function main(): void {
  const { values } = parseArgs({
    options: {
      runs: { type: "string", default: "20" },
      class: { type: "string" },
      quest: { type: "string", default: "descent" },
      policy: { type: "string", default: "careful" },
      seed: { type: "string", default: "sim" },
      json: { type: "boolean", default: false },
      help: { type: "boolean", default: false },
    },
  });
  if (values.help) {
    console.log(USAGE);
    return;
  }
  if (!/^[1-9]\d*$/.test(values.runs)) {
    throw new Error(`--runs must be a whole number above 0, not "${values.runs}".`);
  }
  const runs = Number(values.runs);
  const classes = values.class === undefined ? CLASSES : [oneOf("class", values.class, CLASSES)];
  const quest = oneOf("quest", values.quest, QUESTS);
  const policy = oneOf("policy", values.policy, POLICIES);

  const tally = emptyTally();
  for (let run = 1; run <= runs; run++) {
    const heroClass = classes[(run - 1) % classes.length] ?? "";
    tallyRun(tally, { seed: `${values.seed}-${run}`, heroClass, quest, policy });
    if (!values.json && run % Math.ceil(runs / 10) === 0) {
      console.error(`${run} of ${runs} played, ${tally.wins} won`);
    }
  }
  console.log(values.json ? jsonReport(tally) : readableReport(tally, content));
  if (tally.failures.length > 0) process.exitCode = 1;
}

try {
  main();
} catch (error) {
  console.error(`${error instanceof Error ? error.message : error}\nTry: npm run -s sim -- --help`);
  process.exitCode = 2;
}
