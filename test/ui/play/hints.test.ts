import { expect, test } from "vitest";
import { mount, press, text } from "./mount";

const HINT = ".hint:not([hidden])";

const KITCHEN = `
  #######
  #.....#
  #..@R.#
  #.....#
  #######`;

async function waitForAnnouncement(run) {
  for (let turns = 0; turns < 9 && run.view.threats.length === 0; turns++) await press(".");
}

test("a boss's guard is explained at every announced attack, until one is dodged", async () => {
  const { run } = await mount(KITCHEN);
  expect(text(HINT)).toMatch(/^A guarded boss/);
  await waitForAnnouncement(run);
  expect(text(HINT)).toMatch(/drops its guard/);
  while (run.view.threats.length > 0) await press(".");
  await waitForAnnouncement(run);
  expect(text(HINT)).toMatch(/drops its guard/);
  await press("ArrowUp");
  expect(text(HINT)).toMatch(/guard is down/);
});

test("a player who has once exposed a boss is not told how again", async () => {
  const { run, settings } = await mount(KITCHEN);
  settings.update({ hintsSeen: ["guard", "opening"] });
  await waitForAnnouncement(run);
  expect(text(HINT)).toMatch(/^An attack is about to strike/);
});

test("looking at a guarded boss, or aiming at it, says how to open its guard", async () => {
  await mount(KITCHEN);
  for (const key of ["x", "t"]) {
    await press(key);
    expect(text(".caption")).toContain("guarded until he misses");
  }
});

test("a wounded hero with no foe in view is told why health will rise", async () => {
  const { settings } = await mount("#####\n#@..#\n#####", { health: 900 });
  settings.update({ hintsSeen: ["move"] });
  await press(".", ".", ".", ".", ".");
  expect(text(HINT)).toMatch(/^Each new depth restores some health/);
});

test("the hint about marked tiles is kept for an attack that would hit the hero", async () => {
  const change = ({ level }) => {
    const target = { x: 3, y: 1 };
    const windup = { ability: "haymaker", target, tiles: [target], turn: 1, avoidable: false };
    Object.assign(level.monsters[0], { windup });
  };
  const { run, settings } = await mount("######\n#@..O#\n######", { change });
  expect(run.view.threats).toHaveLength(1);
  expect(settings.get().hintsSeen).not.toContain("threat");
});

test("an empty quiver is explained", async () => {
  const change = ({ hero, sheet }) => {
    hero.fighter = "ranged";
    sheet.worn.weapon = "short_bow";
    sheet.ammo = 0;
  };
  await mount("####\n#@.#\n####", { heroClass: "ranger", change });
  expect(text(HINT)).toMatch(/^Your quiver is empty/);
});
