import type { FieldMarker, FrontKind, Role } from "../../engine";
import { COMMON, drawing } from "../places/drawings";

const place = (name: Role | "objective" | "exit"): FieldMarker => ({ kind: "place", place: name });

const LEGEND: FrontKind["legend"] = {
  ...COMMON,
  H: place("holder"),
  A: place("attacker"),
  O: place("objective"),
  E: place("exit"),
  c: { kind: "prop", prop: "gallows" },
};

/** A field is 11 by 9. Its ways in are at the third and seventh tile of each end, and the third and ninth of each side. */
export const FRONTS: readonly FrontKind[] = [
  {
    id: "ford",
    name: "ford",
    text: "A plain battle. A side runs when only a third of it stands.",
    depths: [1, 5],
    sign: "{holder} hold a ford. {attacker} mean to cross.",
    aims: { holder: "Hold the ford", attacker: "Cross the ford" },
    objective: { kind: "rout" },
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
    aims: { holder: "Hold the bridges", attacker: "Take the bridges" },
    objective: { kind: "rout" },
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
    aims: { holder: "Hold the well", attacker: "Take the well" },
    objective: { kind: "ground", prop: "well", radius: 2.3, points: 15 },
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
    aims: { holder: "Hold the gate", attacker: "Break the gate" },
    objective: { kind: "breach", prop: "gate" },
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
    aims: { holder: "Escort the mule", attacker: "Stop the mule" },
    objective: { kind: "escort", monster: "pack_mule" },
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
    aims: { holder: "Guard the headsman", attacker: "Kill the headsman" },
    objective: { kind: "rite", monster: "headsman", points: 18 },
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
    text: "When the beast dies, the side that has hurt it more wins. The likely winner drew first blood, and starts ahead.",
    depths: [4, 8],
    sign: "{holder} have tracked a great beast to its lair. {attacker} want its head too.",
    aims: { holder: "Outfight the hunt", attacker: "Outfight the hunt" },
    objective: { kind: "hunt", monster: "cave_wyrm" },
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
    aims: { holder: "Guard the talks", attacker: "Wreck the talks" },
    objective: { kind: "talks", prop: "table", points: 16 },
    rows: drawing(`
      3.........;
      ...........
      ...........
      ...........
      .H...O...A.
      ...........
      ...........
      ....;.;....
      ;.........3`),
    legend: LEGEND,
  },
];
