import { expect, test } from "vitest";
import { startErrand } from "../../src/assist";
import { tilesBetween } from "../../src/grid/point";
import { arrive, lull, send, standingOf, viewOf } from "../ui/play/war-scene";

/** Explores a sleeping level to its end, and gives how near that came to the holders' camp. */
function exploreWith(favour: number) {
  const state = arrive();
  standingOf(state, "holder").favour = favour;
  const { front } = state.battle;
  front.turnsLeft = 5000;
  lull(state);
  state.level.items = [
    { item: "mana_potion", count: 1, ...front.places.holderCamp, seen: true, dropped: false },
  ];
  state.level.items[0].y += 1;
  let closest = Infinity;
  for (;;) {
    const advice = startErrand({ kind: "explore" }, viewOf(state)).next(viewOf(state), []);
    if ("stop" in advice) return closest;
    send(state, advice.command);
    closest = Math.min(closest, tilesBetween(state.hero, front.places.holderCamp));
  }
}

test("exploring fetches loot from a stranger's camp, but keeps out of a hostile one", () => {
  expect(exploreWith(0)).toBeLessThan(2);
  expect(exploreWith(-2)).toBeGreaterThan(4);
});
