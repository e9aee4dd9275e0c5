import type { Trait, Trophy } from "../../engine";
import { GLYPHS } from "../glyphs";
import {
  around,
  condition,
  damage,
  heal,
  mana,
  on,
  push,
  rule,
  stat,
  strike,
  summon,
} from "../vocabulary";

function trophy(id: string, name: string, text: string, ...traits: Trait[]): Trophy {
  const look = { glyph: GLYPHS.trophy, colour: "#ffd54f" };
  return { type: "trophy", id, name, text, traits, depths: null, price: 0, ...look };
}

/** Each boss gives a pick of three of these. */
export const BOSS_TROPHIES: readonly Trophy[] = [
  trophy(
    "twin_wick",
    "twin wick",
    "A spell that deals damage at once, unlike a poison, goes off twice, for twice the mana, and then waits 2 turns longer.",
    rule("echo"),
  ),
  trophy(
    "gilded_tongue",
    "gilded tongue",
    "When your mana runs out, you cast with gold: 2 for each point that you lack.",
    rule("goldForMana"),
  ),
  trophy(
    "cracked_hourglass",
    "cracked hourglass",
    "Casting takes half a turn.",
    rule("quickSpells"),
  ),
  trophy(
    "sextons_bell",
    "sexton's bell",
    "Whenever you kill, the foes within two tiles of the body run for 2 turns.",
    on("kill", "other", [around(2, "shadow", condition("frightened", 2))]),
  ),
  trophy(
    "lodestone",
    "lodestone",
    "Whoever hurts you from four tiles or more is dragged to your feet, and stunned for a turn.",
    on("struck", "other", [push(-9), condition("stunned", 2)], "afar"),
  ),
  trophy(
    "leech_crown",
    "leech crown",
    "Each kill gives you 32 health and 6 mana, in place of all that kills and stairs would restore.",
    on("kill", "self", [heal(32), mana(6)]),
    stat("recovery", -100),
  ),
  trophy(
    "dancers_spur",
    "dancer's spur",
    "When you dodge an announced attack, your weapon strikes its maker for 200%, however far off.",
    on("dodge", "other", [strike(200)]),
  ),
  trophy(
    "wax_double",
    "wax double",
    "Once on each level, when you fall under half health, you vanish for 4 turns and a phantom takes your place.",
    on("halved", "self", [summon("phantom"), condition("hidden", 5)]),
  ),
  trophy(
    "dragons_gullet",
    "dragon's gullet",
    "Whatever you drink, you breathe out as fire: 110 to foes within three tiles.",
    on("drink", "self", [around(3, "fire", damage(110, "fire"))]),
  ),
  trophy(
    "anvil_heart",
    "anvil heart",
    "No hit takes more than 150 of your health, announced or not, but all your healing does 15% less.",
    rule("cappedHits"),
    stat("healing", -15),
  ),
  trophy(
    "pied_pipe",
    "pied pipe",
    "A foe that you bring under half health goes mad for 4 turns, and its friends turn on it.",
    on("halve", "other", [condition("maddened", 4)]),
  ),
];
