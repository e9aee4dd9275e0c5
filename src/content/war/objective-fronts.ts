/** The fronts that turn on one thing, which one side guards and the other must strike. */

import type { FrontKind, Name, PartyKind } from "../../engine";
import { drawing } from "../places/drawings";
import { cloud, condition, push } from "../vocabulary";
import { alike, FIGHT, GUARDED, LEGEND, pitchedBattle } from "./fields";
import { HOLDINGS } from "./holdings";
import {
  all,
  attack,
  backs,
  either,
  forTurns,
  gone,
  goTo,
  ground,
  guard,
  near,
  not,
  outdamaged,
  outnumbers,
  reinforce,
  TIME_IS_UP,
  troops,
  turnsPass,
  wounded,
} from "./orders";

/** The other side hires wild things to wreck the talks, if the hero is there to guard them. */
function wreckers(turn: number, at: Name): PartyKind {
  const enters = all(turnsPass(turn), backs("holder"), not(gone("table")));
  return {
    cast: { wildPacks: 3 },
    at: [at],
    side: "attacker",
    enters,
    orders: [attack("table"), FIGHT],
  };
}

export const OBJECTIVE_FRONTS: readonly FrontKind[] = [
  {
    id: "siege",
    name: "siege",
    text: "The attackers win if they break the gate within 36 turns.",
    depths: [2, 9],
    sign: "{holder} have barred a gate. {attacker} have come to break it.",
    holding: HOLDINGS.siege,
    tales: { holder: "held the gate", attacker: "broke the gate" },
    sides: {
      holder: {
        aim: "Hold the gate",
        asks: "fight",
        orders: [guard("gate")],
        goal: all(not(gone("gate")), TIME_IS_UP),
        gate: "gate",
      },
      attacker: {
        aim: "Break the gate",
        asks: "strike",
        orders: [attack("gate")],
        goal: gone("gate"),
      },
    },
    parties: { gate: { ...GUARDED, cast: { prop: "gate" }, orders: [] } },
    twist: {
      when: turnsPass(9),
      name: "Ogre comes",
      text: "On turn 9 {attacker} bring up an ogre to batter the gate.",
      news: "{attacker} bring up their ogre.",
      changes: { attacker: [reinforce("ourLine", "ogre")] },
    },
    rows: drawing(`
      ;...#.....3
      ....#......
      ...........
      ....8...8..
      ..H.O....A.
      ....8...8..
      ...........
      ....#......
      9...#.....0`),
    legend: LEGEND,
  },
  {
    id: "magazine",
    name: "powder stores",
    text: "The attackers win if they blow up all three stores within 36 turns. The holders need keep only one.",
    depths: [2, 9],
    sign: "{holder} have laid in three stores of powder. {attacker} have brought a match.",
    holding: HOLDINGS.magazine,
    tales: { holder: "saved the powder", attacker: "blew up the powder" },
    sides: {
      holder: {
        aim: "Keep one store",
        asks: "fight",
        orders: [guard("stores")],
        goal: all(not(gone("stores")), TIME_IS_UP),
      },
      attacker: {
        aim: "Blow all the stores",
        asks: "strike",
        orders: [attack("stores")],
        goal: gone("stores"),
      },
    },
    parties: {
      stores: {
        ...GUARDED,
        at: ["north", "south", "start"],
        health: { holder: 120, attacker: 55 },
        cast: { prop: "powder_store" },
        orders: [],
      },
    },
    twist: {
      when: turnsPass(10),
      name: "Smoke comes",
      text: "On turn 10 smoke hides the last store, and no shot can find it.",
      news: "Smoke rolls over the last store.",
      changes: { holder: [ground("start", 2.3, "shadow", cloud("smoke", 12, 0))] },
    },
    rows: drawing(`
      ....#.N....
      ....#......
      ...........
      ..#........
      O...H....A.
      ..#........
      ...........
      ....#......
      ....#.S....`),
    legend: LEGEND,
  },
  {
    id: "convoy",
    name: "convoy",
    text: "The mule walks on while an escort is within two steps and the attackers do not have more bodies beside it. It must get across alive.",
    depths: [2, 9],
    sign: "{holder} are moving their pay by mule. {attacker} know the road.",
    holding: HOLDINGS.convoy,
    tales: { holder: "got the pay through", attacker: "stopped the pay mule" },
    sides: {
      holder: {
        aim: "Escort the mule",
        asks: "fight",
        orders: [guard("mule")],
        goal: near("mule", "exit", 1),
      },
      attacker: {
        aim: "Stop the mule",
        asks: "strike",
        orders: [attack("mule")],
        goal: either(gone("mule"), TIME_IS_UP),
      },
    },
    parties: {
      mule: {
        ...GUARDED,
        cast: { monster: "pack_mule" },
        isPassive: true,
        orders: [
          goTo("exit", all(near("holder", "mule", 2), not(outnumbers("attacker", "mule", 1.5)))),
        ],
      },
    },
    opening: { holder: [troops("mule", condition("slowed", 150))] },
    twist: {
      when: near("mule", "exit", 7),
      name: "Ambush",
      text: "When the mule is half way, one more of {attacker} springs out at the end of the road.",
      news: "An ambush springs out at the end of the road.",
      changes: { attacker: [reinforce("exit", null)] },
    },
    rows: drawing(`
      """"""&"E..
      "&""""""...
      ...........
      ....&......
      .H......A..
      ......&....
      ...........
      O..""""""&"
      ..."&""""""`),
    legend: LEGEND,
  },
  {
    id: "execution",
    name: "execution",
    text: "The headsman needs 26 turns at the gallows. A stun or a shove delays him, and his death saves the captive.",
    depths: [2, 9],
    sign: "{holder} are about to put a captive to death. {attacker} want their own back.",
    holding: HOLDINGS.execution,
    tales: { holder: "saw a sentence carried out", attacker: "cheated the gallows" },
    sides: {
      holder: {
        aim: "Guard the headsman",
        asks: "fight",
        orders: [guard("headsman")],
        goal: forTurns(26, near("headsman", "start", 0)),
      },
      attacker: {
        aim: "Kill the headsman",
        asks: "strike",
        orders: [attack("headsman")],
        goal: either(gone("headsman"), TIME_IS_UP),
      },
    },
    parties: {
      headsman: {
        ...GUARDED,
        cast: { monster: "headsman" },
        isPassive: true,
        orders: [goTo("start")],
      },
    },
    opening: { holder: [troops("headsman", condition("shielded", 99))] },
    twist: {
      when: turnsPass(14),
      name: "Axe is raised",
      text: "The headsman is shielded. On turn 14 he raises the axe, and is open to every blow.",
      news: "The headsman raises his axe.",
      changes: { holder: [troops("headsman", condition("vulnerable", 20))] },
    },
    rows: drawing(`
      ;....;....0
      ...........
      ...........
      ....8......
      ..cO.H..A..
      ....8......
      ...........
      ...........
      ;....;....9`),
    legend: LEGEND,
  },
  {
    id: "hunt",
    name: "great hunt",
    text: "The armies fight each other until there is a beast to fight. When it dies, the side that has hurt it more wins.",
    depths: [4, 9],
    sign: "{holder} have tracked a great beast to its lair. {attacker} want its head too.",
    holding: HOLDINGS.hunt,
    tales: { holder: "kept the wyrm for themselves", attacker: "stole the great hunt" },
    sides: alike(() => ({
      aim: "Outfight the hunt",
      asks: "strike",
      orders: [attack("beast"), FIGHT],
      goal: all(outdamaged("beast"), either(gone("beast"), TIME_IS_UP)),
    })),
    parties: {
      beast: {
        cast: { monster: "cave_wyrm" },
        at: ["start"],
        enters: turnsPass(12),
        share: 25,
        orders: [goTo("start")],
      },
    },
    twist: {
      when: turnsPass(12),
      name: "Beast comes",
      text: "On turn 12 the beast bursts out of its lair, and throws back whoever stands beside it. The more hunters a side has left, the more it will hurt it.",
      news: "The beast bursts out of its lair.",
      changes: { holder: [ground("start", 1.5, "steel", push(2))] },
    },
    rows: drawing(`
      %%..""..."%
      %...#...,,0
      .........,.
      ...........
      .H...O...A.
      ...........
      .,.........
      0,,...#...%
      %"...""..%%`),
    legend: LEGEND,
  },
  {
    id: "talks",
    name: "peace talks",
    text: "Both sides gain if the table stands for 24 turns. If you guard it, wreckers come on turns 2 and 12.",
    depths: [4, 9],
    sign: "{holder} have called for peace. {attacker} have come, but would pay to see it fail.",
    holding: null,
    tales: { holder: "won when the talks failed", attacker: "wrecked the talks, and won" },
    sides: {
      isTruce: true,
      // Whoever wants the talks to hold can ask for nothing that would end them.
      holder: {
        aim: "Guard the talks",
        asks: "fight",
        orders: [goTo("holderLine")],
        goal: turnsPass(24),
        contracts: ["victory"],
      },
      attacker: { aim: "Wreck the talks", asks: "fight", orders: [goTo("attackerLine")] },
    },
    parties: {
      table: { cast: { prop: "table" }, at: ["start"], side: "holder", orders: [] },
      northernWreckers: wreckers(2, "north"),
      southernWreckers: wreckers(12, "south"),
    },
    twist: {
      when: either(gone("table"), wounded("holder"), wounded("attacker")),
      name: "Talks collapse",
      text: "Blood, or a broken table, makes it a battle.",
      news: "The talks collapse, and blades come out.",
      changes: {},
      sides: pitchedBattle("Win the fight", "Win the fight"),
    },
    rows: drawing(`
      3....N....;
      ...........
      ...........
      ...........
      .H...O...A.
      ...........
      ...........
      ....;.;....
      ;....S....3`),
    legend: LEGEND,
  },
];
