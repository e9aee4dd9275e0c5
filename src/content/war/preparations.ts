/** What can be arranged before a clash. Those with no price are found in puzzle rooms, as levers. */

import type { Entry, PreparationKind, Treasure } from "../../engine";
import { GLYPHS } from "../glyphs";
import { condition, cover } from "../vocabulary";
import { ground, reinforce, troops } from "./orders";

function preparation(entry: Entry & Partial<PreparationKind>): PreparationKind {
  return { price: null, now: [], atHorn: [], ...entry };
}

const ACROSS = [-3, -1, 1, 3];

export const PREPARATIONS: readonly PreparationKind[] = [
  preparation({
    id: "hire",
    name: "hire a fighter",
    text: "A sellsword joins your side for this battle.",
    price: 14,
    now: [reinforce("ourCamp", "sellsword")],
  }),
  preparation({
    id: "barricade",
    name: "raise a barricade",
    text: "It stops shots and charges before your line, and your side starts shielded behind it.",
    price: 9,
    now: [
      { kind: "build", prop: "barricade", at: "ourLine", tiles: ACROSS.map((y) => ({ x: 1, y })) },
    ],
    atHorn: [troops("us", condition("shielded", 15))],
  }),
  preparation({
    id: "keg",
    name: "roll in kegs",
    text: "Two powder kegs wait in the gaps of the enemy's line, for you to set off.",
    price: 12,
    now: [
      {
        kind: "build",
        prop: "powder_keg",
        at: "theirLine",
        tiles: [-1, 1].map((y) => ({ x: 0, y })),
      },
    ],
  }),
  preparation({
    id: "bribe",
    name: "bribe a sentry",
    text: "One of the enemy slips away before the horn.",
    price: 16,
    now: [{ kind: "desert" }],
  }),
  preparation({
    id: "forward",
    name: "steal a march",
    text: "Your side forms up two steps further forward, and is quicker for six turns.",
    price: 8,
    now: [{ kind: "advance", steps: 2 }],
    atHorn: [troops("us", condition("hasted", 8))],
  }),
  preparation({
    id: "sluice",
    name: "open the sluice",
    text: "At the horn, water floods the enemy's line and slows them.",
    news: "The sluice opens, and water pours over the enemy's line.",
    atHorn: [
      ground("theirLine", 3, "frost", cover("water")),
      troops("them", condition("slowed", 12)),
    ],
  }),
  preparation({
    id: "beast",
    name: "loose the beast",
    text: "At the horn, a caged ogre comes out behind the enemy, on your side.",
    news: "A cage swings open behind the enemy.",
    atHorn: [reinforce("theirCamp", "ogre")],
  }),
  preparation({
    id: "postern",
    name: "unbar the back door",
    text: "At the horn, two more of your side come in behind the enemy.",
    news: "The back door bursts open behind the enemy.",
    atHorn: [reinforce("theirCamp", null, null)],
  }),
];

function lever(id: string, name: string): Treasure {
  const text = `Take it before the battle is over. ${PREPARATIONS.find((each) => each.id === id)?.text}`;
  return {
    id: `${id}_key`,
    type: "lever",
    preparation: id,
    name,
    text,
    glyph: GLYPHS.key,
    colour: "#ffe9a8",
    depths: null,
    price: 30,
  };
}

export const LEVERS = [
  lever("sluice", "sluice key"),
  lever("beast", "cage key"),
  lever("postern", "back-door key"),
];
