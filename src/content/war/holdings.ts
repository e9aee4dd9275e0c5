/** What the winner of each kind of front keeps, and brings to every later battle. */

import type { Holding } from "../../engine";
import { condition } from "../vocabulary";
import { reinforce, troops } from "./orders";

function holding(
  name: string,
  text: string,
  changes: Partial<Pick<Holding, "now" | "atHorn">>,
): Holding {
  return { name, text, now: [], atHorn: [], ...changes };
}

const joins = (...monsters: (string | null)[]): Pick<Holding, "now"> => ({
  now: [reinforce("ourCamp", ...monsters)],
});

function planted(prop: string, ...rows: number[]): Pick<Holding, "now"> {
  return { now: [{ kind: "build", prop, at: "ourLine", tiles: rows.map((y) => ({ x: 1, y })) }] };
}

export const HOLDINGS = {
  ford: holding("the ferry", "a ferryman's hound", joins("hound")),
  bridge: holding("the crossing", "a head start", {
    now: [{ kind: "advance", steps: 1 }],
    atHorn: [troops("us", condition("hasted", 3))],
  }),
  relief: holding("the redoubt", "a shield for their captain", {
    atHorn: [troops("ourCaptain", condition("shielded", 15))],
  }),
  duel: holding("the sash", "a sash that empowers their captain", {
    atHorn: [troops("ourCaptain", condition("empowered", 15))],
  }),
  well: holding("the well", "a healer", joins("chaplain")),
  beacons: holding("the beacons", "an extra fighter", joins(null)),
  banners: holding("the captured banner", "a captured banner that weakens the enemy", {
    atHorn: [troops("them", condition("weakened", 6))],
  }),
  drove: holding("the herd", "a feast that empowers them", {
    atHorn: [troops("us", condition("empowered", 6))],
  }),
  siege: holding("the gate", "a barricade", planted("barricade", -1, 1)),
  magazine: holding("the powder", "a bombardier", joins("bombardier")),
  convoy: holding("the pay chest", "two mercenaries", joins("sellsword", "sellsword")),
  execution: holding("the gallows", "a dread that slows the enemy", {
    atHorn: [troops("them", condition("slowed", 4))],
  }),
  hunt: holding("the lair", "a tamed ogre", joins("ogre")),
};
