/** The state inside a save of format 2, as far as format 3 differs. Every other field passes through. */
import * as v from "valibot";

export const HERO = 0;
export const LAST_DEPTH = 10;
export const ROLES = ["holder", "attacker"] as const;

const number = v.number();
const point = v.object({ x: number, y: number });
const role = v.picklist(ROLES);
const fact = v.looseObject({ kind: v.string(), name: v.nullable(v.string()) });
const oldCreature = v.looseObject({
  ...point.entries,
  id: number,
  kind: v.string(),
  name: v.nullable(v.string()),
  group: number,
  maxHealth: number,
  birthFaction: v.nullable(v.string()),
  conditions: v.array(v.looseObject({ maker: v.nullable(v.looseObject({ id: number })) })),
  mind: v.looseObject({ kind: v.string() }),
  duty: v.looseObject({ kind: v.string(), fights: v.optional(v.boolean()) }),
});
const oldLevel = v.looseObject({
  depth: number,
  monsters: v.array(oldCreature),
  props: v.array(
    v.looseObject({
      id: number,
      kind: v.string(),
      maxHealth: number,
      patron: v.nullable(v.string()),
    }),
  ),
  clouds: v.array(v.looseObject({ culprit: v.nullable(number) })),
});
const oldArmy = v.object({
  faction: v.string(),
  group: number,
  fighters: v.array(number),
  camp: point,
  rally: point,
  points: number,
  work: number,
  share: number,
  contract: v.nullable(
    v.looseObject({
      kind: v.string(),
      state: v.string(),
      subject: v.nullable(v.looseObject({ id: number })),
      progress: number,
    }),
  ),
});
const oldFront = v.looseObject({
  kind: v.string(),
  stage: v.string(),
  turnsLeft: number,
  announced: v.boolean(),
  warned: v.boolean(),
  talking: v.boolean(),
  side: v.nullable(role),
  armies: v.object({ holder: oldArmy, attacker: oldArmy }),
  objective: v.nullable(number),
  place: point,
  wildGroup: number,
  winner: v.nullable(v.string()),
});
const oldStanding = v.looseObject({
  id: v.string(),
  strength: number,
  strengthReason: v.nullable(fact),
  favourReason: v.nullable(fact),
  captains: v.array(v.string()),
  captainsFallen: number,
});
export const oldState = v.looseObject({
  clock: number,
  nextId: number,
  hero: oldCreature,
  sheet: v.looseObject({
    hasRelic: v.boolean(),
    picks: v.array(v.looseObject({ from: v.string() })),
  }),
  level: oldLevel,
  above: v.array(oldLevel),
  war: v.looseObject({
    isOver: v.boolean(),
    factions: v.array(oldStanding),
    here: v.object({
      front: v.nullable(oldFront),
      feuds: v.array(v.tuple([number, number])),
      counted: v.array(v.string()),
      coming: v.array(v.object({ faction: v.string(), at: number })),
      stormed: v.boolean(),
    }),
    nemesis: v.nullable(v.looseObject({ faction: v.string() })),
    lastFront: v.nullable(v.string()),
    holdings: v.array(v.looseObject({})),
    history: v.array(fact),
    ending: v.nullable(v.object({ id: v.string(), victor: v.nullable(v.string()) })),
  }),
});

export type State = v.InferOutput<typeof oldState>;
export type Creature = v.InferOutput<typeof oldCreature>;
export type Level = v.InferOutput<typeof oldLevel>;
export type Front = v.InferOutput<typeof oldFront>;
export type Role = (typeof ROLES)[number];

export const isFollower = ({ duty }: Creature): boolean => duty.kind === "following";
