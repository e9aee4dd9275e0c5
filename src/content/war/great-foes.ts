/** What each faction's use of the forge lets loose. Each is guarded until its battle's own goal is met. */

import type { MonsterKind, PropKind } from "../../engine";
import { GLYPHS } from "../glyphs";
import { ability, monster } from "../monsters/define";
import { prop } from "../places/props";
import {
  armour,
  burst,
  cloud,
  condition,
  damage,
  immune,
  line,
  power,
  push,
  SINGLE,
  summon,
  wall,
} from "../vocabulary";
import { gone, near } from "./orders";

function greatFoe(entry: Parameters<typeof monster>[0]): MonsterKind {
  const traits = [
    immune("push"),
    immune("webbed"),
    immune("traps"),
    armour(75),
    ...(entry.traits ?? []),
  ];
  return monster({ ...entry, traits });
}

const BODY = { glyph: "Z", depths: null, health: 1000, damage: 44 };

export const GREAT_FOES: readonly MonsterKind[] = [
  greatFoe({
    ...BODY,
    id: "forgeheart",
    name: "Forgeheart",
    text: "The fire itself, which does not want to be put out. It cannot move, and it does not need to.",
    colour: "#ff7b3a",
    verb: "sears",
    tactics: "rooted",
    guard: {
      kind: "goal",
      until: gone("bellows"),
      label: "while its bellows blow",
      advice: "Forgeheart is guarded while any of its three bellows stands. Break them.",
    },
    phases: [
      { health: 500, cry: "The fire gutters, and spits imps.", effects: [summon("imp", 3)] },
    ],
    abilities: [
      ability({
        name: "tongue of flame",
        verb: "lashes out a flame",
        text: "Fire down a line.",
        power: power("foe", 10, line(11), "fire", damage(120, "fire"), cloud("flame", 3, 20)),
        cooldown: 2,
        windup: 1,
      }),
      ability({
        name: "cinder",
        verb: "spits a cinder",
        text: "It never misses, and sets alight whoever is not in water.",
        power: power("foe", 10, SINGLE, "fire", damage(74, "magic"), condition("burning", 3, 16)),
        cooldown: 2,
      }),
    ],
    traits: [immune("fire")],
  }),
  greatFoe({
    ...BODY,
    id: "ember_god",
    name: "Ember God",
    text: "It has woken hungry, and it wants you. It is flesh only at its own altar.",
    colour: "#ffb02e",
    damage: 115,
    verb: "mauls",
    guard: {
      kind: "goal",
      until: near("foe", "altar", 2),
      label: "away from its altar",
      advice: "The Ember God is guarded except within two steps of its altar. Lead it there.",
    },
    phases: [
      { health: 500, cry: "The god howls, and its ashes rise.", effects: [summon("imp", 2)] },
    ],
    abilities: [
      ability({
        name: "wrath",
        verb: "flares",
        text: "A blast that throws everyone back, even its faithful.",
        power: power("self", 1, burst(1.5), "fire", damage(135, "magic"), push(3)),
        cooldown: 4,
        windup: 2,
      }),
      ability({
        name: "hunger",
        verb: "breathes in",
        text: "It never misses, and drags a foe towards it.",
        power: power("foe", 7, SINGLE, "fire", damage(72, "magic"), push(-3)),
        cooldown: 3,
      }),
    ],
    traits: [immune("fire")],
  }),
  greatFoe({
    ...BODY,
    id: "bog_mother",
    name: "Bog Mother",
    text: "She came up with the water. She keeps her distance, and her sons keep her safe.",
    colour: "#7bd88f",
    damage: 124,
    verb: "hexes",
    fighter: "ranged",
    crosses: ["deepWater"],
    guard: {
      kind: "goal",
      until: gone("sons"),
      label: "while her sons live",
      advice: "The Bog Mother is guarded while either of her two sons lives. Kill them first.",
    },
    phases: [
      { health: 500, cry: "She wails, and the drowned get up.", effects: [summon("bog_wight", 3)] },
    ],
    abilities: [
      ability({
        name: "undertow",
        verb: "opens the mire",
        text: "Wounds and holds everyone on a patch.",
        power: power("foe", 9, burst(1), "nature", damage(110), condition("webbed", 2)),
        cooldown: 4,
        windup: 2,
      }),
      ability({
        name: "black breath",
        verb: "breathes out the marsh",
        text: "It never misses, and leaves a cloud that lingers.",
        power: power("foe", 10, SINGLE, "poison", damage(92, "magic"), cloud("poison", 3, 10, 1)),
        cooldown: 3,
      }),
    ],
    traits: [immune("poison")],
  }),
  greatFoe({
    ...BODY,
    id: "brass_porter",
    name: "Brass Porter",
    text: "It has the anvil on its back, and one order. It stops only for somebody in arm's reach.",
    colour: "#e6c76a",
    damage: 104,
    verb: "pounds",
    guard: {
      kind: "goal",
      until: near("hero", "foe", 1),
      label: "unless you are beside it",
      advice:
        "The Brass Porter opens its plates only to strike. It is guarded unless you stand beside it.",
    },
    phases: [
      { health: 500, cry: "Steam screams from its joints.", effects: [condition("hasted", 4)] },
    ],
    abilities: [
      ability({
        name: "piston",
        verb: "drives a piston",
        text: "Crushes a rank, and throws it back.",
        power: power("foe", 1, wall(1), "steel", damage(140), push(3)),
        cooldown: 3,
        windup: 1,
      }),
      ability({
        name: "rivet",
        verb: "spits a rivet",
        text: "It never misses.",
        power: power("foe", 10, SINGLE, "steel", damage(73)),
        cooldown: 3,
      }),
    ],
    traits: [immune("poison")],
  }),
];

export const FINALE_PROPS: readonly PropKind[] = [
  prop({
    id: "bellows",
    name: "great bellows",
    text: "It feeds Forgeheart.",
    glyph: GLYPHS.cauldron,
    colour: "#ffcc80",
    health: 75,
    glows: true,
  }),
  prop({
    id: "sluice_wheel",
    name: "sluice wheel",
    text: "Whoever has more bodies within two tiles of it scores.",
    glyph: GLYPHS.lever,
    colour: "#8fd3ff",
    health: 9000,
    glows: true,
  }),
  prop({
    id: "altar",
    name: "altar",
    text: "The Ember God can be hurt within two steps of it.",
    glyph: GLYPHS.shrine,
    colour: "#ffb02e",
    health: 9000,
    glows: true,
  }),
];
