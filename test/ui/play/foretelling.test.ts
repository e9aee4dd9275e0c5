/** What the screen says before a key is pressed, and the questions that it asks. */
import { expect, test } from "vitest";
import { click, findButton, keyDown, mount, press, text } from "./mount";
import { atPeace, carrying } from "./scene";

const LAST_LINE = "#log li:last-child";
const both =
  (...changes) =>
  (state) => {
    for (const change of changes) change(state);
  };
const sturdy = ({ level }) => Object.assign(level.monsters[0], { health: 900, maxHealth: 900 });
const becoming =
  (kind, more = {}) =>
  ({ level }) =>
    Object.assign(level.monsters[0], { kind, ...more });

test("a poison potion gives the turn's total, the spread and what follows", async () => {
  const change = both(sturdy, carrying("choking_gas_potion"));
  const { run } = await mount("###########\n#@....r...#\n###########", { change });
  await press("9");
  const [, promised] = text("#forecast").match(/(\d+) damage to the rat/);
  expect(text("#forecast")).toMatch(
    /Poison gas covers 5 tiles, spreads to 7 and lasts \d turns\. Then \d+ more to the rat if it stays/,
  );
  expect(document.querySelectorAll("#map .spread")).toHaveLength(7);
  await press("Enter");
  expect(900 - run.view.creatures[0].health).toBe(Number(promised));
  expect(text("#forecast")).toBeNull();
});

test("fire that would burn the hero is told first, and asks if it would kill", async () => {
  const change = both(carrying("oil_potion"), ({ level, hero }) => {
    level.tiles[hero.y * level.width + hero.x] = "grass";
    level.known = [...level.tiles];
  });
  const { run } = await mount("#####\n#@r.#\n#####", { health: 15, change });
  await press("8");
  expect(text("#forecast p")).toBe("Kills the rat (50 health).");
  await press("ArrowLeft");
  expect(text("#forecast p")).toBe("Kills you: you have only 15 health.");
  await press("Enter");
  expect([text("dialog h2"), run.view.turn]).toEqual(["This will kill you", 0]);
  await click("Do it anyway");
  expect(run.view.phase).toBe("dead");
});

test("fire that would kill the hero only on a later turn asks too", async () => {
  const change = both(carrying("oil_potion"), ({ level, hero }) => {
    level.tiles[hero.y * level.width + hero.x] = "grass";
    level.known = [...level.tiles];
  });
  const { run } = await mount("#####\n#@r.#\n#####", { health: 45, change });
  await press("8", "ArrowLeft");
  expect(text("#forecast")).toContain("Then kills you");
  await press("Enter");
  expect([text("dialog h2"), run.view.turn]).toEqual(["This may kill you", 0]);
});

test("fire that would burn an ally is told first, and is in the log afterwards", async () => {
  const change = both(carrying("oil_potion"), ({ level, hero }) => {
    const friend = level.monsters[1];
    Object.assign(friend, { birthFaction: null, factions: ["band:0"], readyAt: 1e6 });
    hero.factions.push("band:0");
    level.tiles[friend.y * level.width + friend.x] = "grass";
    level.known = [...level.tiles];
  });
  await mount("#######\n#@..gr#\n#######", { change });
  await press("8");
  expect(text("#forecast p")).toMatch(/^35 damage to your goblin archer/);
  await press("Enter");
  expect(text("#log")).toContain("Fire burns your goblin archer for 35.");
});

test("gas that would reach a camp later is warned of now", async () => {
  const change = both(carrying("choking_gas_potion"), (state) =>
    atPeace(state, state.level.monsters[1]),
  );
  await mount("##########\n#@..r..g.#\n##########", { change });
  await press("9");
  expect(text("#forecast p")).toBe(
    "In 3 turns, if nobody moves: Favour −1 with the Lantern Wardens.",
  );
});

