import type { FieldMarker, FrontKind, Name, PartyKind, Sides } from "../../engine";
import { COMMON, drawing } from "../places/drawings";
import {
  all,
  attack,
  backs,
  either,
  forTurns,
  gone,
  goTo,
  near,
  not,
  outdamaged,
  outnumbers,
  routed,
  TIME_IS_UP,
  turnsPass,
  wounded,
} from "./orders";

const place = (name: Name): FieldMarker => ({ kind: "place", place: name });

const LEGEND: FrontKind["legend"] = {
  ...COMMON,
  H: place("holderLine"),
  A: place("attackerLine"),
  O: place("start"),
  E: place("exit"),
  N: place("north"),
  S: place("south"),
  c: { kind: "prop", prop: "gallows" },
};

const FIGHT = goTo("them");

/** A rout wins any front. Here nothing else does. */
function pitchedBattle(holder: string, attacker: string): Sides {
  const side = { orders: [FIGHT], goal: routed("them") };
  return { holder: { aim: holder, ...side }, attacker: { aim: attacker, ...side } };
}

/** What the holders guard is hardy if they are favoured, and frail if they are not. */
const GUARDED = { at: "start", side: "holder", health: { holder: 170, attacker: 80 } } as const;

const HUNTERS = {
  aim: "Outfight the hunt",
  orders: [attack("beast")],
  goal: all(outdamaged("beast"), either(gone("beast"), TIME_IS_UP)),
};

/** The other side hires wild things to wreck the talks, if the hero is there to guard them. */
function wreckers(turn: number, at: Name): PartyKind {
  const enters = all(turnsPass(turn), backs("holder"), not(gone("table")));
  return { cast: { wildPacks: 3 }, at, side: "attacker", enters, orders: [attack("table"), FIGHT] };
}

