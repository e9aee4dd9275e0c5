/** Level 1's three lessons: a plain fight, an announced attack, and something to blow up. */

import type { Chamber, MonsterKind } from "../../engine";
import { ability, monster } from "../monsters/define";
import { damage, power, SINGLE } from "../vocabulary";
import { COMMON, drawing, placed, sleeper } from "./drawings";

export const OPENING_MONSTERS: readonly MonsterKind[] = [
  monster({
    id: "kobold",
    name: "kobold",
    text: "It stands and fights. Walk into it, or use Attack.",
    glyph: "k",
    colour: "#e0a458",
    depths: null,
    health: 95,
    damage: 18,
    verb: "jabs",
  }),
  monster({
    id: "cellar_troll",
    name: "cellar troll",
    text: "It aims at where you stand. Stand somewhere else.",
    glyph: "T",
    colour: "#8fbf9f",
    depths: null,
    health: 210,
    damage: 16,
    verb: "cuffs",
    abilities: [
      ability({
        name: "cask",
        verb: "hurls a cask",
        text: "It lands on the marked tile.",
        power: power("foe", 6, SINGLE, "steel", damage(70)),
        cooldown: 4,
        windup: 1,
      }),
    ],
  }),
];

const LEGEND: Chamber["legend"] = {
  ...COMMON,
  K: placed("powder_keg"),
  B: placed("barricade"),
  U: placed("urn"),
  k: { kind: "monster", monster: "kobold", asleep: false },
  T: { kind: "monster", monster: "cellar_troll", asleep: false },
  r: sleeper("rat"),
  j: sleeper("jelly"),
};

function chambers(texts: readonly string[], gift?: string): Chamber[] {
  return texts.map((text) => ({ rows: drawing(text), legend: LEGEND, gift }));
}

const FIGHT = chambers([
  `#...#
   .....
   ..k..
   .....
   #..U#`,
  `##...
   ...~~
   ..k..
   .....
   ##...`,
  `...""
   ...""
   ..k..
   .....
   #####`,
]);

const DODGE = chambers(
  [
    `#.....#
     .......
     ...T...
     .......
     #.....#`,
    `....#..
     .......
     ...T...
     .......
     ....#.U`,
    `#..~~~#
     ....~..
     ...T...
     .......
     ##...##`,
  ],
  "oil_potion",
);

/** The sleepers lie too far from the door for even a hero in mail to wake them by opening it. */
const BLAST = chambers([
  `#.....r.#
   ......KrB
   .........
   .......r.
   ##......#`,
  `#...,,.r#
   .....,Kr.
   .......r.
   .........
   ###.....#`,
  `#...B..r#
   ......Kj.
   .........
   .........
   #.....""#`,
]);

export const OPENING = [FIGHT, DODGE, BLAST];
