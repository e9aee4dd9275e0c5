/** A visit to the page without the page: the real saves and runs, on a storage of the test's. */
import { createBot } from "../../src/bot";
import { createLayoutSource, type LayoutSource } from "../../src/dungeon";
import { hashState, type Setup } from "../../src/engine";
import { isOver, type LiveRun, resumeRun, startRun } from "../../src/run";
import {
  type Archive,
  type Backing,
  enterHall,
  Fault,
  findRun,
  openSaves,
  type Save,
  type Trouble,
} from "../../src/saves";
import { decode } from "../../src/saves/decode";
import { type Envelope, sealNow } from "../../src/saves/envelope";
import { exportEverything, exportRun } from "../../src/saves/export";
import { addGuests, type Consent, restore } from "../../src/saves/import";
import { pack } from "../../src/saves/packing";
import { readExport } from "../../src/saves/read-export";

const SETUP: Setup = {
  seed: "moss",
  seeded: true,
  name: "Ada",
  heroClass: "fighter",
  quest: "descent",
  difficulty: "normal",
  brewed: [],
};

export function visit(
  storage: Backing | null,
  layouts: LayoutSource = createLayoutSource(() => ""),
  archive: Archive | null = null,
) {
  const troubles: Trouble[] = [];
  const halts: string[] = [];
  const saves = openSaves(storage, archive, (trouble) => troubles.push(trouble));
  const services = { saves, layouts, onHalt: (cause: string) => halts.push(cause) };

  function saved(id: string) {
    const found = findRun(saves.records, id);
    if (found === null || found instanceof Fault) throw found ?? new Error(`No save of ${id}`);
    return found;
  }

  return {
    saves,
    services,
    records: saves.records,
    troubles,
    halts,
    saved,
    savedHash: (id: string) => hashState(saved(id).body.state),
    start: (setup: Partial<Setup> = {}) => startRun(services, { ...SETUP, ...setup }),
    resume: (id: string) => resumeRun(services, saved(id)),
    /** Of one run, or of everything. */
    async exported(id?: string) {
      return (await (id ? exportRun(saves.records, id) : exportEverything(saves.records))).text;
    },
    /** An import under Saved games. */
    async restore(text: string, consent?: Consent) {
      const file = await readExport(text);
      return file instanceof Fault ? file : restore(saves, file, consent);
    },
    /** An import in the hall. */
    async addGuests(text: string) {
      const file = await readExport(text);
      return file instanceof Fault ? file : addGuests(saves, file);
    },
  };
}
export type Visit = ReturnType<typeof visit>;

/** Lets a bot play until the run is over or `stop` says so. A winner goes deeper. */
export async function botPlays(
  run: LiveRun,
  stop: (commands: number) => boolean,
  bot = createBot("careful"),
) {
  for (let commands = 0; !isOver(run.view.phase) && !stop(commands); commands++) {
    if (run.view.phase === "needsLayout") {
      await new Promise((entered) => setImmediate(entered));
      continue;
    }
    const command = bot.choose(run.view, (tried) => run.preview(tried));
    const result = run.send(command);
    if (!result.ok) throw new Error(`${JSON.stringify(command)}: ${result.refusal.reason}`);
  }
}

export function wait(run: LiveRun, turns = 1) {
  for (let i = 0; i < turns; i++) run.send({ type: "wait" });
}

/** The same save, changed and sealed again. */
export function edited(envelope: Envelope, change: (save: Save) => void) {
  const save = decode("run", envelope);
  change(save);
  return sealNow("run", envelope.id, [pack(save)]);
}

/** The hero will not live through the next turn. */
export function doom({ state: { hero, sheet } }: Save) {
  hero.health = 1;
  hero.conditions = [{ kind: "poisoned", turns: 5, strength: 9999, maker: null, culprit: null }];
  // Any of these might make the hero immune.
  hero.factions = [];
  sheet.talents = [];
  sheet.worn = { weapon: null, armour: null };
  sheet.trinkets = [];
}

/** The save of a new run whose hero is doomed. */
export async function doomedSave(setup: Partial<Setup> = {}, tab = visit(null)) {
  const { id } = await tab.start(setup);
  return edited(tab.saved(id).envelope, doom);
}

export async function doomedRun(tab: Visit, setup: Partial<Setup> = {}) {
  const save = await doomedSave(setup, tab);
  tab.records.put(save);
  return tab.resume(save.id);
}

/** A run that has just been entered in the hall as won. Its save is of before the win. */
export async function winnerInHall(tab: Visit) {
  const run = await doomedRun(tab);
  run.close();
  const champion = { ...run.champion, won: true };
  enterHall(tab.records, run.id, champion);
  return { id: run.id, champion };
}
