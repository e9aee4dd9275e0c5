import type { FactionKind } from "../engine";
import { armour, bonus, immune, stat } from "./vocabulary";

export const FACTIONS: readonly FactionKind[] = [
  {
    id: "wardens",
    name: "Lantern Wardens",
    text: "Sworn soldiers who came down to put the fire out, and never went home.",
    colour: "#ffd95e",
    mark: "+",
    terms: {
      rival: "cult",
      gain: "Their drill: you take 10% less damage.",
      price: "Their lantern and their tithe: you are noticed sooner, and find 30% less gold.",
      traits: [armour(10), stat("stealth", -1), stat("gold", -30)],
    },
  },
  {
    id: "cult",
    name: "Ember Cult",
    text: "They hold that the forge below is a god, and that everything should meet it.",
    colour: "#ff7043",
    mark: "*",
    terms: {
      rival: "wardens",
      gain: "Their brand: fire cannot hurt you, so burning ground is yours to use.",
      price: "Your wounds stay hot: all your healing does 20% less.",
      traits: [immune("fire"), stat("healing", -20)],
    },
  },
  {
    id: "coven",
    name: "Bog Coven",
    text: "Witches and their creatures, who were here before the first stone was laid.",
    colour: "#7bd88f",
    mark: "~",
    terms: {
      rival: "hand",
      gain: "Their brew: poison cannot hurt you, and new ground and stairs restore 20% more.",
      price: "Your skin softens like peat: you take 10% more damage.",
      traits: [immune("poison"), stat("recovery", 20), armour(-10)],
    },
  },
  {
    id: "hand",
    name: "Gilded Hand",
    text: "Thieves who mean to carry the whole dungeon off, a pocketful at a time.",
    colour: "#c9a2ff",
    mark: "$",
    terms: {
      rival: "coven",
      gain: "Their craft: you are noticed later, find 50% more gold, and deal 30% more to foes busy with others.",
      price: "You sleep with one eye open: new ground and stairs restore 5% less.",
      traits: [
        stat("stealth", 1),
        stat("gold", 50),
        bonus(30, "otherDistracted"),
        stat("recovery", -5),
      ],
    },
  },
  {
    id: "wild",
    name: "Wild",
    text: "Beasts, the dead and the lords of the deep. They take no members.",
    colour: "#b0a99f",
    mark: "",
    terms: null,
  },
];
