import { describe, expect, test } from "vitest";
import { localLayout } from "../../src/dungeon";
import { RULES_VERSION } from "../../src/engine";
import { Playback } from "../../src/run/playback";
import { Recorder } from "../../src/run/recorder";
import { MAX_COMMANDS, pack, type Recording, sealNow } from "../../src/saves";
import { storedRecording, verify } from "../../src/ui/shell/replay/verify";
import { FakeStorage, storageKey } from "../saves/storage";
import { botPlays, type Visit, visit, wait } from "../saves/visit";

/** Gives levels that no seed of the run would, as the Web API does. */
const farLayout = async (_, depth, style) => ({
  ...localLayout("far", depth, style),
  source: "api",
});
const REMOTE = { askAhead() {}, peek: farLayout, layoutFor: farLayout };

function recordingOf(tab: Visit, id: string): Recording {
  return tab.records.read("replay", id).body;
}

async function watch(tab: Visit, id: string) {
  return verify(await storedRecording(tab.records, id), new AbortController().signal);
}

/** A closed run that has gone down a staircase and past a check. */
async function recorded(layouts?) {
  const tab = visit(new FakeStorage(), layouts);
  const run = await tab.start({ seed: "replay", seeded: !layouts, difficulty: "gentle" });
  await botPlays(run, (commands) => run.view.depth > 1 && commands > 260);
  run.close();
  return { tab, run, recording: recordingOf(tab, run.id) };
}

const local = await recorded();

function changed(change: (recording: Recording) => void) {
  const recording = structuredClone(local.recording);
  change(recording);
  const tab = visit(null);
  tab.records.put(sealNow("replay", "changed", [pack(recording)]));
  return watch(tab, "changed");
}

test("a run on Web API levels exports, and replays where there is no API", async () => {
  const { tab, run } = await recorded(REMOTE);
  expect(run.champion.repeatable).toBe(false);
  const elsewhere = visit(null);
  await elsewhere.restore(await tab.exported(run.id));
  const playback = await watch(elsewhere, run.id);
  expect(playback.hash()).toBe(tab.savedHash(run.id));
  expect(playback.verdict()).toMatch(/taken on trust/);
});

test("a jump, forwards or back, arrives where playing does", () => {
  const playback = new Playback(local.recording);
  const hashes = new Map([[0, playback.hash()]]);
  while (playback.position < playback.length) {
    playback.advance();
    if (playback.position % 60 === 0) hashes.set(playback.position, playback.hash());
  }
  for (const [position, hash] of [...hashes].reverse().concat([...hashes].slice(-1))) {
    playback.seek(position);
    expect(playback.hash()).toBe(hash);
  }
  playback.seek(playback.chapters[1].position);
  expect(playback.observe().depth).toBe(2);
});

describe("playback refuses, with the reason,", () => {
  test("a recording from newer rules, whatever its shape", async () => {
    const other = { rules: RULES_VERSION + 1, commands: "of a new kind" };
    expect(await changed((recording) => Object.assign(recording, other))).toMatch(/newer version/);
  });

  test("a recording that does not match its hashes", async () => {
    const outcome = await changed(({ checks }) => Object.assign(checks[0], { hash: "0" }));
    expect(outcome).toMatch(/not the game that was recorded/);
  });

  test("a command that the rules refuse", async () => {
    const outcome = await changed(({ commands }) => commands.unshift({ type: "retire" }));
    expect(outcome).toMatch(/refuse its command 1\./);
  });

  test("a seeded run on a level that its seed does not give", async () => {
    const layout = await REMOTE.layoutFor(null, 1, "digger");
    const outcome = await changed((recording) => Object.assign(recording, { layout }));
    expect(outcome).toMatch(/level 1 is not the one that its seed gives/);
  });
});

describe("a recording", () => {
  test("ends when the rules change, and the run goes on", () => {
    const tab = visit(null);
    const { id } = local.run;
    tab.records.put(local.tab.saved(id).envelope);
    const older = sealNow("replay", id, [pack({ ...local.recording, rules: RULES_VERSION - 1 })]);
    tab.records.put(older);
    const run = tab.resume(id);
    expect(run.send({ type: "wait" }).ok).toBe(true);
    run.close();
    expect(tab.records.read("replay", id).envelope).toEqual(older);
  });

  test("ends at 20,000 commands, on a check", () => {
    const tab = visit(null);
    const { state } = local.tab.saved(local.run.id).body;
    const commands = Array(MAX_COMMANDS - 2).fill({ type: "wait" });
    const recorder = new Recorder(tab.records, "long", {
      ...local.recording,
      commands,
      checks: [],
    });
    for (let i = 0; i < 5; i++) recorder.add({ type: "wait" }, state);
    recorder.save();
    expect(recordingOf(tab, "long").commands).toHaveLength(20_000);
    expect(recordingOf(tab, "long").checks).toMatchObject([{ after: 20_000 }]);
    expect(Recorder.resume(tab.records, "long", MAX_COMMANDS + 3)).toBeNull();
  });

  test("follows its run back to the last good copy", async () => {
    const storage = new FakeStorage();
    const tab = visit(storage);
    const first = await tab.start();
    wait(first, 3);
    first.close();
    storage.setItem(storageKey("run", first.id), "rubbish");
    const run = tab.resume(first.id);
    wait(run);
    run.close();
    expect(recordingOf(tab, run.id).commands).toHaveLength(1);
    expect((await watch(tab, run.id)).hash()).toBe(tab.savedHash(run.id));
  });
});
