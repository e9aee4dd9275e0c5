/** What fronts are fought over. None of it is ever generated elsewhere. */

import type { MonsterKind, PropKind } from "../../engine";
import { GLYPHS } from "../glyphs";
import { ability, monster } from "../monsters/define";
import { prop } from "../places/props";
import { armour, around, burst, damage, immune, power, push } from "../vocabulary";

export const FIELD_PROPS: readonly PropKind[] = [
  prop({
    id: "war_chest",
    name: "war chest",
    text: "Three locks, a turn each. It is full of gold, and its faction loses a point of strength.",
    glyph: GLYPHS.chest,
    colour: "#ffd54f",
    health: 2000,
    service: "warChest",
    glows: true,
  }),
  prop({
    id: "well",
    name: "well",
    text: "Whoever has more bodies within two tiles of it is winning.",
    glyph: GLYPHS.well,
    colour: "#8fd3ff",
    health: 9000,
    glows: true,
  }),
  prop({
    id: "gate",
    name: "gate",
    text: "Bound in iron. If it falls, the siege is over.",
    glyph: GLYPHS.gate,
    colour: "#e0e6ee",
    health: 560,
    blocks: "shots",
    glows: true,
  }),
  prop({
    id: "gallows",
    name: "gallows",
    text: "A captive waits here for the headsman.",
    glyph: GLYPHS.gallows,
    colour: "#e8d0b0",
    health: 9000,
  }),
  prop({
    id: "table",
    name: "treaty table",
    text: "The peace lasts as long as it does.",
    glyph: GLYPHS.table,
    colour: "#fff3c4",
    health: 320,
    glows: true,
  }),
  prop({
    id: "beacon",
    name: "beacon",
    text: "Whoever has more bodies within two tiles of it scores.",
    glyph: GLYPHS.brazier,
    colour: "#ffb74d",
    health: 9000,
    glows: true,
  }),
  prop({
    id: "powder_store",
    name: "powder store",
    text: "It bursts when it breaks, and hurts everyone near.",
    glyph: GLYPHS.bomb,
    colour: "#ff8a65",
    health: 120,
    glows: true,
    remains: [around(1.5, "fire", damage(50, "fire"), push(1))],
  }),
  prop({
    id: "pavise",
    name: "planted shield",
    text: "Good cover, for a while.",
    glyph: GLYPHS.shield,
    colour: "#ffd95e",
    health: 600,
    blocks: "shots",
  }),
];

const STEADFAST = [immune("charmed"), immune("maddened"), immune("frightened")];

export const FIELD_CREATURES: readonly MonsterKind[] = [
  monster({
    id: "pack_mule",
    name: "pack mule",
    text: "It plods on beside its escort, and stops dead when an enemy is next to it.",
    glyph: "H",
    colour: "#e6d2b5",
    depths: null,
    health: 280,
    damage: 0,
    verb: "kicks",
    traits: [armour(55), ...STEADFAST],
  }),
  monster({
    id: "prize_ox",
    name: "prize ox",
    text: "It follows whichever side has more bodies beside it. Shove them off, or stand there yourself.",
    glyph: "H",
    colour: "#f0d9b5",
    depths: null,
    health: 400,
    damage: 0,
    verb: "butts",
    traits: [armour(70), immune("push"), ...STEADFAST],
  }),
  monster({
    id: "headsman",
    name: "headsman",
    text: "He has eyes only for his work. Stun him, shove him off his place, or kill him.",
    glyph: "Z",
    colour: "#e0e0e0",
    depths: null,
    health: 160,
    damage: 30,
    verb: "chops",
    traits: [armour(35), ...STEADFAST],
  }),
  monster({
    id: "cave_wyrm",
    name: "cave wyrm",
    text: "It takes an army to bring it down. Let the other one stand in front.",
    glyph: "Q",
    colour: "#9be0c8",
    depths: null,
    health: 600,
    damage: 30,
    verb: "savages",
    abilities: [
      ability({
        name: "tail sweep",
        verb: "sweeps its tail",
        text: "Flings back everyone round it.",
        power: power("self", 1, burst(1.5), "steel", damage(45), push(2)),
        cooldown: 3,
        windup: 1,
      }),
    ],
    traits: [armour(65), immune("push"), immune("webbed"), ...STEADFAST],
  }),
];
