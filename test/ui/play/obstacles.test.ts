import { expect, test } from "vitest";
import { click, mount, press, text } from "./mount";
import { atPeace, carrying } from "./scene";

const LAST_LINE = "#log li:last-child";

const CORRIDOR = `
  ############
  #@...+...>.#
  ############`;

function gasAt(...columns: number[]) {
  const gas = {
    kind: "poison",
    y: 1,
    turns: 9,
    strength: 10,
    spread: 0,
    maker: null,
    culprit: null,
  };
  return ({ level }) => level.clouds.push(...columns.map((x) => ({ ...gas, x })));
}

test("exploring says what bars the way and where, and a second try leads up to it", async () => {
  const { run } = await mount(`
    ##########
    #@..^+...#
    ##########`);
  await press("e");
  expect(text(LAST_LINE)).toBe("A spike trap bars the way, 3 east. Try again to brave it.");
  expect(run.view.turn).toBe(0);
  await press("e");
  expect(text("dialog h2")).toBe("Step into a spike trap?");
  expect(run.view.hero).toMatchObject({ x: 3, health: 1000 });
});

test("exploring does not go back and forth between two sleepers who each bar a way", async () => {
  const { run } = await mount(`
    #######################
    #.+r......###......g+.#
    #########.###.#########
    #########..@..#########
    #######################`);
  await press("e", "e", "e", "e");
  const { turn } = run.view;
  await press("e");
  expect(text(LAST_LINE)).toMatch(/^The rat bars the way/);
  expect(run.view.turn).toBe(turn);
});

test("a hero who stands in gas is led on through it, a step at a press", async () => {
  const { run } = await mount(CORRIDOR, { change: gasAt(1, 2, 3) });
  await press("e");
  expect(run.view.hero.x).toBe(2);
  expect(text("dialog")).toBeNull();
});

test("a hero outside the gas is never led into it unasked", async () => {
  const { run } = await mount(CORRIDOR, { change: gasAt(2, 3) });
  await press("e");
  expect(text(LAST_LINE)).toBe("Poison gas bars the way, 1 east. Wait, or try again to brave it.");
  await press("e");
  expect(text("dialog h2")).toBe("Step into poison gas?");
  expect(run.view.turn).toBe(0);
});

test("an attack that must go round a corner goes on until the foe is seen again", async () => {
  const { run } = await mount(
    `
    #######
    #@^..g#
    #.###.#
    #.....#
    #######`,
    { lost: false },
  );
  await press("f", "f");
  expect(run.view.turn).toBeGreaterThan(2);
  expect(run.view.creatures).toHaveLength(1);
});

test("a sweeping blow that would break the peace asks first, by step or by key", async () => {
  const change = (state) => {
    carrying("battle_axe")(state);
    atPeace(
      state,
      state.level.monsters.find(({ kind }) => kind === "rat"),
    );
  };
  const { run } = await mount("#####\n#.r.#\n#@O.#\n#####", { change });
  run.send({ type: "equip", item: "battle_axe" });
  const { turn } = run.view;
  for (const key of ["ArrowRight", "f"]) {
    await press(key);
    expect(text("dialog h2")).toBe("This changes the war");
    await click("Cancel");
  }
  expect(run.view.turn).toBe(turn);
  await press("f");
  await click("Do it");
  expect(text("#log")).toContain("turns on you");
});

test("a hero in gas who is also under an announced attack is not asked about the gas", async () => {
  const change = (state) => {
    gasAt(1, 2)(state);
    const target = { x: 1, y: 1 };
    const windup = { ability: "haymaker", target, tiles: [target], turn: 1, avoidable: true };
    Object.assign(state.level.monsters[0], { windup });
  };
  const { run } = await mount("#####\n#@..#\n#O..#\n#####", { change });
  expect(run.view.threats).toHaveLength(1);
  await press("ArrowRight");
  expect(run.view.hero.x).toBe(2);
});

test("an attack on a foe that is seen across unknown ground looks for the way", async () => {
  const { run } = await mount(`
    ######
    #@...#
    #.##.#
    ##g..#
    ######`);
  expect(run.view.creatures).toHaveLength(1);
  await press("f");
  expect(text("#log")).not.toContain("no safe way");
  expect(run.view.hero.x).toBe(4);
});

test("once the hero has begun on a barricade, each press is a blow", async () => {
  const change = ({ level }) => {
    const whole = { health: 200, healthSeen: 200, maxHealth: 200 };
    Object.assign(level.props[0], { kind: "barricade", ...whole });
  };
  const { run } = await mount("#######\n#@3+..#\n#######", { change });
  await press("e", "e", "e", "e");
  expect(run.view.turn).toBe(3);
});

test("a walk to a prop that has gone unseen says so", async () => {
  const change = ({ level }) => {
    level.goneUnseen.props = level.props.splice(0).map((prop) => ({ ...prop, seen: true }));
  };
  await mount("########\n#@.+.._#\n########", { lost: false, change });
  await press("l");
  await click("Shrine");
  expect(text(LAST_LINE)).toBe("The shrine is no longer here.");
});
