import { describe, expect, test } from "vitest";
import { localEntry, startGame } from "../../src/bot/runner";
import { contentFor } from "../../src/content";
import { DIFFICULTIES, lookUp, TURN } from "../../src/engine";
import { addMonster } from "../../src/engine/rules/presence";
import { startClash } from "../../src/engine/war/battle/clash";
import { endFront } from "../../src/engine/war/battle/outcome";
import { createWorld } from "../../src/engine/world/world";
import { observe, step } from "./game";

/** A fighter who has just arrived on level 2. */
function arrive(difficulty) {
  const content = contentFor([], difficulty);
  const state = startGame(
    { seed: "trial", heroClass: "fighter", quest: "descent", difficulty },
    content,
  );
  state.phase = "needsLayout";
  step(state, localEntry(state, content), content);
  const world = createWorld(state, content);
  const beside = (id) =>
    addMonster(
      world,
      lookUp(content.monsters, id),
      { x: state.hero.x + 1, y: state.hero.y },
      { rank: 9 },
    );
  return { state, content, world, beside, front: state.battle.front };
}

const isRising = (figures) => figures.every((figure, i) => i === 0 || figure > figures[i - 1]);

test("a seed gives the same dungeon on every difficulty", () => {
  const [first, ...others] = DIFFICULTIES.map((each) => arrive(each).state.level);
  for (const level of others) expect(level).toEqual(first);
});

test.each(["ogre", "old_tallow"])("%s hits harder on each difficulty", (id) => {
  const blows = DIFFICULTIES.map((difficulty) => {
    const { state, content, beside } = arrive(difficulty);
    const foe = beside(id);
    return observe(state, content).creatures.find((each) => each.id === foe.id).damageToHero;
  });
  expect(blows).toSatisfy(isRising);
});

test("the same run scores more on each difficulty, and its parts add up", () => {
  const scores = DIFFICULTIES.map((difficulty) => {
    const { state, content } = arrive(difficulty);
    return observe(state, content).score;
  });
  expect(scores.map(({ total }) => total)).toSatisfy(isRising);
  for (const { total, parts } of scores) {
    expect(parts.reduce((sum, { points }) => sum + points, 0)).toBe(total);
  }
});

describe("each ordeal adds a rule, and keeps those before it", () => {
  const on = (holds) => DIFFICULTIES.filter((difficulty) => holds(arrive(difficulty)));

  test("the din of a clash brings the wild", () => {
    const drawn = on(({ world, front, beside }) => {
      const ogre = beside("ogre");
      ogre.mind = { kind: "asleep" };
      startClash(world, front);
      return ogre.mind.kind === "searching" && ogre.duty.kind === "tracking";
    });
    expect(drawn).toEqual(["ordeal1", "ordeal2", "ordeal3"]);
  });

  test("the Grief comes once the front is decided, on the turn that was announced", () => {
    const pursued = on(({ state, world, front }) => {
      endFront(world, front, "holder", "rout");
      const warning = world.events.find(({ type }) => type === "pursuerWoke");
      return state.level.arrivals.some(({ at }) => at === state.clock + warning.turns * TURN);
    });
    expect(pursued).toEqual(["ordeal2", "ordeal3"]);
  });

  test.each(["use", "throw"])("no %s of a life potion on oneself with a foe at hand", (type) => {
    const drink = ({ state, content }) => {
      const { x, y } = Object.assign(state.hero, { health: 500 });
      return step(state, { type, item: "light_healing_potion", target: { x, y } }, content);
    };
    const harried = on((game) => game.beside("ogre") && drink(game).refusal?.reason === "harried");
    expect(harried).toEqual(["ordeal3"]);
    expect(drink(arrive("ordeal3")).ok).toBe(true);
  });
});
