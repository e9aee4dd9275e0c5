import * as v from "valibot";
import { expect, test } from "vitest";
import { playRun, startGame } from "../../src/bot";
import { findPar, winningTries } from "../../src/bot/par";
import { contentFor } from "../../src/content";
import { BATTLE_POINTS, findFlaw, stateSchema } from "../../src/engine";
import { battleNumbered, DECK_SIZE, dailyBattle, dealBattle } from "../../src/run/battles";
import { dayOf } from "../../src/run/daily";
import { openReplay } from "../../src/run/playback";
import { WITHHELD } from "../../src/run/withheld-battles";
import { featsOf, listHall, ownEntries } from "../../src/saves";
import { visit } from "../saves/visit";

const content = contentFor([]);
const REMEDY = "A rule has changed: run `npm run deal`";
const numbers = (count) => Array.from({ length: count }, (_, index) => index + 1);

test("a withheld battle is never dealt, and any other number deals itself", () => {
  const dealt = numbers(DECK_SIZE).map((number) => Number(dealBattle(`${number}`).seed));
  expect(dealt.filter((number, index) => number !== index + 1)).toHaveLength(WITHHELD.length);
  expect(dealt.filter((number) => WITHHELD.includes(number))).toEqual([]);
});

test("the bot wins none of its tries at a withheld battle, and wins those that are dealt", () => {
  const isWon = (deal) => !winningTries(deal).next().done;
  expect(isWon(battleNumbered(WITHHELD[0])), REMEDY).toBe(false);
  expect(
    numbers(4).filter((number) => !isWon(dealBattle(`${number}`))),
    REMEDY,
  ).toEqual([]);
});

test("battles differ in front, depth, class, build and odds", () => {
  const states = numbers(40).map((number) => startGame(battleNumbered(number), content));
  const variety = (read) => new Set(states.map(read)).size;
  expect(variety(({ battle }) => battle.front.kind)).toBeGreaterThan(10);
  expect([
    variety(({ level }) => level.depth),
    variety(({ hero }) => hero.kind),
    variety(({ battle }) => battle.front.favourite),
  ]).toEqual([6, 5, 2]);
  expect(variety(({ sheet }) => sheet.spells.join())).toBeGreaterThan(7);
  expect(variety(({ level }) => level.tiles.join())).toBe(40);
});

test("every battle can be saved as it is dealt", () => {
  const states = numbers(60).map((number) => startGame(battleNumbered(number), content));
  expect(states.flatMap((state) => findFlaw(v.parse(stateSchema, state), content) ?? [])).toEqual(
    [],
  );
});

test("a year's daily battles are nearly all different", () => {
  const days = numbers(365).map((day) => dayOf(Date.parse("2027-01-01") + day * 86_400_000));
  expect(new Set(days.map((day) => dailyBattle(day).seed)).size).toBeGreaterThan(350);
});

test("the par is the same each time, and is the score of a replay that verifies", () => {
  const par = findPar(dealBattle("1"));
  expect(findPar(dealBattle("1"))).toEqual(par);
  const replay = openReplay(par.recording);
  replay.seek(replay.length);
  expect(replay.verdict()).toBe(
    `Verified: a victory, with ${par.score.toLocaleString("en-GB")} points.`,
  );
});

test("a hero who keeps out of a battle loses it, with no points", () => {
  const { outcome, view } = playRun({ ...dealBattle("1"), policy: "careful", path: "aloof" });
  expect([outcome, view.score.total]).toEqual(["lost", 0]);
});

test("a won battle enters the hall, but has no rank and unlocks nothing", async () => {
  const tab = visit(null);
  const run = await tab.start(dealBattle("1"));
  const [win] = winningTries(dealBattle("1"));
  for (const command of win.recording.commands) run.send(command);
  const hall = listHall(tab.records);
  expect(run.view.score.total).toBeGreaterThan(BATTLE_POINTS.favourite);
  expect(hall.map(({ summary }) => summary.won)).toEqual([true]);
  expect([ownEntries(hall), featsOf(tab.saves).victories]).toEqual([[], []]);
});
