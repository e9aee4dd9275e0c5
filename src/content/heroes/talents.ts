/** Each talent changes a rule. One that a class lists in a build is that class's own, and the rest are open to all. */
import type { TalentKind, WeaponStyle } from "../../engine";
import {
  around,
  condition,
  damage,
  hasten,
  heal,
  immune,
  mana,
  on,
  push,
  rule,
  strike,
} from "../vocabulary";

const IN_HAND: readonly WeaponStyle[] = ["melee", "light"];
/** Longer than any spell waits. */
const READY_ALL = hasten(99);
const STUN_ALL = around(1.5, "steel", condition("stunned", 3));

const COMMON: readonly TalentKind[] = [
  {
    id: "spoiler",
    name: "spoiler",
    text: "Hurting a foe that has announced an attack stuns it and all round it, which breaks the attack off. No boss is stunned.",
    traits: [
      on("hit", "other", [STUN_ALL], "otherAnnouncing"),
      on("spellHit", "other", [STUN_ALL], "otherAnnouncing"),
    ],
  },
  {
    id: "sidestep",
    name: "sidestep",
    text: "Dodging an attack that was announced at you readies all your spells, and gives you 20 mana.",
    traits: [on("dodge", "self", [READY_ALL, mana(20)])],
  },
  {
    id: "first_blood",
    name: "first blood",
    text: "Wounding an unhurt foe leaves it stuck where it stands for 3 turns.",
    traits: [on("firstWound", "other", [condition("webbed", 3)])],
  },
  {
    id: "war_cry",
    name: "war cry",
    text: "When you kill, you and your allies within three tiles deal 50% more for 3 turns.",
    traits: [on("kill", "self", [around(3, "holy", condition("empowered", 3))])],
  },
  {
    id: "last_stand",
    name: "last stand",
    text: "Once on each level, falling under half health readies all your spells, and doubles your speed for 8 turns.",
    traits: [on("halved", "self", [READY_ALL, condition("hasted", 8)])],
  },
  {
    id: "quick_hands",
    name: "quick hands",
    text: "Drinking a potion and throwing an item take no turn.",
    traits: [rule("quickHands")],
  },
  {
    id: "soul_siphon",
    name: "soul siphon",
    text: "Each blow or shot of your weapon draws 3 mana from the foe.",
    traits: [on("hit", "self", [mana(3)])],
  },
  {
    id: "momentum",
    name: "momentum",
    text: "A plain attack that kills takes no turn.",
    weapons: [...IN_HAND, "ranged"],
    traits: [rule("freeKills")],
  },
  {
    id: "running_start",
    name: "running start",
    text: "Stepping towards a foe two tiles off also strikes it, for half as much again.",
    weapons: IN_HAND,
    traits: [rule("lunges")],
  },
  {
    id: "boot_heel",
    name: "boot heel",
    text: "Your bow shoots at arm's length, and you kick that foe three tiles back.",
    weapons: ["ranged"],
    traits: [rule("pointBlank"), on("hit", "other", [push(3)], "adjacent")],
  },
  {
    id: "spell_guard",
    name: "spell guard",
    text: "Casting with a foe beside you throws all round you three tiles back.",
    weapons: ["focus"],
    traits: [on("cast", "self", [around(1.5, "arcane", push(3))], "engaged")],
  },
];

const FIGHTER: readonly TalentKind[] = [
  {
    id: "heavy_hands",
    name: "heavy hands",
    text: "Your weapon knocks a foe two tiles back, into whatever is there, but not again until it has attacked.",
    weapons: IN_HAND,
    traits: [on("hit", "other", [push(2)], "adjacent")],
  },
  {
    id: "shockwave",
    name: "shockwave",
    text: "Slamming a foe into something deals 45 to it and to all round it, and stuns them all.",
    traits: [on("slam", "other", [around(1.5, "steel", damage(45), condition("stunned", 2))])],
  },
  {
    id: "in_the_thick",
    name: "in the thick",
    text: "With two or more foes round you, a plain attack also strikes them all, for 70%.",
    weapons: IN_HAND,
    traits: [on("attack", "self", [around(1.5, "steel", strike(70))], "outnumbered")],
  },
  {
    id: "unbowed",
    name: "unbowed",
    text: "With two or more foes round you, you parry every blow after the first of each turn: it does half, and you strike back.",
    traits: [on("struck", "self", [condition("parrying", 1)], "outnumbered")],
  },
];