/** A field is 11 by 9. Its ways in are at the third and seventh tile of each end, and the third and ninth of each side. */
export const FRONTS: readonly FrontKind[] = [
  {
    id: "ford",
    name: "ford",
    text: "A plain battle. A side runs when only a third of it stands.",
    depths: [1, 5],
    sign: "{holder} hold a ford. {attacker} mean to cross.",
    sides: pitchedBattle("Hold the ford", "Cross the ford"),
    parties: {},
    rows: drawing(`
      ""...~~..""
      "...~~....0
      .....~.....
      ..8..~~....
      ..H..~..A..
      ....~~..8..
      .....~.....
      0....~~..."
      ""..~~...""`),
    legend: LEGEND,
  },
  {
    id: "bridge",
    name: "bridge",
    text: "A battle over a chasm, where one shove can be the end. A side runs when only a third of it stands.",
    depths: [2, 9],
    sign: "{holder} hold the bridges over a chasm. {attacker} mean to cross.",
    sides: pitchedBattle("Hold the bridges", "Take the bridges"),
    parties: {},
    rows: drawing(`
      ;...:::...;
      ....===....
      .....::....
      ....:::....
      ..H.===.A..
      ....===....
      ....::.....
      ....:::....
      3..::::...;`),
    legend: LEGEND,
  },
  {
    id: "well",
    name: "well",
    text: "Each turn, the side with more bodies within two tiles of the well scores. The first to 15 wins.",
    depths: [2, 9],
    sign: "{holder} have the only sweet well for three levels. {attacker} are thirsty.",
    sides: {
      holder: {
        aim: "Hold the well",
        orders: [goTo("well")],
        goal: forTurns(15, outnumbers("holder", "well", 2.3)),
      },
      attacker: {
        aim: "Take the well",
        orders: [goTo("well")],
        goal: forTurns(15, outnumbers("attacker", "well", 2.3)),
      },
    },
    parties: { well: { cast: { prop: "well" }, at: "start", orders: [] } },
    rows: drawing(`
      ;.........;
      ....#.#....
      ...........
      .....~.....
      .H..~O~..A.
      .....~.....
      ...........
      ....#.#....
      ;.........;`),
    legend: LEGEND,
  },
  {
    id: "siege",
    name: "siege",
    text: "The attackers win if they break the gate within 30 turns.",
    depths: [2, 9],
    sign: "{holder} have barred a gate. {attacker} have come to break it.",
    sides: {
      holder: {
        aim: "Hold the gate",
        orders: [goTo("gate")],
        goal: all(not(gone("gate")), TIME_IS_UP),
        gate: "gate",
      },
      attacker: { aim: "Break the gate", orders: [attack("gate")], goal: gone("gate") },
    },
    parties: { gate: { ...GUARDED, cast: { prop: "gate" }, orders: [] } },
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
    id: "convoy",
    name: "convoy",
    text: "The mule walks on while an escort is within two steps and no attacker is beside it. It must get across alive.",
    depths: [2, 9],
    sign: "{holder} are moving their pay by mule. {attacker} know the road.",
    sides: {
      holder: { aim: "Escort the mule", orders: [goTo("mule")], goal: near("mule", "exit", 1) },
      attacker: {
        aim: "Stop the mule",
        orders: [attack("mule")],
        goal: either(gone("mule"), TIME_IS_UP),
      },
    },
    parties: {
      mule: {
        ...GUARDED,
        cast: { monster: "pack_mule" },
        isPassive: true,
        orders: [goTo("exit", all(near("holder", "mule", 2), not(near("attacker", "mule", 1))))],
      },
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
    text: "The headsman needs 18 turns at the gallows. A stun or a shove delays him, and his death saves the captive.",
    depths: [2, 9],
    sign: "{holder} are about to put a captive to death. {attacker} want their own back.",
    sides: {
      holder: {
        aim: "Guard the headsman",
        orders: [goTo("headsman")],
        goal: forTurns(18, near("headsman", "start", 0)),
      },
      attacker: {
        aim: "Kill the headsman",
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
    text: "When the beast dies, the side that has hurt it more wins. ",
    depths: [4, 8],
    sign: "{holder} have tracked a great beast to its lair. {attacker} want its head too.",
    sides: { holder: HUNTERS, attacker: HUNTERS },
    parties: {
      beast: { cast: { monster: "cave_wyrm" }, at: "start", share: 25, orders: [goTo("start")] },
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
    text: "Both sides gain if the table stands for 16 turns. Blood, or a broken table, makes it a battle.",
    depths: [4, 9],
    sign: "{holder} have called for peace. {attacker} have come, but would pay to see it fail.",
    sides: {
      isTruce: true,
      // Whoever wants the talks to hold can ask for nothing that would end them.
      holder: {
        aim: "Guard the talks",
        orders: [goTo("holderLine")],
        goal: turnsPass(16),
        contracts: ["victory"],
      },
      attacker: { aim: "Wreck the talks", orders: [goTo("attackerLine")] },
    },
    parties: {
      table: { cast: { prop: "table" }, at: "start", side: "holder", orders: [] },
      northernWreckers: wreckers(2, "north"),
      southernWreckers: wreckers(8, "south"),
    },
    twist: {
      when: either(gone("table"), wounded("holder"), wounded("attacker")),
      news: "The talks collapse, and blades come out.",
      warning: "wreck the talks",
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
  {
    id: "drove",
    name: "cattle drove",
    text: "The ox follows whichever side has more bodies beside it. The first to lead it to their own line wins.",
    depths: [2, 9],
    sign: "{holder} have found a prize ox astray. {attacker} say that it is theirs.",
    sides: {
      holder: { aim: "Lead the ox home", orders: [goTo("ox")], goal: near("ox", "holderLine", 0) },
      attacker: {
        aim: "Lead the ox home",
        orders: [goTo("ox")],
        goal: near("ox", "attackerLine", 0),
      },
    },
    parties: {
      ox: {
        cast: { monster: "prize_ox" },
        at: "start",
        isPassive: true,
        orders: [
          goTo("holderLine", outnumbers("holder", "ox", 1.5)),
          goTo("attackerLine", outnumbers("attacker", "ox", 1.5)),
        ],
      },
    },
    rows: drawing(`
      ""..;.;..""
      "....&...."
      ...........
      ...&.......
      H....O....A
      .......&...
      ...........
      "....&...."
      ""..;.;..""`),
    legend: LEGEND,
  },
];
