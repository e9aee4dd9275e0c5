/** Each faction's army calls these in turn. They decide more of a battle than its blows do. */

import type { Ability, Content, Power } from "../../engine";
import { ability } from "../monsters/define";
import {
  burst,
  cloud,
  condition,
  cross,
  damage,
  ignite,
  line,
  power,
  push,
  wall,
} from "../vocabulary";

function move(name: string, verb: string, text: string, aimed: Power): Ability {
  return ability({ name, verb, text, power: aimed, windup: 2, cooldown: 5, isArmyMove: true });
}

export const MOVES: Content["moves"] = {
  wardens: [
    move(
      "shield charge",
      "leads a shield charge",
      "Tramples a line, and shoves it back.",
      power("foe", 7, line(7), "holy", damage(85), push(2)),
    ),
    move(
      "crossbow volley",
      "looses the volley",
      "Bolts fall on a patch.",
      power("foe", 9, burst(1.5), "steel", damage(75)),
    ),
  ],
  cult: [
    move(
      "rain of fire",
      "calls down the fire",
      "Fire falls on a patch, and stays.",
      power("foe", 9, burst(1.5), "fire", damage(60, "fire"), cloud("flame", 2, 12), ignite),
    ),
    move(
      "zealots' rush",
      "leads the rush",
      "Hacks through a whole rank.",
      power("foe", 6, wall(2), "fire", damage(85), push(1)),
    ),
  ],
  coven: [
    move(
      "sucking bog",
      "calls up the bog",
      "Wounds a patch, and holds whoever is on it.",
      power("foe", 9, burst(1.5), "nature", damage(65), condition("webbed", 2)),
    ),
    move(
      "thorn burst",
      "raises the thorns",
      "Thorns run out along a row and a column.",
      power("foe", 8, cross(2), "nature", damage(75), condition("poisoned", 3, 5)),
    ),
  ],
  hand: [
    move(
      "flank attack",
      "springs the flank",
      "Knives from behind leave a rank open to every blow.",
      power("foe", 9, wall(2), "shadow", damage(70), condition("vulnerable", 3)),
    ),
    move(
      "powder volley",
      "lobs the powder",
      "Bombs fall on a patch, and scatter it.",
      power("foe", 8, burst(1.5), "fire", damage(65), push(2)),
    ),
  ],
};
