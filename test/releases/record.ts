/** `npm run record`: plays scenes under today's rules, and keeps each that meets something new. */
import { createBot } from "../../src/bot";
import { BOLD_PATHS } from "../../src/bot/types";
import { contentFor } from "../../src/content";
import { LAST_DEPTH, QUESTS, RULES_VERSION } from "../../src/engine";
import { fightBout } from "./bouts";
import {
  firstDifference,
  mustBeMet,
  RELEASED_RULES,
  type Recording,
  recordingOf,
  writeRecordings,
} from "./recordings";
import { type Opening, Scene } from "./scene";

const MOST_TRIES = 300;
const BOUTS_IN_A_SCENE = 8;
const MOST_MOVES = 1200;
const LIFE_POTIONS = 8;

const content = contentFor([]);
const CLASSES = [...content.classes.values()];
const BOSSES = [...content.regions.values()].flatMap(({ boss }) => boss ?? []);
const DEPTHS = Array.from({ length: LAST_DEPTH }, (_, index) => index + 1);
const FRONT_DEPTHS = DEPTHS.filter((depth) => BOSSES.every((boss) => boss.depth !== depth));

const unmet = new Set(mustBeMet());
const recordings: Recording[] = [];
let bouts = 0;

function inTurn<T>(list: readonly T[], turn: number): T {
  return list[turn % list.length];
}

function stillUnmet(what: string): string[] {
  const names = [...unmet].filter((name) => name.startsWith(`${what} `));
  return names.map((name) => name.slice(what.length + 1));
}

function keepIfNew(opening: Opening, scene: Scene, wanted: RegExp): void {
  const news = [...unmet].filter((name) => scene.met.has(name));
  if (!news.some((name) => wanted.test(name))) return;
  for (const name of news) unmet.delete(name);
  const name = `${opening.seed}, ${opening.heroClass} at depth ${opening.depth}`;
  recordings.push(recordingOf(name, opening, scene));
  console.log(`${name}: ${scene.moves.length} moves, and ${unmet.size} things left to meet`);
}

/** On the first boss's level, where no front can join in. Each class takes its builds in turn. */
function recordBouts(attempt: number): void {
  const { id, builds } = inTurn(CLASSES, attempt);
  const opening: Opening = {
    seed: `bouts ${attempt}`,
    heroClass: id,
    quest: "descent",
    difficulty: "normal",
    depth: BOSSES[0].depth,
    heroLevel: LAST_DEPTH,
    spells: inTurn(builds, Math.floor(attempt / CLASSES.length)).spells,
    items: [],
  };
  const scene = new Scene(opening);
  const queue = [...stillUnmet("monster"), ...content.monsters.keys()];
  for (const monster of queue.slice(0, BOUTS_IN_A_SCENE)) {
    if (scene.state.phase === "playing") fightBout(scene, monster, bouts++);
  }
  keepIfNew(opening, scene, /^(monster|spell) /);
}

/** What a hero might have found on the way down. */
function kitAt(depth: number): string[] {
  const found = [...content.items.values()].filter(({ depths }) => depths && depths[0] <= depth);
  const life = found.findLast((item) => item.type === "consumable" && item.group === "life");
  const gear = found.filter((item) => item.type === "gear" && item.depths[0] >= depth - 4);
  return [...Array(LIFE_POTIONS).fill(life), ...gear].map(({ id }) => id);
}

/** A level that can still meet something new, and the quest and difficulty to play it on. */
function levelToTry(attempt: number): Pick<Opening, "depth" | "quest" | "difficulty" | "leader"> {
  const [quest] = stillUnmet("victory");
  if (quest === "battle") return { depth: 1, quest, difficulty: "normal" };
  if (quest) return { depth: LAST_DEPTH, quest, difficulty: "gentle" };
  const last = [...content.fronts.values()].find(
    ({ id, heldBy, parties }) =>
      heldBy && (unmet.has(`front ${id}`) || unmet.has(`boss ${parties.foe.cast.monster}`)),
  );
  if (last)
    return { depth: LAST_DEPTH, quest: QUESTS[0], difficulty: "gentle", leader: last.heldBy };
  const boss = BOSSES.find(({ monster }) => unmet.has(`boss ${monster}`));
  const [difficulty = "normal"] = stillUnmet("difficulty");
  return { depth: boss?.depth ?? inTurn(FRONT_DEPTHS, attempt), quest: QUESTS[0], difficulty };
}

/** The careful bot plays until it has entered the next level down, has won, or is dead. */
function recordLevel(attempt: number): void {
  const level = levelToTry(attempt);
  const opening: Opening = {
    seed: `level ${attempt}`,
    heroClass: inTurn(CLASSES, attempt).id,
    ...level,
    heroLevel: level.depth + 3,
    spells: [],
    items: kitAt(level.depth),
  };
  const scene = new Scene(opening);
  const bot = createBot("careful", inTurn(BOLD_PATHS, attempt));
  const { state } = scene;
  const limit = level.quest === "escape" ? 3 * MOST_MOVES : MOST_MOVES;
  while (state.phase === "playing" && scene.moves.length < limit) {
    const command = bot.choose(scene.observe(), (tried) => scene.preview(tried));
    if (!scene.play(command)) throw new Error(`The bot's ${JSON.stringify(command)} was refused`);
  }
  scene.play({ type: "enter" });
  keepIfNew(opening, scene, /^(front|boss|victory|difficulty) /);
}

function recordUntilMet(recordOne: (attempt: number) => void, kinds: readonly string[]): void {
  const isWanting = () => kinds.some((what) => stillUnmet(what).length > 0);
  for (let attempt = 0; attempt < MOST_TRIES && isWanting(); attempt++) recordOne(attempt);
}

if (RULES_VERSION <= RELEASED_RULES && firstDifference()) {
  console.error(`Rules ${RULES_VERSION} are released. To change them, see docs/saves.md.`);
  process.exit(1);
}
recordUntilMet(recordBouts, ["monster", "spell"]);
recordUntilMet(recordLevel, ["victory", "boss", "front", "difficulty"]);
writeRecordings(recordings);
if (unmet.size > 0) {
  console.error(`In ${MOST_TRIES} tries no scene met: ${[...unmet].join(", ")}.`);
  process.exitCode = 1;
}
