import { expect, test } from "vitest";
import { click, mount, press, text } from "./mount";
import { carrying } from "./scene";

const STALL = "#####\n#@&.#\n#...#\n#####";

test("a spell is chosen before the talent, joins the hotbar, and shows its wait", async () => {
  const { run } = await mount("####\n#@.#\n####", { heroClass: "rogue", level: 3, spells: [] });
  await press(".");
  expect(text("dialog h2")).toBe("Choose a spell");
  expect(text("dialog")).toMatch(/Throw voice Assassin.*Venom dart Poisoner/);
  await click("Venom dart");
  expect(text("dialog h2")).toBe("Choose a talent");
  await click("Later");
  expect(text(".hotbar")).toContain("Venom dart");
  await press("1", "1");
  expect(text(".hotbar")).toContain("wait 20");
  expect(run.log.at(-1).text).toBe("That spell is ready in 20 turns.");
});

test("a trader buys a spare, and its price hires a mercenary", async () => {
  const { run } = await mount(STALL, { gold: 20, change: carrying("greatsword") });
  await press("ArrowRight");
  await click("Hire");
  expect(text("dialog")).toContain("That costs 40 gold.");
  await click("Back");
  await click("Sell");
  [...document.querySelectorAll("dialog .option")].at(-1).click();
  await click("Back");
  await click("Hire");
  await click("Hire for 40 gold");
  expect([run.view.hero.gold, run.view.war.followers.length]).toEqual([20, 1]);
});

test("a pick's sharpening names the weapon that it commits to, and can be read at once", async () => {
  const options = [{ item: "scroll_of_sharpening", count: 1 }];
  const change = ({ sheet }) => sheet.picks.push({ from: "coffer", left: 1, options });
  const { run } = await mount(STALL, { change });
  await press(".");
  expect(text("dialog")).toContain("Your sword is +0 now. From +3:");
  await click("Take and read");
  expect(run.view.hero.enchantments.weapon).toBe(1);
});

test.each([
  ["scroll_of_sharpening", "weapon"],
  ["scroll_of_warding", "armour"],
])("a pick says when a %s would do nothing", async (item, improved) => {
  const change = ({ sheet }) => {
    sheet.picks.push({ from: "coffer", left: 1, options: [{ item, count: 1 }] });
    sheet.enchantments = { weapons: [{ item: "sword", count: 6 }], armour: 6 };
  };
  await mount(STALL, { change });
  await press(".");
  expect(text("dialog")).toContain(`Your ${improved} is +6, and takes no more.`);
  expect(text("dialog")).not.toContain("Take and read");
});

test("a pick waits while a foe looks for a hidden hero", async () => {
  const change = ({ sheet, hero, level }) => {
    sheet.picks.push({ from: "chest", left: 1, options: [{ item: "mana_potion", count: 1 }] });
    hero.conditions.push({ kind: "hidden", turns: 9, strength: 0, maker: null, culprit: null });
    level.monsters[0].mind = { kind: "searching", at: { x: 4, y: 1 }, turnsLeft: 9 };
  };
  const { run } = await mount("#########\n#@.....O#\n#########", { change });
  await press(".");
  expect(run.view.creatures[0].intent).toBe("searching");
  expect(text("dialog")).toBeNull();
});
