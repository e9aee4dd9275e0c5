import { expect, test, vi } from "vitest";
import { click, hold, keyDown, mount, press, text } from "./mount";

const LAST_LINE = "#log li:last-child";

const DOOR_TO_A_RAT = `
  ###############
  #@....+.....r.#
  ###############`;

const LONG_HALL = `
  ######################
  #@...................#
  ######################`;

test("a step is logged and announced, and a wall costs no turn", async () => {
  const { run } = await mount(LONG_HALL);
  await press("ArrowRight");
  expect(text(LAST_LINE)).toBe("You move East.");
  expect(text("#announcer")).toBe("You move East.");
  await press("w");
  expect(text(LAST_LINE)).toBe("A wall is in the way.");
  expect(run.view.turn).toBe(1);
});

test("the same announcement twice is still a change that a screen reader hears", async () => {
  await mount(LONG_HALL);
  await press("w");
  const first = text("#announcer");
  await press("w");
  expect(text("#announcer")).not.toBe(first);
  expect(text("#announcer").trim()).toBe(first);
});

test("a held key stops at a newly seen foe, and needs a fresh press", async () => {
  const { run } = await mount(DOOR_TO_A_RAT);
  await hold("ArrowRight", 20);
  expect(run.view.hero.x).toBe(6);
  expect(text(LAST_LINE)).toMatch(/rat/);
  await press("ArrowRight");
  expect(run.view.hero.x).toBe(7);
});

test("a held key stops before the stairs, and a held attack key does not repeat", async () => {
  const { run } = await mount(`
    #######
    #@...>#
    #######`);
  await hold("ArrowRight", 20);
  expect(text(LAST_LINE)).toBe("You stop before the stairs.");
  await hold("f", 5);
  expect(text(LAST_LINE)).toBe("There is no foe in view.");
  expect(run.view.depth).toBe(1);
});

test("exploring says why it stopped, in one announcement", async () => {
  await mount(DOOR_TO_A_RAT);
  const watcher = new MutationObserver((records) => heard.push(...records));
  const heard = [];
  watcher.observe(document.querySelector("#announcer"), {
    subtree: true,
    childList: true,
    characterData: true,
  });
  await press("e");
  expect(heard).toHaveLength(1);
  expect(text("#announcer")).toMatch(/rat/);
});

test("Escape stops a walk, and opens the menu only when there is nothing to stop", async () => {
  const { run, exitToMenu } = await mount(LONG_HALL);
  document.documentElement.dataset.motion = "full";
  keyDown("e");
  await vi.advanceTimersToNextTimerAsync();
  await press("Escape");
  expect(run.view.turn).toBeLessThan(4);
  expect(text("dialog")).toBeNull();
  await press("Escape");
  await click("Save and quit");
  expect(exitToMenu).toHaveBeenCalledOnce();
});

test("a step onto a known trap asks first", async () => {
  const { run } = await mount(`
    #####
    #@^.#
    #####`);
  await press("ArrowRight");
  expect(text("dialog h2")).toBe("Step into a spike trap?");
  await click("Cancel");
  expect(run.view.turn).toBe(0);
  await press("ArrowRight");
  await click("Step in");
  expect(run.view.hero.health).toBeLessThan(1000);
});

test("breaking a keg at arm's length asks first", async () => {
  const change = ({ level }) => Object.assign(level.props[0], { health: 1 });
  const { run } = await mount("####\n#@3#\n####", { change });
  await press("ArrowRight");
  expect(text("dialog h2")).toBe("Break the powder keg beside you?");
  expect(run.view.turn).toBe(0);
});

test("typing in a field never moves the hero", async () => {
  const { run } = await mount(LONG_HALL);
  document.body.appendChild(document.createElement("input")).focus();
  await press("d", "e", "ArrowRight");
  expect(run.view.turn).toBe(0);
});

test("a rebound key works at once, and shows on its button", async () => {
  const { run, settings } = await mount(LONG_HALL);
  settings.update({ bindings: { explore: ["o"] } });
  await press("e");
  expect(run.view.turn).toBe(0);
  expect(text(".actions")).toContain("ExploreO");
  await press("o");
  expect(run.view.turn).toBeGreaterThan(0);
});

test("a quiet step touches nothing outside the map but the log and the announcer", async () => {
  await mount("########\n#@.....#\n########");
  await press(".", ".", ".", ".", ".", "ArrowRight");
  const touched = new Set();
  const watcher = new MutationObserver((records) => {
    for (const { target } of records) {
      const element = target instanceof Element ? target : target.parentElement;
      touched.add(element.closest("#map, #log, #announcer")?.id ?? element.outerHTML);
    }
  });
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  watcher.observe(document.body, everything);
  await press("ArrowRight");
  watcher.disconnect();
  expect([...touched].sort()).toEqual(["announcer", "log", "map"]);
});

test("the log on the page stays short, and its history keeps the rest", async () => {
  const { run } = await mount(LONG_HALL);
  for (let i = 0; i < 20; i++) await press("w", "f");
  const onPage = [...document.querySelectorAll("#log li")].map((item) => item.textContent);
  expect(onPage).toEqual(run.log.slice(-30).map((line) => line.text));
  await press("h");
  expect(document.querySelectorAll("dialog li")).toHaveLength(run.log.length);
});

test("a hint shows when it applies, goes away, and is remembered", async () => {
  const { settings } = await mount(DOOR_TO_A_RAT);
  expect(text(".hint:not([hidden])")).toMatch(/^You are the @/);
  await press("e");
  expect(text(".hint:not([hidden])")).toMatch(/^Letters are creatures/);
  await press("ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowLeft");
  expect(text(".hint:not([hidden])")).toBeNull();
  expect(settings.get().hintsSeen).toEqual(["move", "foe"]);
});

test("a walk ends with its level, however soon the next one is ready", async () => {
  const { run } = await mount("######\n#@..>#\n######");
  document.documentElement.dataset.motion = "full";
  await press(">");
  expect(run.view.depth).toBe(2);
  expect(run.view.turn).toBe(3);
  expect(text("#log")).not.toContain("those stairs");
});

test("a hint goes as soon as it stops being true", async () => {
  const { settings } = await mount(LONG_HALL, { health: 490 });
  settings.update({ hintsSeen: ["wounded", "move", "regain"] });
  expect(text(".hint:not([hidden])")).toMatch(/^Waiting heals nothing/);
  await press("6");
  expect(text(".hint:not([hidden])")).toBeNull();
});
