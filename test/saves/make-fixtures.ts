/** `npm run fixtures`: has the bots make the fixtures of the current format. See docs/saves.md. */
import { mkdirSync, writeFileSync } from "node:fs";
import { createBot } from "../../src/bot";
import { contentFor } from "../../src/content";
import type { Setup, View } from "../../src/engine";
import { isOver } from "../../src/run";
import { FORMAT } from "../../src/saves/migrations";
import { fixtureLines, fixturePath, RELEASED_FORMAT, type SCENES } from "./fixtures";
import { currentIds, currentShape } from "./shape";
import { FakeStorage } from "./storage";
import { botPlays, visit } from "./visit";

const MOST_TRIES = 200;
const MOST_COMMANDS = 15_000;
const CLASSES = [...contentFor([]).classes.keys()];

type Scene = [setup: Partial<Setup>, isReached: (view: View) => boolean];

const fighting = (view: View) => view.phase === "playing" && view.creatures.length > 0;
const SCENE_PLANS: Record<(typeof SCENES)[number], Scene> = {
  early: [{ name: "Ægir 李" }, (view) => view.turn >= 30 && fighting(view)],
  deep: [
    { seeded: false, brewed: [{ name: "elixir", potionClass: "life" }] },
    (view) => view.depth === 9 && fighting(view),
  ],
  won: [{}, (view) => view.phase === "won"],
  climb: [{ quest: "escape" }, (view) => view.climbing && view.depth === 8 && fighting(view)],
  postgame: [{}, (view) => view.depth === 12 && fighting(view)],
};

/** Tries seeds and classes in turn until the careful bot gets there. */
async function playTo(name: string, [setup, isReached]: Scene) {
  for (let attempt = 0; attempt < MOST_TRIES; attempt++) {
    const tab = visit(new FakeStorage());
    const heroClass = CLASSES[(name.length + attempt) % CLASSES.length];
    const run = await tab.start({ seed: `${name} ${attempt}`, heroClass, ...setup });
    await botPlays(run, (commands) => isReached(run.view) || commands > MOST_COMMANDS);
    run.close();
    if (!isOver(run.view.phase) && isReached(run.view)) return { tab, run };
  }
  throw new Error(`The bot did not reach "${name}" in ${MOST_TRIES} runs.`);
}

async function makeFixtures() {
  const files = new Map([
    ["shape.txt", `${currentShape().join("\n")}\n`],
    ["ids.txt", `${currentIds().join("\n")}\n`],
  ]);
  for (const [name, scene] of Object.entries(SCENE_PLANS)) {
    const { tab, run } = await playTo(name, scene);
    files.set(`${name}.json`, await tab.exported(run.id));
    console.log(
      `${name}: ${run.view.setup.heroClass}, depth ${run.view.depth}, turn ${run.view.turn}`,
    );
    if (name !== "won") continue;

    tab.resume(run.id).send({ type: "retire" });
    for (const heroClass of ["wizard", "rogue"]) {
      const doomed = await tab.start({ name: "Hasty", heroClass });
      await botPlays(doomed, (commands) => commands > MOST_COMMANDS, createBot("reckless"));
    }
    (await tab.start({ name: "Bea", heroClass: "cleric" })).close();
    tab.saves.settings.update({ theme: "contrast", zoom: 1.5, hintsSeen: ["safari"] });
    tab.saves.brews.update({ potions: [{ name: "elixir", potionClass: "life" }] });
    files.set("everything.json", await tab.exported());
  }
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of files) writeFileSync(fixturePath(name, FORMAT), text);
}

const folder = fixturePath("", FORMAT);
if (FORMAT > RELEASED_FORMAT) {
  await makeFixtures();
  console.log(`To release them, set RELEASED_FORMAT to ${FORMAT} in test/saves/fixtures.ts.`);
} else {
  const ids = new Set([...fixtureLines("ids.txt", FORMAT), ...currentIds()]);
  writeFileSync(fixturePath("ids.txt", FORMAT), `${[...ids].sort().join("\n")}\n`);
  console.log("This format has its fixtures, which stay as they are. New ids are now listed too.");
}
