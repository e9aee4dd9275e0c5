import { expect, test, vi } from "vitest";
import { click, findButton, keyDown, mount, press, text } from "./mount";
import { carrying } from "./scene";
import { viewOf } from "./war-scene";

const rows = (list: string) =>
  [...document.querySelectorAll(`${list} li`)].map((li) => li.textContent);

/** One blow from a new level. */
function nearlyLevelled(state) {
  state.sheet.experience = viewOf(state).hero.experienceNeeded - 1;
  Object.assign(state.level.monsters[0], { health: 1, worth: 1 });
}

test("a new level gets a brief card, which takes no input", async () => {
  const { run } = await mount("########\n#@O...O#\n########", {
    change(state) {
      nearlyLevelled(state);
      state.level.monsters.push({ ...state.level.monsters[0], id: 99, x: 6, health: 100 });
    },
  });
  keyDown("ArrowRight");
  await vi.advanceTimersByTimeAsync(0);
  expect(text("#moment")).toMatch(/^Level 2/);
  keyDown("ArrowRight");
  expect(run.view.hero.x).toBe(2);
  await vi.runAllTimersAsync();
  expect(text("#moment")).toBe("");
});

test("what is said as a dialog opens is said from inside it, and again outside afterwards", async () => {
  await mount("#####\n#@O.#\n#####", { change: nearlyLevelled });
  await press("ArrowRight");
  expect(text("dialog[open] #announcer")).toContain("You are now a level 2 hero");
  await click("Later");
  await press(".");
  expect(text("body > #announcer")).toContain("You wait.");
});

test("walking takes one line of the log, even past something that is picked up", async () => {
  await mount("#######\n#@.!..#\n#######");
  await press("ArrowRight", "ArrowRight", "ArrowRight");
  expect(rows("#log").filter((line) => line.startsWith("You move"))).toEqual(["You move East."]);
  expect(rows("#log").at(-2)).toMatch(/^You pick up/);
});

test("the bag is marked while it holds something better, and a screen reader is told", async () => {
  const change = ({ level, sheet }) => {
    sheet.worn.armour = null;
    level.items[0].item = "chain_mail";
  };
  await mount("#####\n#@!.#\n#####", { change });
  expect(findButton("Bag").title).toBe("");
  await press("ArrowRight");
  expect(findButton("Bag").title).toBe("Worth using: chain mail");
  expect(text("#announcer")).toContain("Worth using, in your bag: chain mail.");
  await click("Chain mail");
  await click("Equip");
  expect(findButton("Bag").title).toBe("");
});

test("a weapon of another kind does not mark the bag", async () => {
  await mount("####\n#@.#\n####", { change: carrying("short_bow") });
  expect(findButton("Bag").title).toBe("");
});

test("all that is in view is named once, and what was met last comes first", async () => {
  await mount(`
    ###########
    #.~~@+..3.#
    #.^..######
    ###########`);
  expect(rows("#things").sort()).toEqual(["Closed door", "Spike trap", "Water"]);
  await press("ArrowRight", "ArrowRight");
  expect(rows("#things")[0]).toBe("Powder keg");
});

test("a foe that is about to strike is listed before one that is not", async () => {
  const change = ({ level }) => {
    const archer = level.monsters.find(({ kind }) => kind === "goblin_archer");
    archer.mind = { kind: "hunting", quarry: 0, lastSeen: { x: 2, y: 1 } };
  };
  await mount("#########\n#r.@...g#\n#########", { change });
  expect(rows("#in-view").map((row) => row.split(" ")[0])).toEqual(["Goblin", "Rat"]);
});
