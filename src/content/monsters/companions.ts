import type { MonsterKind } from "../../engine";
import { bonus, condition, immune, on } from "../vocabulary";
import { monster } from "./define";

/** Never generated: these are summoned, freed or hatched. */
export const COMPANIONS: readonly MonsterKind[] = [
  monster({
    id: "guardian",
    name: "guardian spirit",
    text: "Stands by whoever called it.",
    glyph: "u",
    colour: "#bfe9ff",
    depths: null,
    health: 150,
    damage: 28,
    verb: "smites",
    traits: [bonus(25, "besideAlly"), immune("poison"), immune("webbed")],
  }),
  monster({
    id: "hound",
    name: "hound",
    text: "Runs foes down for you to shoot.",
    glyph: "E",
    colour: "#d7b98e",
    depths: null,
    health: 55,
    damage: 14,
    verb: "worries",
    speed: 2,
    traits: [on("hit", "other", [condition("slowed", 2)])],
  }),
  monster({
    id: "sellsword",
    name: "sellsword",
    text: "Owes you a life, and likes long odds.",
    glyph: "y",
    colour: "#9fd3c7",
    depths: null,
    health: 170,
    damage: 30,
    verb: "slashes",
    traits: [bonus(40, "outnumbered")],
  }),
  monster({
    id: "spiderling",
    name: "spiderling",
    text: "Frail, but it never comes alone.",
    glyph: "o",
    colour: "#eceff1",
    depths: null,
    health: 35,
    damage: 12,
    verb: "nips",
    traits: [immune("webbed"), on("hit", "other", [condition("poisoned", 3, 5)])],
  }),
];
