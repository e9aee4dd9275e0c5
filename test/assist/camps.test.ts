import { expect, test } from "vitest";
import { chooseAttack, startErrand } from "../../src/assist";
import { tilesBetween } from "../../src/grid/point";
import { arrive, lull, send, standingOf, viewOf } from "../ui/play/war-scene";
import { battle } from "../war/battle";

/** Explores a sleeping level to its end, and gives how near that came to the holders' camp. */
function exploreWith(favour: number) {
  const state = arrive();
  standingOf(state, "holder").favour = favour;
  const { front } = state.war.here;
  front.turnsLeft = 5000;
  lull(state);
  state.level.items = [
    { item: "mana_potion", count: 1, ...front.armies.holder.camp, seen: true, dropped: false },
  ];
  state.level.items[0].y += 1;
  let closest = Infinity;
  for (;;) {
    const advice = startErrand({ kind: "explore" }, viewOf(state)).next(viewOf(state), []);
    if ("stop" in advice) return closest;
    send(state, advice.command);
    closest = Math.min(closest, tilesBetween(state.hero, front.armies.holder.camp));
  }
}

test("exploring fetches loot from a stranger's camp, but keeps out of a hostile one", () => {
  expect(exploreWith(0)).toBeLessThan(2);
  expect(exploreWith(-2)).toBeGreaterThan(4);
});

test("the routed neither stop exploring nor draw Attack after them", () => {
  const scene = battle({ favour: { cult: -2 }, lost: true }).signal();
  const explore = startErrand({ kind: "explore" }, scene.put(scene.state.level.up).view());
  const captain = scene.captain("attacker");
  scene.rout("attacker").put({ x: scene.hero.x + 3, y: scene.hero.y }, captain);
  expect(scene.sideOf(captain)).toBe("foe");
  expect(explore.next(scene.view(), []).command.type).toBe("move");
  expect(chooseAttack(scene.view(), scene.preview).stop).toMatchObject({ reason: "routed" });
});
