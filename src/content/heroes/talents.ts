import type { TalentKind, Trait } from "../../engine";
import {
  armour,
  around,
  bonus,
  condition,
  damage,
  heal,
  immune,
  mana,
  on,
  push,
  stat,
} from "../vocabulary";

function talent(id: string, name: string, text: string, ...traits: Trait[]): TalentKind {
  return { id, name, text, traits, heroClass: null };
}

function forClass(heroClass: string, talents: readonly TalentKind[]): TalentKind[] {
  return talents.map((entry) => ({ ...entry, heroClass }));
}

export const TALENTS: readonly TalentKind[] = [
  talent(
    "back_to_the_wall",
    "back to the wall",
    "Beside a wall you take 15% less.",
    armour(15, "besideWall"),
  ),
  talent("last_stand", "last stand", "Below half health you deal 40% more.", bonus(40, "wounded")),
  talent(
    "executioner",
    "executioner",
    "You deal 40% more to foes below half health.",
    bonus(40, "otherWounded"),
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
    "Each kill heals you for 12.",
    on("kill", "self", [heal(12)]),
  ),
  talent(
    "soul_siphon",
    "soul siphon",
    "Each kill gives you 3 mana.",
    on("kill", "self", [mana(3)]),
  ),
  talent(
    "iron_stomach",
    "iron stomach",
    "Drinking a potion cleanses you, and you take 40% less for 5 turns.",
    on("drink", "self", [{ kind: "cleanse" }, condition("shielded", 5)]),
  ),
  talent("grenadier", "grenadier", "What you throw deals 60% more on impact.", bonus(60, "thrown")),
  talent(
    "sidestep",
    "sidestep",
    "After dodging an announced attack, you deal 50% more for 4 turns.",
    on("dodge", "self", [condition("empowered", 4)]),
  ),
  talent(
    "measured_blow",
    "measured blow",
    "After waiting a turn, your next action deals 50% more.",
    on("wait", "self", [condition("empowered", 2)]),
  ),
  talent(
    "light_feet",
    "light feet",
    "Traps and webs let you pass, so you can lead foes straight over them.",
    immune("traps"),
    immune("webbed"),
  ),
  talent("forager", "forager", "New ground and new depths restore 35% more.", stat("recovery", 35)),
  talent("lone_wolf", "lone wolf", "With no ally in sight, you deal 20% more.", bonus(20, "alone")),
  talent(
    "in_the_thick",
    "in the thick",
    "With two or more foes round you, you take 25% less.",
    armour(25, "outnumbered"),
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
    "You deal 40% more to the burning and the poisoned.",
    bonus(40, "otherAfflicted"),
  ),
  talent(
    "spell_guard",
    "spell guard",
    "After casting, you take 40% less until your next turn.",
    on("cast", "self", [condition("shielded", 1)]),
  ),
  talent(
    "first_blood",
    "first blood",
    "At nine tenths of your health or more, you deal 35% more.",
    bonus(35, "unhurt"),
  ),
  ...forClass("fighter", [
    talent(
      "heavy_hands",
      "heavy hands",
      "You knock foes two tiles farther.",
      stat("pushDistance", 2),
    ),
    talent(
      "bone_breaker",
      "bone breaker",
      "A foe that you slam into something deals 35% less for 8 turns.",
      on("slam", "other", [condition("weakened", 8)]),
    ),
    talent(
      "momentum",
      "momentum",
      "After a kill, you deal 50% more for 3 turns.",
      on("kill", "self", [condition("empowered", 3)]),
    ),
    talent(
      "shield_spikes",
      "shield spikes",
      "Whoever strikes you from beside you is cut for 14.",
      on("struck", "other", [damage(14)], "adjacent"),
    ),
  ]),
  ...forClass("ranger", [
    talent(
      "fletcher",
      "fletcher",
      "Each kill gives you back two arrows.",
      on("kill", "self", [{ kind: "ammo", amount: 2 }]),
    ),
    talent(
      "barbed_heads",
      "barbed heads",
      "Your shots from 4 tiles or more poison, at 8 damage for 3 turns.",
      on("hit", "other", [condition("poisoned", 3, 8)], "afar"),
    ),
    talent(
      "trapper",
      "trapper",
      "You deal 50% more to the held, the slowed and the stunned.",
      bonus(50, "otherHeld"),
    ),
    talent(
      "boot_heel",
      "boot heel",
      "Striking a foe beside you kicks it two tiles back, but not again until it has attacked.",
      on("hit", "other", [push(2)], "adjacent"),
    ),
  ]),
  ...forClass("wizard", [
    talent(
      "wide_blasts",
      "wide blasts",
      "Your area spells, scrolls and potions reach a tile farther.",
      stat("blastRadius", 1),
    ),
    talent("thrift", "thrift", "Your spells cost a quarter less.", stat("manaCost", -25)),
    talent(
      "pyre",
      "pyre",
      "A foe killed by your spell bursts, dealing 35 to those beside it.",
      on("kill", "other", [around(1.5, "arcane", damage(35, "magic"))], "spell"),
    ),
    talent(
      "frost_skin",
      "frost skin",
      "Whoever strikes you from beside you is slowed.",
      on("struck", "other", [condition("slowed", 4)], "adjacent"),
    ),
  ]),
  ...forClass("cleric", [
    talent(
      "congregation",
      "congregation",
      "One more ally follows you, and one more spirit answers.",
      stat("followers", 1),
    ),
    talent(
      "sanctuary",
      "sanctuary",
      "Whoever you heal, yourself too, takes 40% less for 4 turns.",
      on("mend", "other", [condition("shielded", 4)]),
    ),
    talent("zeal", "zeal", "Your allies deal 30% more.", stat("followerDamage", 30)),
    talent(
      "shoulder_to_shoulder",
      "shoulder to shoulder",
      "Beside an ally you take 20% less.",
      armour(20, "besideAlly"),
    ),
  ]),
  ...forClass("rogue", [
    talent(
      "vanishing_act",
      "vanishing act",
      "Killing an unaware foe hides you.",
      on("kill", "self", [condition("hidden", 3)], "otherUnaware"),
    ),
    talent(
      "envenom",
      "envenom",
      "Your weapon poisons, at 7 damage for 3 turns.",
      on("hit", "other", [condition("poisoned", 3, 7)]),
    ),
    talent(
      "long_con",
      "long con",
      "Conditions that you cause, hiding included, last three turns longer.",
      stat("conditionTurns", 3),
    ),
    talent(
      "sap",
      "sap",
      "A blow on an unaware foe stuns it.",
      on("hit", "other", [condition("stunned", 3)], "otherUnaware"),
    ),
  ]),
];
