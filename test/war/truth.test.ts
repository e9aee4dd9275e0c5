import { expect, test } from "vitest";
import { TURN } from "../../src/engine/model/state";
import { pointOf } from "../../src/grid/point";
import { chronicle } from "../../src/log/war";
import { battle } from "./battle";
import { checkTruth, falseTales } from "./truth";

test("the checker finds an ending that calls the living dead, or the dead alive", () => {
  const events = [{ type: "captainFell", name: "Mother Cinder" }];
  expect(falseTales("Marshal Aldith is dead. Mother Cinder has the high seat.", events)).toEqual([
    "Marshal Aldith is dead",
    "Mother Cinder has the high seat",
  ]);
  expect(falseTales("On level 4, I killed Mother Cinder at the well.", events)).toEqual([]);
});

test("it finds the false endings of release 2", () => {
  const sale = { type: "betrayed", captain: "Old Gullet", to: { id: "hand" } };
  const events = [{ type: "joined" }, sale, { type: "captainFell", name: "Old Gullet" }];
  const endings = [
    "Those whom you sold are dead, and so are those who bought them.",
    "The forge is cold, and the captain whom you sold is still alive.",
    "You swore nothing, and they will always wonder.",
  ];
  expect(endings.map((ending) => falseTales(ending, events).length)).toEqual([1, 1, 1]);
});

test("a run's signs, forecasts and story are true", () => {
  const run = checkTruth({ seed: "truth", heroClass: "wizard", quest: "descent", path: "diver" });
  expect([run.mismatches, run.signs > 0]).toEqual([[], true]);
});

test("the chronicle says that a gate was broken only if it was", () => {
  const storyOf = (win) => {
    const scene = battle({ kind: "siege", strengths: { wardens: 1 } });
    win(scene.back("cult").signal().doShare());
    expect(scene.result()[0]).toBe("cult");
    return chronicle(scene.view()).join(" ");
  };
  expect(storyOf((scene) => scene.slay(scene.objective()))).toContain("broke the gate");
  const byDefault = storyOf((scene) => scene.execute(scene.captain("holder")));
  expect(byDefault).toContain("won at the siege");
  expect(byDefault).not.toContain("broke the gate");
});

test.each([
  ["sword", 1],
  ["greatsword", 2],
])("a twist that is due anyway is not put down to a blow of the %s", (weapon, turnsAway) => {
  const scene = battle({ kind: "well", worn: [weapon] })
    .back("cult")
    .signal();
  const [foe] = scene.fighters("holder");
  Object.assign(foe, { health: 1000, maxHealth: 1000 });
  scene.put(scene.front.places.well ?? scene.objective(), foe).reach(foe);
  scene.front.turnsLeft -= scene.view().war.front.twist.figure.value - turnsAway;
  // Half a turn on, so that a slow blow spans the end of two.
  scene.state.clock += TURN / 2;
  const { war, events } = scene.foresight().forecast({ type: "attack", target: pointOf(foe) });
  expect(war.map(({ event }) => event.type)).not.toContain("frontTurned");
  expect(events.map(({ condition }) => condition)).not.toContain("slowed");
  expect(scene.hit(foe).count("frontTurned")).toBe(1);
});
