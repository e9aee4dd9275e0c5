import type { TalentKind, Trait } from "../../engine";
import {
  armour,
  around,
  bonus,
  condition,
  damage,
  hasten,
  heal,
  immune,
  mana,
  on,
  rule,
  stat,
  strike,
} from "../vocabulary";

export function talent(id: string, name: string, text: string, ...traits: Trait[]): TalentKind {
  return { id, name, text, traits, heroClass: null };
}

export const COMMON_TALENTS: readonly TalentKind[] = [
  talent(
    "back_to_the_wall",
    "back to the wall",
    "Beside a wall you take 20% less.",
    armour(20, "besideWall"),
  ),
  talent(
    "last_stand",
    "last stand",
    "Falling under half health cleanses you, and doubles your speed for 6 turns.",
    on("halved", "self", [{ kind: "cleanse" }, condition("hasted", 6)]),
  ),
  talent(
    "executioner",
    "executioner",
    "When you bring a foe under half health, your weapon strikes it again, for 60%.",
    on("halve", "other", [strike(60)]),
  ),
  talent(
    "giant_slayer",
    "giant slayer",
    "You deal 50% more to foes of a higher level.",
    bonus(50, "otherHigher"),
  ),
  talent(
    "bloodthirst",
    "bloodthirst",
    "Each kill heals you for 15.",
    on("kill", "self", [heal(15)]),
  ),
  talent(
    "soul_siphon",
    "soul siphon",
    "Each kill by a plain attack gives you 6 mana.",
    on("kill", "self", [mana(6)], "weapon"),
  ),
  talent(
    "iron_stomach",
    "iron stomach",
    "Drinking takes no turn. It cleanses you, and you take 40% less for 3 turns.",
    rule("freeDrinks"),
    on("drink", "self", [{ kind: "cleanse" }, condition("shielded", 3)]),
  ),
  talent(
    "grenadier",
    "grenadier",
    "Throwing takes half a turn, and you find three knives on each staircase.",
    rule("quickThrows"),
    on("arrive", "self", [{ kind: "supply", item: "throwing_knife", count: 3 }]),
  ),
  talent(
    "sidestep",
    "sidestep",
    "Dodging an announced attack brings your spells 5 turns nearer, and you deal 50% more for 4 turns.",
    on("dodge", "self", [condition("empowered", 4), hasten(5)]),
  ),
  talent(
    "measured_blow",
    "measured blow",
    "Straight after waiting a turn, a blow or a blast deals 50% more.",
    on("wait", "self", [condition("empowered", 2)]),
  ),
  talent(
    "light_feet",
    "light feet",
    "Traps and webs let you pass, so you can lead foes straight over them. You are noticed later, too.",
    stat("stealth", 1),
    immune("traps"),
    immune("webbed"),
  ),
  talent("forager", "forager", "New ground and new depths restore 35% more.", stat("recovery", 35)),
  talent(
    "lone_wolf",
    "lone wolf",
    "With no ally in sight, a kill doubles your speed for two actions.",
    on("kill", "self", [condition("hasted", 2)], "alone"),
  ),
  talent(
    "in_the_thick",
    "in the thick",
    "With two or more foes round you, each blow of your weapon also cuts them all for 22.",
    on("hit", "self", [around(1.5, "steel", damage(22))], "outnumbered"),
  ),
  talent(
    "fresh_start",
    "fresh start",
    "Each staircase heals you for 80, and doubles your speed for 12 turns.",
    on("arrive", "self", [heal(80), condition("hasted", 12)]),
  ),
  talent(
    "cruelty",
    "cruelty",
    "When you kill a burning or poisoned foe, it passes that on to foes within two tiles.",
    on("kill", "other", [{ kind: "contagion", radius: 2.5 }], "otherAfflicted"),
  ),
  talent(
    "spell_guard",
    "spell guard",
    "After casting with a foe beside you, you take 40% less until your next turn.",
    on("cast", "self", [condition("shielded", 1)], "engaged"),
  ),
  talent(
    "first_blood",
    "first blood",
    "The first wound that you give a foe slows it for 3 turns.",
    on("firstWound", "other", [condition("slowed", 3)]),
  ),
  talent(
    "running_start",
    "running start",
    "With any hand weapon, stepping towards a foe two tiles off also strikes it, for half as much again.",
    rule("lunges"),
  ),
  talent(
    "haggler",
    "haggler",
    "Traders ask 30% less for their wares, their mercenaries and their bribes.",
    stat("prices", -30),
  ),
];
