import type { TalentKind } from "../../engine";
import {
  around,
  cloud,
  condition,
  damage,
  hasten,
  heal,
  immune,
  mana,
  on,
  push,
  stat,
  strike,
} from "../vocabulary";
import { talent } from "./common-talents";

function forClass(heroClass: string, talents: readonly TalentKind[]): TalentKind[] {
  return talents.map((entry) => ({ ...entry, heroClass }));
}

export const CLASS_TALENTS: readonly TalentKind[] = [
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
      "shockwave",
      "shockwave",
      "A slam shakes the ground, dealing 35 to that foe and all round it.",
      on("slam", "other", [around(1.5, "steel", damage(35))]),
    ),
    talent(
      "shield_spikes",
      "shield spikes",
      "Whoever strikes you from beside you is cut for 14.",
      on("struck", "other", [damage(14)], "adjacent"),
    ),
    talent(
      "grudge",
      "grudge",
      "Each blow that you take gives you 2 mana, and brings your spells a turn nearer.",
      on("struck", "self", [mana(2), hasten(1)]),
    ),
    talent(
      "unbowed",
      "unbowed",
      "Nothing pushes you, and falling under half health sets you parrying for 5 turns.",
      immune("push"),
      on("halved", "self", [condition("parrying", 5)]),
    ),
    talent(
      "second_wind",
      "second wind",
      "While you parry, each blow of your weapon heals you for 25.",
      on("hit", "self", [heal(25)], "parrying"),
    ),
  ]),
  ...forClass("ranger", [
    talent(
      "trapper",
      "trapper",
      "Whoever springs your snare takes 35% more for 6 turns.",
      on("snare", "other", [condition("vulnerable", 6)]),
    ),
    talent(
      "boot_heel",
      "boot heel",
      "Striking a foe beside you kicks it two tiles back, unless it is steady.",
      on("hit", "other", [push(2)], "adjacent"),
    ),
    talent(
      "tripwire",
      "tripwire",
      "A sprung snare also cuts all round it for 25, and holds them for 3 turns.",
      on("snare", "other", [around(1.5, "nature", damage(25), condition("webbed", 3))]),
    ),
    talent(
      "fresh_bait",
      "fresh bait",
      "Killing a stuck, stunned or slowed foe leaves a snare where it fell.",
      on("kill", "other", [{ kind: "trap", trap: "snare" }], "otherHeld"),
    ),
    talent(
      "fletcher",
      "fletcher",
      "Each kill gives you back two arrows.",
      on("kill", "self", [{ kind: "ammo", amount: 2 }]),
    ),
    talent(
      "barbed_heads",
      "barbed heads",
      "Your shots from four tiles or more poison, at 8 damage for 3 turns.",
      on("hit", "other", [condition("poisoned", 3, 8)], "afar"),
    ),
    talent(
      "pack_hunter",
      "pack hunter",
      "When you hit a foe that is busy with another, you hit it again for 45%.",
      on("hit", "other", [strike(45)], "otherDistracted"),
    ),
    talent(
      "clean_kill",
      "clean kill",
      "A kill from four tiles or more gives you 4 mana, and brings your spells 8 turns nearer.",
      on("kill", "self", [mana(4), hasten(8)], "afar"),
    ),
  ]),
  ...forClass("wizard", [
    talent(
      "wide_blasts",
      "wide blasts",
      "Your area spells, scrolls and potions reach a tile farther.",
      stat("blastRadius", 1),
    ),
    talent(
      "pyre",
      "pyre",
      "A foe killed by your spell bursts, dealing 35 to those beside it.",
      on("kill", "other", [around(1.5, "arcane", damage(35, "magic"))], "spell"),
    ),
    talent(
      "kindling",
      "kindling",
      "Whatever your spells hurt catches fire, at 9 damage for 5 turns.",
      on("spellHit", "other", [condition("burning", 5, 9)]),
    ),
    talent(
      "fire_walker",
      "fire walker",
      "Fire cannot hurt you, and whoever strikes you from beside you catches it, at 10 damage for 3 turns.",
      immune("fire"),
      on("struck", "other", [condition("burning", 3, 10)], "adjacent"),
    ),
    talent(
      "frost_skin",
      "frost skin",
      "Whoever strikes you from beside you is slowed.",
      on("struck", "other", [condition("slowed", 4)], "adjacent"),
    ),
    talent(
      "thrift",
      "thrift",
      "Each spell that you cast while standing in water gives back 6 mana.",
      on("cast", "self", [mana(6)], "inWater"),
    ),
    talent(
      "shatter",
      "shatter",
      "Your spells strike a stuck, stunned or slowed foe a second time, for 30.",
      on("spellHit", "other", [damage(30, "magic")], "otherHeld"),
    ),
    talent(
      "undertow",
      "undertow",
      "A foe that your spell hurts while it stands in water is stuck for 2 turns.",
      on("spellHit", "other", [condition("webbed", 2)], "otherInWater"),
    ),
  ]),
  ...forClass("cleric", [
    talent(
      "sanctuary",
      "sanctuary",
      "Whoever you heal by spell or potion, yourself too, takes 40% less for 3 turns.",
      on("mend", "other", [condition("shielded", 3)]),
    ),
    talent(
      "radiance",
      "radiance",
      "Whoever you heal by spell or potion, yourself too, sears the foes round them for 40.",
      on("mend", "other", [around(1.5, "holy", damage(40, "magic"))]),
    ),
    talent(
      "hallowed_arms",
      "hallowed arms",
      "Each spell that you cast also swings your weapon at the foes beside you, for 60%.",
      on("cast", "self", [around(1, "holy", strike(60))], "engaged"),
    ),
    talent(
      "retribution",
      "retribution",
      "Whoever strikes you from afar is seared for 25, and weakened for 3 turns.",
      on("struck", "other", [damage(25, "magic"), condition("weakened", 3)], "afar"),
    ),
    talent(
      "congregation",
      "congregation",
      "One more ally follows you, and one more spirit answers.",
      stat("followers", 1),
    ),
    talent(
      "zeal",
      "zeal",
      "An ally who kills is healed for 60, and deals 50% more for 5 turns.",
      on("allyKill", "other", [heal(60), condition("empowered", 5)]),
    ),
    talent(
      "shoulder_to_shoulder",
      "shoulder to shoulder",
      "Beside an ally, each blow of your weapon heals you and all beside you for 10.",
      on("hit", "self", [around(1.5, "holy", heal(10))], "besideAlly"),
    ),
    talent(
      "martyrdom",
      "martyrdom",
      "A follower who falls bursts in light, dealing 70 to foes within two tiles, and gives you 10 mana.",
      on("allyFall", "other", [around(2, "holy", damage(70, "magic"))]),
      on("allyFall", "self", [mana(10)]),
    ),
  ]),
  ...forClass("rogue", [
    talent(
      "vanishing_act",
      "vanishing act",
      "Killing an unaware foe wraps you in smoke, which no shot passes.",
      on("kill", "self", [around(1, "shadow", cloud("smoke", 4, 0))], "otherUnaware"),
    ),
    talent(
      "sap",
      "sap",
      "A backstab stuns for 3 turns.",
      on("hit", "other", [condition("stunned", 3)], "backstab"),
    ),
    talent(
      "cold_blood",
      "cold blood",
      "A backstab gives you 8 mana.",
      on("hit", "self", [mana(8)], "backstab"),
    ),
    talent(
      "knife_work",
      "knife work",
      "When you hit a stuck, stunned or slowed foe, you hit it again for 70%.",
      on("hit", "other", [strike(70)], "otherHeld"),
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
      "Poison, madness and all else that you lay on foes lasts three turns longer.",
      stat("conditionTurns", 3),
    ),
    talent(
      "miasma",
      "miasma",
      "A poisoned or burning foe that you kill leaves gas, at 12 damage a turn. It spares you and your allies.",
      on("kill", "other", [around(1, "poison", cloud("poison", 4, 12))], "otherAfflicted"),
    ),
    talent(
      "wasting",
      "wasting",
      "Hitting a poisoned or burning foe makes it deal 35% less for 3 turns.",
      on("hit", "other", [condition("weakened", 3)], "otherAfflicted"),
    ),
  ]),
];