const RANGER: readonly TalentKind[] = [
  {
    id: "tripwire",
    name: "tripwire",
    text: "A sprung snare also cuts all round it for 40, and holds them for 4 turns.",
    traits: [on("snare", "other", [around(1.5, "nature", damage(40), condition("webbed", 4))])],
  },
  {
    id: "fresh_bait",
    name: "fresh bait",
    text: "Whatever you kill leaves a snare where it fell, and each snare that springs gives you 8 mana.",
    traits: [
      on("kill", "other", [{ kind: "trap", trap: "snare" }]),
      on("snare", "self", [mana(8)]),
    ],
  },
  {
    id: "pack_hunter",
    name: "pack hunter",
    text: "When you hit a foe that is busy with another, you hit it a second time, for 70%.",
    traits: [on("hit", "other", [strike(70)], "otherDistracted")],
  },
  {
    id: "clean_kill",
    name: "clean kill",
    text: "A kill from four tiles or more readies all your spells, and gives you 10 mana and two arrows.",
    weapons: ["ranged"],
    traits: [on("kill", "self", [READY_ALL, mana(10), { kind: "ammo", amount: 2 }], "afar")],
  },
];

const WIZARD: readonly TalentKind[] = [
  {
    id: "kindling",
    name: "kindling",
    text: "Whatever your spells hurt catches fire, at 12 damage for 5 turns. Fire cannot hurt you.",
    traits: [on("spellHit", "other", [condition("burning", 5, 12)]), immune("fire")],
  },
  {
    id: "pyre",
    name: "pyre",
    text: "A burning or poisoned foe that you kill bursts, for 60 to all round it, and sets them alight.",
    traits: [
      on(
        "kill",
        "other",
        [around(1.5, "fire", damage(60, "fire"), condition("burning", 3, 10))],
        "otherAfflicted",
      ),
    ],
  },
  {
    id: "undertow",
    name: "undertow",
    text: "A foe in water that your spell hurts is dragged under: it takes 40 more, and is stuck for 3 turns.",
    traits: [
      on("spellHit", "other", [damage(40, "magic"), condition("webbed", 3)], "otherInWater"),
    ],
  },
  {
    id: "wellspring",
    name: "wellspring",
    text: "A spell that you cast while you stand in water gives back 9 mana, and shields you until your next turn.",
    traits: [on("cast", "self", [mana(9), condition("shielded", 1)], "inWater")],
  },
];

const CLERIC: readonly TalentKind[] = [
  {
    id: "radiance",
    name: "radiance",
    text: "Whoever you heal by spell or potion, yourself too, sears the foes round them for 70, and is shielded for 3 turns.",
    traits: [
      on("mend", "other", [condition("shielded", 3), around(1.5, "holy", damage(70, "magic"))]),
    ],
  },
  {
    id: "hallowed_arms",
    name: "hallowed arms",
    text: "Each spell that you cast also swings your weapon at every foe beside you.",
    weapons: IN_HAND,
    traits: [on("cast", "self", [around(1, "holy", strike(100))], "engaged")],
  },
  {
    id: "zeal",
    name: "zeal",
    text: "An ally who kills is healed for 100, and acts twice as often for 4 turns.",
    traits: [on("allyKill", "other", [heal(100), condition("hasted", 4)])],
  },
  {
    id: "martyrdom",
    name: "martyrdom",
    text: "A follower or a spirit who falls bursts in light, for 85 to foes within two tiles, and gives you 18 mana.",
    traits: [
      on("allyFall", "other", [around(2, "holy", damage(85, "magic"))]),
      on("allyFall", "self", [mana(18)]),
    ],
  },
];

const ROGUE: readonly TalentKind[] = [
  {
    id: "sap",
    name: "sap",
    text: "A backstab stuns for 4 turns, and gives you 8 mana.",
    weapons: ["light"],
    traits: [
      on("hit", "other", [condition("stunned", 4)], "backstab"),
      on("hit", "self", [mana(8)], "backstab"),
    ],
  },
  {
    id: "knife_work",
    name: "knife work",
    text: "When you hit a stuck, stunned or slowed foe, you hit it a second time.",
    traits: [on("hit", "other", [strike(100)], "otherHeld")],
  },
  {
    id: "envenom",
    name: "envenom",
    text: "Your weapon poisons, at 10 damage for 4 turns. Hit a poisoned or burning foe, and it deals 35% less for 3 turns.",
    traits: [
      on("hit", "other", [condition("poisoned", 4, 10)]),
      on("hit", "other", [condition("weakened", 3)], "otherAfflicted"),
    ],
  },
  {
    id: "miasma",
    name: "miasma",
    text: "A poisoned or burning foe that you kill poisons every foe within two tiles, at 18 damage for 5 turns.",
    traits: [
      on("kill", "other", [around(2.5, "poison", condition("poisoned", 5, 18))], "otherAfflicted"),
    ],
  },
];

export const TALENTS = [...COMMON, ...FIGHTER, ...RANGER, ...WIZARD, ...CLERIC, ...ROGUE];
