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

test("a trader buys a spare, and its price pays for a ward", async () => {
  const { run } = await mount(STALL, { gold: 20, change: carrying("greatsword") });
  await press("ArrowRight");
  await click("Strengthen your ward");
  expect(text("dialog")).toContain("That costs 35 gold.");
  await click("Back");
  await click("Sell");
  [...document.querySelectorAll("dialog .option")].at(-1).click();
  await click("Back");
  await click("Strengthen your ward");
  await click("Pay 35 gold");
  expect(run.view.hero).toMatchObject({ gold: 25, enchantments: { armour: 1 } });
});

test("a trader's sharpening says what mastery will bring", async () => {
  const { run } = await mount(STALL, { gold: 35 });
  await press("ArrowRight");
  await click("Sharpen your sword to +1");
  expect(text("dialog")).toContain("From +3:");
  await click("Pay 35 gold");
  expect(run.view.hero).toMatchObject({ gold: 0, enchantments: { weapon: 1 } });
  expect(text("dialog")).toContain("Sharpen your sword to +2");
});

test("a pick waits while a foe looks for a hidden hero", async () => {
  const change = ({ sheet, hero, level }) => {
    sheet.picks.push({ from: "coffer", left: 1, options: [{ item: "mana_potion", count: 1 }] });
    hero.conditions.push({ kind: "hidden", turns: 9, strength: 0, maker: null, culprit: null });
    level.monsters[0].mind = { kind: "searching", at: { x: 4, y: 1 }, turnsLeft: 9 };
  };
  const { run } = await mount("#########\n#@.....O#\n#########", { change });
  await press(".");
  expect(run.view.creatures[0].intent).toBe("searching");
  expect(text("dialog")).toBeNull();
});
