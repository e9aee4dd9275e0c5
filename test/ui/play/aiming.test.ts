import { expect, test } from "vitest";
import { click, findButton, mount, press, text } from "./mount";
import { atPeace, carrying } from "./scene";

const CAPTION = ".caption:not([hidden])";

const ONE_FOE = "#######\n#@...r#\n#######";

const TWO_FOES = `
  ##########
  #@...g...#
  #.......r#
  ##########`;

test("aiming starts on the best target, cycles, and says what would happen", async () => {
  const { run } = await mount(TWO_FOES, { heroClass: "wizard" });
  await press("1");
  expect(text("#announcer")).toMatch(/^Firebolt: goblin archer, 4 east\. .*the goblin archer/);
  await press("Tab");
  expect(text(CAPTION)).toMatch(/^Firebolt: rat, 1 south, 7 east/);
  await press("Escape");
  expect(text(CAPTION)).toBeNull();
  expect(text("dialog")).toBeNull();
  expect(run.view.turn).toBe(0);
});

test.each(["1", "f", "Enter"])("%s confirms, and the damage is as previewed", async (key) => {
  const change = ({ level }) => Object.assign(level.monsters[0], { health: 900, maxHealth: 900 });
  const { run } = await mount(ONE_FOE, { heroClass: "wizard", change });
  await press("1");
  const [, promised] = text("#forecast").match(/(\d+) damage to the rat/);
  await press(key);
  expect(run.view.turn).toBe(1);
  expect(900 - run.view.creatures[0].health).toBe(Number(promised));
});

test("a refused target gives its reason, and can be aimed again", async () => {
  const { run } = await mount(ONE_FOE);
  await press("t", "Enter");
  expect(text("#log li:last-child")).toBe(
    "The rat is out of range: 4 tiles away, and this reaches 1 tile.",
  );
  expect(findButton("Cancel")).toBeDefined();
  expect(run.view.turn).toBe(0);
});

test("a spell that cannot be paid for is refused before it is aimed", async () => {
  const change = ({ sheet }) => Object.assign(sheet, { mana: 0 });
  await mount(TWO_FOES, { heroClass: "wizard", change });
  await press("1");
  expect(text("#log li:last-child")).toMatch(/^That needs \d+ mana/);
  expect(text(CAPTION)).toBeNull();
});

test("a life potion takes one press, even when a talent gives it an area", async () => {
  const change = (state) => {
    state.sheet.talents.push("radiance");
    carrying("super_healing_potion")(state);
  };
  const { run } = await mount("#####\n#@r.#\n#####", { heroClass: "cleric", health: 100, change });
  await press("6");
  expect(text("#announcer")).toMatch(/You recover.*the rat for \d+/);
  expect(run.view.turn).toBe(1);
});

test("each class of potion keeps its key, and gives its strongest for a deep wound", async () => {
  await mount(TWO_FOES, { health: 100, change: carrying("super_healing_potion", "oil_potion") });
  await press("8");
  expect(text(CAPTION)).toMatch(/^Oil potion: goblin archer/);
  await click("Cancel");
  await click("Life");
  expect(text("#log")).toContain("super healing potion");
});

test("a small wound takes a small potion, and an empty slot says what is missing", async () => {
  await mount(TWO_FOES, { health: 760, change: carrying("super_healing_potion") });
  await press("6");
  expect(text("#log")).toContain("You drink a light healing potion");
  await press("9");
  expect(text("#log li:last-child")).toBe("You have no poison potion.");
});

test("an aim says first that it would hurt the hero, or break the peace", async () => {
  const change = (state) => atPeace(state, state.level.monsters[0]);
  await mount("########\n#@3....#\n#.r....#\n########", { heroClass: "wizard", change });
  await press("1");
  expect(text("#announcer")).toMatch(/^Firebolt: powder keg, 1 east\. \d+ damage to you\./);
  await press("ArrowDown");
  expect(text("#announcer")).toContain("1 east. The rat would turn on you, comrades and all.");
});

test("examining gives the exact damage both ways, and the level gap", async () => {
  const change = ({ level }) => Object.assign(level.monsters[0], { level: 6 });
  const { run } = await mount(ONE_FOE, { change });
  const [{ damageFromHero, damageToHero }] = run.view.creatures;
  await press("x");
  expect(text(CAPTION)).toContain(`Your attack deals ${damageFromHero}`);
  expect(text(CAPTION)).toContain(`Its attack deals ${damageToHero}.`);
  expect(text(CAPTION)).toContain("5 levels above you");
  await press("ArrowUp");
  expect(text(CAPTION)).toMatch(/^Wall, 1 north, 4 east/);
});

test("the list of creatures gives health and intent", async () => {
  const { run } = await mount(ONE_FOE);
  expect(text("#in-view [data-side=foe][data-health]")).toBe(
    `Rat ${run.view.creatures[0].health} asleep`,
  );
});

test("a foe out of range is told with the reach, in tiles", async () => {
  await mount(TWO_FOES, { heroClass: "ranger" });
  await press("1", "ArrowDown", "ArrowRight", "ArrowRight", "ArrowRight");
  expect(text(CAPTION)).toContain("out of range: 8 tiles away, and this reaches 6 tiles.");
});

test("an aim says what it leaves on the survivors, and counts what repeats", async () => {
  const change = ({ level }) => {
    const sturdyRat = { kind: "rat", health: 900, maxHealth: 900 };
    for (const each of level.monsters) Object.assign(each, sturdyRat);
  };
  await mount("########\n#@...rg#\n########", { heroClass: "ranger", level: 3, change });
  await press("1");
  expect(text(CAPTION)).toMatch(/Leaves the rat \w+ \(\d turns\)\./);
  await press("3");
  expect(text(CAPTION)).toMatch(/\d+ damage to each of 2 rats\./);
});

test("a leap starts on the harmless tile in range that is furthest from the foes", async () => {
  const { run } = await mount("##########\n#..^...@r#\n##########", { heroClass: "ranger" });
  await press("2", "Enter");
  expect(run.view.hero.x).toBe(4);
});

test("with nothing to aim at, the cursor asks for a tile and finds no fault", async () => {
  await mount("######\n#@...#\n######", { heroClass: "ranger" });
  await press("2");
  expect(text(CAPTION)).toMatch(/^Vault Choose where to aim\./);
  expect(text(".caption .warn")).toBeNull();
});

test.each([
  ["wizard", "1", "acolyte", "No damage to the ember acolyte."],
  ["rogue", "2", "old_tallow", "Old Tallow is immune to that."],
])("a %s is warned of a spell that would be wasted", async (heroClass, key, kind, warning) => {
  const change = ({ level }) => Object.assign(level.monsters[0], { kind });
  await mount(ONE_FOE, { heroClass, change });
  await press(key);
  expect(text(".caption .warn")).toBe(warning);
});

test("a condition that falls on several takes one line", async () => {
  const change = ({ level }) => {
    for (const each of level.monsters) Object.assign(each, { health: 900, maxHealth: 900 });
  };
  await mount("#####\n#r@g#\n#####", { heroClass: "rogue", level: 9, change });
  await press("5");
  expect(text(CAPTION)).toMatch(/Leaves the [a-z ]+ and the [a-z ]+ poisoned/);
});
