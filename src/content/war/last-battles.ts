/** Each faction's last battle, fought when it holds the forge. With no leader, King Anvil still has it. */

import type { FrontKind, Goal, Order, PartyKind, Role, SideKind } from "../../engine";
import { drawing } from "../places/drawings";
import { convert, cover, damage, ignite } from "../vocabulary";
import { alike, FIGHT, LEGEND } from "./fields";
import {
  all,
  attack,
  backs,
  either,
  forTurns,
  gone,
  ground,
  guard,
  near,
  OVER,
  outnumbers,
  routed,
  TIME_IS_UP,
  turnsPass,
} from "./orders";

/** A side takes the forge by its own goal, or when a hero who fights for it has felled the great foe. */
function side(role: Role, aim: string, orders: readonly Order[], goal: Goal): SideKind {
  return {
    aim,
    asks: "fight",
    orders,
    goal: either(goal, all(backs(role), gone("foe"))),
    contracts: [],
  };
}

function foe(monster: string, orders: readonly Order[]): PartyKind {
  return {
    cast: { monster },
    at: ["north"],
    enters: either(turnsPass(5), OVER),
    isGreatFoe: true,
    share: 30,
    orders,
  };
}

const LAST = {
  depths: [10, 10],
  holding: null,
  legend: { ...LEGEND, W: { kind: "place", place: "west" } },
} as const;

export const LAST_BATTLES: readonly FrontKind[] = [
  {
    ...LAST,
    id: "quenching",
    name: "quenching",
    heldBy: "wardens",
    text: "The first side to hold the sluice wheel for 28 turns takes the forge. So does your side, if Forgeheart falls. It wakes on turn 5.",
    sign: "{holder} mean to drown the fire for ever. {attacker} want the forge for themselves.",
    tales: { holder: "drowned the fire", attacker: "took the forge from the Wardens" },
    sides: alike((role) =>
      side(role, "Hold the wheel", [guard("wheel")], forTurns(28, outnumbers(role, "wheel", 2.3))),
    ),
    parties: {
      wheel: { cast: { prop: "sluice_wheel" }, at: ["south"], orders: [] },
      bellows: { cast: { prop: "bellows" }, at: ["west", "exit", "start"], orders: [] },
      foe: foe("forgeheart", [attack("hero")]),
    },
    twist: {
      when: turnsPass(12),
      name: "Steam rises",
      text: "On turn 12 the first water meets the fire, and steam scalds the middle of the hall.",
      news: "Steam fills the middle of the hall.",
      changes: { holder: [ground("start", 1.5, "frost", cover("water"), damage(45, "fire"))] },
    },
    rows: drawing(`
      W..≋≋.≋≋..E
      ...≋.N.≋...
      ...........
      ...........
      ...≋.O.≋...
      ...........
      .H.......A.
      .....S.....
      9.........9`),
  },
  {
    ...LAST,
    id: "waking",
    name: "waking",
    heldBy: "cult",
    text: "The holders need 28 turns with one of them beside the altar, and the attackers a rout. Your side wins if the god, who wakes on turn 5, falls.",
    sign: "{holder} are calling their god out of the forge. {attacker} have come to stop the rite.",
    tales: { holder: "woke the god", attacker: "broke the rite" },
    sides: {
      holder: side(
        "holder",
        "Keep up the rite",
        [guard("altar")],
        forTurns(28, near("holder", "altar", 1)),
      ),
      attacker: side("attacker", "Rout the faithful", [FIGHT], routed("them")),
    },
    parties: {
      altar: { cast: { prop: "altar" }, at: ["south"], orders: [] },
      foe: foe("ember_god", [attack("hero")]),
    },
    twist: {
      when: turnsPass(10),
      name: "Oil catches",
      text: "On turn 10 the oil across the hall is set alight.",
      news: "Fire runs across the hall.",
      changes: { holder: [ground("start", 1, "fire", ignite)] },
    },
    rows: drawing(`
      ;....N....;
      ...........
      ...........
      ,,,,,O,,,,,
      ...........
      ..H.....A..
      .....S.....
      ...........
      ;.........;`),
  },
  {
    ...LAST,
    id: "drowning",
    name: "drowning",
    heldBy: "coven",
    text: "The ground is going under. From turn 30, the side with more bodies within two tiles of the middle takes the forge. Your side wins if the Bog Mother, who rises on turn 5, falls.",
    sign: "{holder} are giving the forge back to the bog. {attacker} have waded in to stop them.",
    tales: { holder: "sank the forge", attacker: "drove back the bog" },
    sides: alike((role) =>
      side(
        role,
        "Hold the island",
        [guard("start", turnsPass(6)), FIGHT],
        all(turnsPass(30), outnumbers(role, "start", 2.3)),
      ),
    ),
    parties: {
      sons: {
        cast: { monster: "bog_son" },
        at: ["west", "exit"],
        enters: turnsPass(5),
        orders: [attack("hero")],
      },
      foe: foe("bog_mother", [attack("hero")]),
    },
    twist: {
      when: turnsPass(9),
      name: "Water rises",
      text: "On turn 9 the shallows become deep water, and only the islands are left.",
      news: "The water rises.",
      changes: { holder: [ground("start", 5, "frost", convert("water", "deepWater"))] },
    },
    rows: drawing(`
      W..~...~..E
      ...~.N.~...
      ...........
      .~~.~~~.~~.
      .H...O...A.
      ....~.~....
      ...........
      ..."~~~"...
      &..~~~~~..&`),
  },
  {
    ...LAST,
    id: "haul",
    name: "haul",
    heldBy: "hand",
    text: "The holders win if the Porter reaches the far door, and the attackers if it has not in 36 turns. It comes on turn 5, and your side wins if it falls.",
    sign: "{holder} are carrying off the anvil itself. {attacker} have barred the door.",
    tales: { holder: "carried off the anvil", attacker: "kept the anvil in its hall" },
    sides: {
      holder: side("holder", "Get the anvil out", [FIGHT], near("foe", "exit", 2)),
      attacker: side("attacker", "Keep the anvil in", [FIGHT], TIME_IS_UP),
    },
    parties: { foe: foe("brass_porter", [guard("exit", turnsPass(15)), guard("north")]) },
    twist: {
      when: turnsPass(15),
      name: "Porter sets off",
      text: "On turn 15 the Porter has its load, and sets off. It walks whenever no foe is beside it.",
      news: "The Porter sets off for the door.",
      changes: {},
    },
    rows: drawing(`
      N..(.....(3
      ...........
      ....#.#....
      .3.......3.
      ..H.....A..
      ...........
      ....#.#....
      ...........
      3(.....(..E`),
  },
];
