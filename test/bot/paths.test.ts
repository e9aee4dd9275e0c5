import { expect, test } from "vitest";
import { createBot } from "../../src/bot";
import { emptyTally, tallyRun } from "../../src/bot/tally";
import { contentFor } from "../../src/content";
import { Game } from "../../src/engine";
import { levelOf } from "../engine/level-checks";

/** On gentle, so that a run lives long enough to show its ways. */
function play(player, lastDepth, seed = "ways") {
  const tally = emptyTally();
  const events = [];
  const commands = [];
  tallyRun(tally, {
    seed,
    heroClass: "fighter",
    quest: "descent",
    difficulty: "gentle",
    ...(player === "novice" ? { policy: "novice" } : { policy: "careful", path: player }),
    until: ({ depth }) => depth > lastDepth || tally.war.betrayals > 0,
    onStep(command, told) {
      commands.push(command);
      events.push(...told);
    },
  });
  expect(tally.failures).toEqual([]);
  const all = (type) => events.filter((event) => event.type === type);
  return { ...tally, all, commands, shares: all("shareDone").length, oaths: all("joined").length };
}

test("the loyal bot swears once, and fights only for that side", () => {
  const { all, oaths, shares } = play("loyal", 4);
  expect([oaths, shares > 0]).toEqual([1, true]);
  const sides = all("frontEnded").flatMap(({ backed }) => backed?.id ?? []);
  expect(sides).toEqual(Array(3).fill(all("joined")[0].faction.id));
});

test("the turncoat sells the side that it swore to, and the trophy is tallied", () => {
  const { all, war, offered, taken } = play("turncoat", 4, "ways 2");
  const [{ faction, trophy }] = all("betrayed");
  expect(faction).toEqual(all("joined")[0].faction);
  expect([war.betrayals, offered[trophy.id], taken[trophy.id]]).toEqual([1, 1, 1]);
});

test("the loner fights for pay, and takes no oath", () => {
  const { all, oaths, war, met } = play("loner", 4);
  const backed = all("frontEnded").filter((end) => end.backed);
  const carried = backed.filter(
    (end) => end.winner.id === end.backed.id && end.backed.id !== end.favourite.id,
  );
  const contracts = all("contractAccepted");
  expect([oaths, backed.length, contracts.length > 0]).toEqual([0, 3, true]);
  expect(war.underdogsCarried).toBe(carried.length);
  expect(met.contracts).toEqual(new Set(contracts.map(({ contract }) => contract.id)));
});

test("the aloof bot leaves the fronts alone, and the diver leaves the levels too", () => {
  const [aloof, diver] = [play("aloof", 2), play("diver", 2)];
  expect([aloof, diver].flatMap(({ all }) => all("sideTaken"))).toEqual([]);
  expect(aloof.all("frontEnded").map(({ backed }) => backed)).toEqual([null, null, null]);
  expect(diver.turns).toBeLessThan(aloof.turns);
});

test("the idler and the novice swear, and take no contract", () => {
  for (const { oaths, commands } of [play("idler", 2), play("novice", 2)]) {
    // A captain's demand binds whoever is sworn, and is no choice.
    expect([oaths, commands.filter(({ contract }) => contract)]).toEqual([1, []]);
  }
});

test("the vulture falls on those who are left", () => {
  const { oaths, all } = play("vulture", 2);
  expect([oaths, all("provoked").length > 0]).toEqual([0, true]);
});

test("where there is no front, the aloof bot plays move for move as the loner does", () => {
  const start = levelOf("same skill", 3);
  const [aloof, loner] = ["aloof", "loner"].map((path) => {
    const state = structuredClone(start);
    const game = new Game(state, contentFor([]));
    const bot = createBot("careful", path);
    const commands = [];
    while (commands.length < 120 && state.phase === "playing") {
      commands.push(bot.choose(game.view, game.foresight.preview));
      game.step(commands.at(-1));
    }
    return commands;
  });
  expect(aloof.map(({ type }) => type)).toEqual(expect.arrayContaining(["attack", "cast"]));
  expect(aloof).toEqual(loner);
});
