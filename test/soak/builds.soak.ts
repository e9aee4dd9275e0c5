/**
 * Looks for talents and trophies that are too strong, alone or in pairs. The bot plays late levels with
 * builds drawn at random, and each thing is credited with the wounds that runs which had it were spared.
 * The table that this prints is where `src/bot/careful/worth.ts` gets its figures.
 */
import { expect, test } from "vitest";
import { createBot, localEntry, playRun } from "../../src/bot";
import { contentFor } from "../../src/content";
import { Game } from "../../src/engine";
import { createRng, pick, shuffled } from "../../src/grid/random";
import { CLASSES } from "../bot/checked-run";

const TRIALS = 3000;
const RUNS = 20;
/** In health. It stands for the wounds that a dead hero had still to take, and keeps a light level from counting for too much. */
const MARGIN = 400;
/** A pair that fewer trials had is mostly noise. */
const LEAST_TRIALS = 25;

const content = contentFor([]);
const items = [...content.items.values()];
const idsOf = (type) => items.filter((item) => item.type === type).map(({ id }) => id);
const talentsOf = (heroClass) =>
  content.classes.get(heroClass).builds.flatMap(({ talents }) => talents);
const COMMON = [...content.talents.keys()].filter((id) => !CLASSES.flatMap(talentsOf).includes(id));
const STYLES = {
  fighter: ["melee", "light"],
  ranger: ["ranged"],
  wizard: ["focus"],
  cleric: ["melee", "light"],
  rogue: ["light"],
};
const styleOf = ({ weapon }) => weapon.sort ?? weapon.fighter;
const mean = (numbers) => numbers.reduce((sum, each) => sum + each, 0) / numbers.length;

/** Runs on the stairs down to levels 7, 8 and 9. */
function lateStarts() {
  const starts = [];
  for (let run = 0; run < RUNS; run++) {
    playRun({
      seed: `builds-${run}`,
      heroClass: CLASSES[run % CLASSES.length],
      quest: "descent",
      policy: "careful",
      path: "loner",
      until: ({ depth }) => depth === 9,
      onStep(_command, _events, { phase, depth }, state) {
        if (phase === "needsLayout" && depth >= 6) starts.push(structuredClone(state));
      },
    });
  }
  return starts;
}

function drawBuild({ hero, sheet }, rng) {
  const weapon = pick(
    rng,
    items.filter((item) => item.weapon && STYLES[hero.kind].includes(styleOf(item))),
  );
  const armour = pick(
    rng,
    items.filter(({ slot }) => slot === "armour"),
  );
  const usable = [...COMMON, ...talentsOf(hero.kind)].filter(
    (id) => content.talents.get(id).weapons?.includes(styleOf(weapon)) ?? true,
  );
  Object.assign(hero, { health: hero.maxHealth, fighter: weapon.weapon.fighter });
  Object.assign(sheet, {
    talents: shuffled(rng, usable).slice(0, 4),
    trophies: shuffled(rng, idsOf("trophy")).slice(0, 2),
    trinkets: shuffled(rng, idsOf("trinket")).slice(0, 3),
    worn: { weapon: weapon.id, armour: armour.id },
    gold: 0,
  });
  const pairable = [...sheet.talents, ...sheet.trophies].sort();
  return { pairable, things: [...pairable, ...sheet.trinkets, weapon.id, armour.id] };
}

/** The health that one level takes, less what anything but a potion gives back. No choice is offered meanwhile. */
function woundsOn(state) {
  const game = new Game(state, content);
  const bot = createBot("careful", "loner", { backs: "underdog" });
  game.step(localEntry(state, content));
  let wounds = 0;
  for (let sent = 0; sent < 400 && state.phase === "playing"; sent++) {
    const { view, foresight } = game;
    const pack = view.hero.pack.filter(({ kind }) => kind.type !== "gear");
    const hero = { ...view.hero, pack, pick: null, talentOffers: [] };
    const command = bot.choose({ ...view, hero }, foresight.preview);
    const { health } = state.hero;
    game.step(command);
    if (command.type !== "use") wounds += health - state.hero.health;
  }
  return Math.max(0, wounds) + (state.phase === "dead" ? MARGIN : 0);
}

/** Each key's mean of what was saved, in percent, with the most first. */
function creditFor(trials, keysOf) {
  const savings = new Map();
  for (const trial of trials) {
    for (const key of keysOf(trial)) savings.set(key, [...(savings.get(key) ?? []), trial.saved]);
  }
  return [...savings]
    .filter(([, all]) => all.length >= LEAST_TRIALS)
    .map(([key, all]) => [key, Math.round(mean(all))])
    .sort((a, b) => b[1] - a[1]);
}

function pairsOf(ids) {
  return ids.flatMap((one, index) => ids.slice(index + 1).map((other) => `${one}+${other}`));
}

/** Each half is weighed within the trial's class, or what suits a class would seem to suit each of its talents. */
function beyondHalves(trials) {
  return CLASSES.flatMap((heroClass) => {
    const own = trials.filter((trial) => trial.heroClass === heroClass);
    const worthOf = (id) =>
      mean(own.filter(({ pairable }) => pairable.includes(id)).map(({ saved }) => saved));
    const ids = new Set(own.flatMap(({ pairable }) => pairable));
    const alone = new Map([...ids].map((id) => [id, worthOf(id)]));
    return own.flatMap(({ pairable, saved }) =>
      pairsOf(pairable).map((pair) => ({
        pair,
        saved: pair.split("+").reduce((left, id) => left - alone.get(id), saved),
      })),
    );
  });
}

test("no pair of talents and trophies saves much more than its two halves do apart", () => {
  const starts = lateStarts();
  const trials = Array.from({ length: TRIALS }, (_, trial) => {
    const start = trial % starts.length;
    const state = structuredClone(starts[start]);
    const build = drawBuild(state, createRng("builds", trial));
    return {
      ...build,
      start,
      heroClass: state.hero.kind,
      cost: 100 * Math.log(woundsOn(state) + MARGIN),
    };
  });
  const usual = starts.map((_, start) =>
    mean(trials.filter((trial) => trial.start === start).map(({ cost }) => cost)),
  );
  for (const trial of trials) trial.saved = usual[trial.start] - trial.cost;

  for (const heroClass of CLASSES) {
    const own = trials.filter((trial) => trial.heroClass === heroClass);
    console.log(heroClass, creditFor(own, ({ things }) => things).join(" "));
  }
  const pairs = creditFor(trials, ({ pairable }) => pairsOf(pairable));
  const extras = creditFor(beyondHalves(trials), ({ pair }) => [pair]);
  console.log(
    `${pairs.length} pairs. Strongest: ${pairs.slice(0, 5).join(" ")}. Most beyond their halves: ${extras.slice(0, 5).join(" ")}`,
  );
  expect(pairs.length).toBeGreaterThan(300);
  expect(extras.filter(([, extra]) => extra > 25)).toEqual([]);
});
