/** The fronts that are won by beating the enemy, or by being in the right place. */

import type { FrontKind } from "../../engine";
import { drawing } from "../places/drawings";
import { cloud, condition, convert, push } from "../vocabulary";
import { alike, FIGHT, LEGEND, pitchedBattle } from "./fields";
import { HOLDINGS } from "./holdings";
import {
  attack,
  either,
  forTurns,
  gone,
  goTo,
  ground,
  guard,
  near,
  not,
  outnumbers,
  reinforce,
  routed,
  troops,
  turnsPass,
} from "./orders";

/** The banner that each side has to reach. */
const BANNERS = { holder: "attackerCamp", attacker: "holderCamp" };

export const OPEN_FRONTS: readonly FrontKind[] = [
  {
    id: "ford",
    name: "ford",
    text: "A plain battle. A side runs when only a third of it stands.",
    depths: [1, 1],
    sign: "{holder} hold a ford. {attacker} mean to cross.",
    holding: HOLDINGS.ford,
    tales: { holder: "held the ford", attacker: "forced the ford" },
    sides: pitchedBattle("Hold the ford", "Cross the ford"),
    parties: {},
    twist: {
      when: turnsPass(8),
      name: "River rises",
      text: "On turn 8 the river rises. Whoever is caught in it must swim, and can hardly strike.",
      news: "The river rises.",
      changes: { holder: [ground("start", 3, "frost", convert("water", "deepWater"))] },
    },
    rows: drawing(`
      ""...~~..""
      "...~~....0
      ....~~~....
      ..8.~~~....
      ..H.~O~.A..
      ....~~~.8..
      ....~~~....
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
    holding: HOLDINGS.bridge,
    tales: { holder: "held the bridges", attacker: "stormed the bridges" },
    sides: pitchedBattle("Hold the bridges", "Take the bridges"),
    parties: {},
    twist: {
      when: turnsPass(7),
      name: "Bridge burns",
      text: "On turn 7 the great bridge is set alight, and only the narrow one is safe.",
      news: "The great bridge goes up in flames.",
      changes: { holder: [ground("start", 1.5, "fire", cloud("flame", 8, 24))] },
    },
    rows: drawing(`
      ;...:::...;
      ....===....
      .....::....
      ....:::....
      ..H.=O=.A..
      ....===....
      ....::.....
      ....:::....
      3..::::...;`),
    legend: LEGEND,
  },
  {
    id: "relief",
    name: "last stand",
    text: "The holders win if they are not routed in 28 turns. The attackers bring two extra fighters.",
    depths: [2, 9],
    sign: "{holder} are cornered, and have sent for help. {attacker} must finish them first.",
    holding: HOLDINGS.relief,
    tales: { holder: "held out, though cornered", attacker: "overran a cornered army" },
    sides: {
      holder: {
        aim: "Hold out",
        asks: "fight",
        orders: [guard("holderLine")],
        goal: either(turnsPass(28), routed("them")),
      },
      attacker: { aim: "Finish them", asks: "fight", orders: [FIGHT], goal: routed("them") },
    },
    parties: {},
    opening: { attacker: [reinforce("ourCamp", null, null)] },
    twist: {
      when: turnsPass(15),
      name: "Relief comes",
      text: "On turn 15 two more of {holder} come in behind the attackers.",
      news: "Relief has come for {holder}.",
      changes: { holder: [reinforce("exit", null, null)] },
    },
    rows: drawing(`
      ....8.....;
      ...........
      ...8...."".
      ......."""0
      .H.....A..E
      ......."""0
      ...8...."".
      ...........
      ....8.....;`),
    legend: LEGEND,
  },
  {
    id: "duel",
    name: "challenge",
    text: "The side whose captain is first to fall or to give up loses. Nobody else matters.",
    depths: [2, 9],
    sign: "The captain of {attacker} has called out the captain of {holder}.",
    holding: HOLDINGS.duel,
    tales: { holder: "answered a challenge, and won it", attacker: "made good a challenge" },
    sides: alike(() => ({
      aim: "Beat their captain",
      asks: "strike",
      orders: [attack("theirCaptain", turnsPass(11)), guard("ourLine")],
      goal: gone("theirCaptain"),
      contracts: ["mark", "tally", "chest", "prisoner"],
    })),
    parties: {},
    opening: {
      holder: [troops("ourCaptain", condition("shielded", 99))],
      attacker: [troops("ourCaptain", condition("shielded", 99))],
    },
    twist: {
      when: turnsPass(11),
      name: "Shields down",
      text: "The armies keep to their lines, and the captains are shielded. On turn 11 everyone goes for the captains, who are left open to every blow.",
      news: "The lines break, and both captains are open to every blow.",
      changes: {
        holder: [troops("ourCaptain", condition("vulnerable", 20))],
        attacker: [troops("ourCaptain", condition("vulnerable", 20))],
      },
    },
    rows: drawing(`
      ...;...;...
      ...........
      ...........
      ...........
      .H.......A.
      ...........
      ...........
      ...........
      ...;...;...`),
    legend: LEGEND,
  },
  {
    id: "well",
    name: "well",
    text: "Each turn, the side with more bodies within two tiles of the well scores. The first to 25 wins.",
    depths: [2, 9],
    sign: "{holder} have the only sweet well for three levels. {attacker} are thirsty.",
    holding: HOLDINGS.well,
    tales: { holder: "kept the well", attacker: "took the well" },
    sides: alike((role) => ({
      aim: role === "holder" ? "Hold the well" : "Take the well",
      asks: "stand",
      orders: [guard("well")],
      goal: forTurns(25, outnumbers(role, "well", 2.3)),
    })),
    parties: { well: { cast: { prop: "well" }, at: ["start"], orders: [] } },
    twist: {
      when: turnsPass(13),
      name: "Well erupts",
      text: "On turn 13 the well erupts, and throws back everyone near it. Be first back in.",
      news: "The well erupts.",
      changes: { holder: [ground("well", 2.3, "frost", push(3), condition("slowed", 3))] },
    },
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
    id: "beacons",
    name: "two beacons",
    text: "Each turn, a side scores if it has more bodies within two tiles of either beacon. The first to 26 wins.",
    depths: [2, 9],
    sign: "{holder} keep two signal fires. {attacker} want them out.",
    holding: HOLDINGS.beacons,
    tales: { holder: "kept the beacons lit", attacker: "doused the beacons" },
    sides: alike((role) => ({
      aim: "Hold a beacon",
      asks: "stand",
      orders: [guard("southern", turnsPass(12)), guard("northern")],
      goal: forTurns(
        26,
        either(outnumbers(role, "northern", 2.3), outnumbers(role, "southern", 2.3)),
      ),
    })),
    parties: {
      northern: { cast: { prop: "beacon" }, at: ["north"], orders: [] },
      southern: { cast: { prop: "beacon" }, at: ["south"], orders: [] },
    },
    twist: {
      when: turnsPass(12),
      name: "Armies wheel",
      text: "Both armies make for the northern beacon. On turn 12 they wheel to the southern one.",
      news: "Both armies wheel to the southern beacon.",
      changes: {},
    },
    rows: drawing(`
      ...........
      .....N.....
      ...........
      ...""#""...
      .H..###..A.
      ...""#""...
      ...........
      .....S.....
      ...........`),
    legend: LEGEND,
  },
  {
    id: "banners",
    name: "banner raid",
    text: "A side scores each turn that it has more bodies near the enemy's banner. The first to 7 wins, or the one that is ahead after 36 turns.",
    depths: [4, 9],
    sign: "{holder} and {attacker} have each sworn to tear down the other's banner.",
    holding: HOLDINGS.banners,
    tales: { holder: "tore down the raiders' banner", attacker: "tore down the enemy's banner" },
    sides: alike((role) => ({
      aim: "Reach their banner",
      asks: "stand",
      orders: [goTo("them", not(turnsPass(6))), guard(BANNERS[role])],
      goal: forTurns(7, outnumbers(role, BANNERS[role], 2.3)),
    })),
    parties: {},
    twist: {
      when: turnsPass(6),
      name: "Armies break off",
      text: "On turn 6 both armies break off, and race for the other's banner. Race them, or block them.",
      news: "Both armies break off, and run for the banners.",
      changes: {},
    },
    rows: drawing(`
      .....#.....
      .....#.....
      ...........
      ...&...&...
      ..H.....A..
      ...&...&...
      ...........
      .....#.....
      .....#.....`),
    legend: LEGEND,
  },
  {
    id: "drove",
    name: "cattle drove",
    text: "The ox follows whichever side has more bodies beside it. The first to lead it to their own line wins.",
    depths: [2, 9],
    sign: "{holder} have found a prize ox astray. {attacker} say that it is theirs.",
    holding: HOLDINGS.drove,
    tales: { holder: "kept the prize ox", attacker: "led off the prize ox" },
    sides: alike(() => ({
      aim: "Lead the ox home",
      asks: "stand",
      orders: [goTo("ox")],
      goal: near("ox", "ourLine", 0),
    })),
    parties: {
      ox: {
        cast: { monster: "prize_ox" },
        at: ["start"],
        isPassive: true,
        orders: [
          goTo("holderLine", outnumbers("holder", "ox", 1.5)),
          goTo("attackerLine", outnumbers("attacker", "ox", 1.5)),
        ],
      },
    },
    opening: { holder: [troops("ox", condition("slowed", 99))] },
    twist: {
      when: turnsPass(10),
      name: "Ox kicks out",
      text: "On turn 10 the ox kicks out, and scatters everyone beside it.",
      news: "The ox kicks out.",
      changes: { holder: [ground("ox", 1.5, "steel", push(3), condition("slowed", 3))] },
    },
    rows: drawing(`
      ""..;.;..""
      "...&......
      ...........
      ...&.......
      H....O....A
      .......&...
      ...........
      ......&..."
      ""..;.;..""`),
    legend: LEGEND,
  },
];
