import { expect } from "vitest";
import { createBot, type Policy } from "../../src/bot";
import { contentFor } from "../../src/content";
import { hashState } from "../../src/engine";
import { between, createRng } from "../../src/grid/random";
import { describeScore } from "../../src/log";
import { isOver } from "../../src/run";
import { Playback } from "../../src/run/playback";
import { findChampion } from "../../src/saves";
import { FakeStorage, storageKey } from "../saves/storage";
import { botPlays, visit } from "../saves/visit";

const CLASSES = [...contentFor([]).classes.keys()];

/**
 * A bot plays a run, which is closed and opened again from storage every so often. Its recording,
 * played straight through, must then pass every hash taken on the way. Gives the largest save.
 */
export async function playWithReloads(index: number, policy: Policy, mostCommands: number) {
  const storage = new FakeStorage();
  const rng = createRng("reloads", index);
  const bot = createBot(policy);
  let tab = visit(storage);
  let run = await tab.start({
    seed: `reloads ${index}`,
    heroClass: CLASSES[index % CLASSES.length],
    quest: index % 2 === 0 ? "descent" : "escape",
  });
  const hashes = new Map<number, string>();
  let largestSave = 0;

  for (let played = 0; played < mostCommands && !isOver(run.view.phase); ) {
    const stretch = between(rng, 1, Math.min(400, mostCommands / 3));
    const onStairs = () => stretch % 2 === 0 && run.view.phase === "needsLayout";
    await botPlays(run, (commands) => commands === stretch || (commands > 0 && onStairs()), bot);
    played += stretch;
    run.close();
    tab = visit(storage);
    if (isOver(run.view.phase)) break;
    const { body, recoveredFrom } = tab.saved(run.id);
    expect(recoveredFrom).toBeNull();
    expect(body.log).toEqual(run.log);
    hashes.set(body.commands, hashState(body.state));
    largestSave = Math.max(largestSave, storage.getItem(storageKey("run", run.id)).length);
    run = tab.resume(run.id);
  }
  run.close();

  const playback = new Playback(tab.records.read("replay", run.id).body);
  while (playback.position < playback.length) {
    playback.advance();
    const expected = hashes.get(playback.position);
    if (expected) expect(playback.hash(), `after ${playback.position} commands`).toBe(expected);
  }
  const { turn, phase, score } = playback.observe();
  expect({ turn, phase }).toEqual({ turn: run.view.turn, phase: run.view.phase });
  if (isOver(run.view.phase)) {
    const worded = { total: score.total, parts: describeScore(score) };
    expect(findChampion(tab.records, run.id)?.score).toEqual(worded);
  }
  expect(largestSave).toBeLessThan(200_000);
  return largestSave;
}