test("the panel's damage is what the next blow deals", async () => {
  const change = both(sturdy, ({ hero }) =>
    hero.conditions.push({ kind: "empowered", turns: 2, strength: 0, maker: null, culprit: null }),
  );
  const { run } = await mount("####\n#@r#\n####", { change });
  await press(".");
  const [, shown] = text("#stats").match(/Damage (\d+)/);
  await press("f");
  expect(Number(shown)).toBeGreaterThan(run.view.hero.damage);
  expect(900 - run.view.creatures[0].health).toBe(Number(shown));
});

test("a step onto a trap gives its figure, and says if it kills", async () => {
  await mount("#####\n#@^.#\n#####", { health: 50 });
  await press("ArrowRight");
  expect(text("dialog p")).toBe("Deals 58 damage. Kills you: you have only 50 health.");
});

test("a step into a web with an item in it tells of the web, and a field of webs asks once", async () => {
  const change = ({ level }) =>
    level.items.push({ item: "net", count: 1, x: 2, y: 1, seen: true, dropped: false });
  const { run } = await mount("#######\n#@%%%.#\n#######", { change });
  await press("ArrowRight");
  expect(text("dialog p")).toBe("Leaves you stuck (3 turns).");
  await click("Step in");
  await press(...Array(9).fill("ArrowRight"));
  expect([text("dialog"), run.view.hero.x]).toEqual([null, 5]);
});

test("a foe's next blow shows in the list, on the map and on the health bar", async () => {
  const { run } = await mount("#####\n#@O.#\n#####", { change: becoming("ghoul") });
  const [, blow] = text("#in-view li").match(/after you, \w+ for (\d+)$/);
  expect(document.querySelector("#map .blow").dataset.label).toBe(blow);
  expect(text("#danger")).toBe(`−${blow}`);
  expect(findButton("Attack").title).toBe("Attack the ghoul");
  await press(".");
  expect(1000 - run.view.hero.health).toBe(Number(blow));
});

test("in an announced beam, Attack says to step clear however often it is pressed", async () => {
  const { run } = await mount("########\n#.######\n#@....O#\n########", {
    change: becoming("gazer"),
  });
  await press(".", "f", "f");
  expect(text(LAST_LINE)).toMatch(/strikes here for \d+ in 1 turn\. Step clear: 1 north\./);
  expect([run.view.turn, text("dialog")]).toEqual([1, null]);
});

test("Go, while examining a sleeper, walks up to it and shoots nothing", async () => {
  const { run } = await mount("#########\n#@.....r#\n#########", { heroClass: "ranger" });
  const { ammo } = run.view.hero;
  await press("x");
  await click("Go there");
  expect(run.view.hero.x).toBeGreaterThan(1);
  expect(run.view.hero.ammo).toBeGreaterThanOrEqual(ammo);
  expect(text("#log")).not.toMatch(/You shoot/);
});

test("stairs that a boss seals are drawn barred, and named so", async () => {
  await mount("#######\n#>@..R#\n#######");
  expect(document.querySelectorAll("#map .seal")).toHaveLength(1);
  await press("x", "Tab");
  expect(text(".caption h2")).toBe("Sealed stairs down, 1 west");
});

test("in a crowd the map is drawn first, and the panels catch up before the next key", async () => {
  const change = (state) => {
    const [foe] = state.level.monsters;
    const copies = [4, 5, 6, 7].map((x) => ({ ...structuredClone(foe), x, id: state.nextId++ }));
    state.level.monsters = [Object.assign(foe, { kind: "skeleton" }), ...copies];
  };
  const { run } = await mount("#########\n#@.O....#\n#########", { change });
  const shown = () => [document.querySelector("#map").dataset.turn, text("#danger")];
  expect(shown()).toEqual(["0", ""]);
  const seenByKey = [];
  document.activeElement.addEventListener("keydown", () => seenByKey.push(shown()));
  keyDown(".");
  await Promise.resolve();
  const danger = `−${run.foresight.outlook().danger}`;
  expect(danger).not.toBe("−0");
  expect(shown()).toEqual(["1", ""]);
  keyDown(".");
  expect(seenByKey.at(-1)).toEqual(["1", danger]);
});
