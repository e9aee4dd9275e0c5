import type { Consumable } from "../../engine";
import { GLYPHS } from "../glyphs";
import {
  burst,
  cloud,
  condition,
  cover,
  damage,
  ignite,
  onSelf,
  power,
  push,
  SINGLE,
  wall,
} from "../vocabulary";

type Entry = Pick<Consumable, "id" | "name" | "text" | "depths" | "price">;

function scroll(entry: Entry & Pick<Consumable, "use">): Consumable {
  return {
    type: "consumable",
    group: "scroll",
    thrown: null,
    glyph: GLYPHS.scroll,
    colour: "#f0e6c8",
    ...entry,
  };
}

function missile(entry: Entry & Pick<Consumable, "thrown" | "glyph">): Consumable {
  return {
    type: "consumable",
    group: "missile",
    use: null,
    colour: "#9fd8b4",
    ...entry,
  };
}

export const SCROLLS_AND_MISSILES: readonly Consumable[] = [
  scroll({
    id: "scroll_of_escape",
    name: "scroll of escape",
    text: "Takes you to a far part of the level.",
    depths: [1, 10],
    price: 70,
    use: onSelf("arcane", { kind: "escape" }),
  }),
  scroll({
    id: "scroll_of_mapping",
    name: "scroll of mapping",
    text: "Shows the whole level, with its traps and loot.",
    depths: [1, 9],
    price: 50,
    use: onSelf("arcane", { kind: "reveal" }),
  }),
  scroll({
    id: "scroll_of_terror",
    name: "scroll of terror",
    text: "Everyone near you runs.",
    depths: [1, 10],
    price: 70,
    use: power("self", 0, burst(5), "shadow", condition("frightened", 7)),
  }),
  scroll({
    id: "scroll_of_haste",
    name: "scroll of haste",
    text: "You act twice in every turn, for a while.",
    depths: [2, 10],
    price: 80,
    use: onSelf("arcane", condition("hasted", 10)),
  }),
  scroll({
    id: "scroll_of_flame",
    name: "scroll of flame",
    text: "Raises a wall of fire that spares you and your allies.",
    depths: [2, 10],
    price: 70,
    use: power("tile", 7, wall(3), "fire", damage(50, "fire"), cloud("flame", 7, 35), ignite),
  }),
  scroll({
    id: "scroll_of_the_deluge",
    name: "scroll of the deluge",
    text: "A wave that sweeps foes back, and drowns all fire.",
    depths: [3, 10],
    price: 60,
    use: power("self", 0, burst(3.5), "frost", damage(40), push(3), cover("water")),
  }),
  scroll({
    id: "scroll_of_bedlam",
    name: "scroll of bedlam",
    text: "A whole group falls on each other.",
    depths: [3, 10],
    price: 90,
    use: power("tile", 8, burst(2.5), "shadow", condition("maddened", 8)),
  }),
  scroll({
    id: "scroll_of_exile",
    name: "scroll of exile",
    text: "Sends one foe far away. It does nothing to a boss.",
    depths: [4, 10],
    price: 70,
    use: power("foe", 8, SINGLE, "arcane", { kind: "banish" }),
  }),
  scroll({
    id: "scroll_of_fellowship",
    name: "scroll of fellowship",
    text: "A sellsword steps out of the page and follows you.",
    depths: [1, 10],
    price: 100,
    use: onSelf("holy", { kind: "recruit", monster: "sellsword" }),
  }),
  missile({
    id: "throwing_knife",
    glyph: GLYPHS.dagger,
    name: "throwing knife",
    text: "A shot for those who carry no bow.",
    depths: [1, 10],
    price: 20,
    thrown: power("foe", 7, SINGLE, "steel", damage(65)),
  }),
  missile({
    id: "net",
    glyph: GLYPHS.net,
    name: "net",
    text: "Holds a foe where it stands.",
    depths: [1, 10],
    price: 25,
    thrown: power("foe", 6, SINGLE, "nature", condition("webbed", 6)),
  }),
  missile({
    id: "smoke_bomb",
    glyph: GLYPHS.sack,
    name: "smoke bomb",
    text: "Nothing sees or shoots through smoke.",
    depths: [2, 10],
    price: 25,
    thrown: power("tile", 7, burst(1.5), "shadow", cloud("smoke", 8, 0, 1)),
  }),
];
