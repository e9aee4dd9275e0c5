/**
 * Brings the state inside a save from format 2 to format 3, which splits the war into a campaign
 * and this level's battle. Like every migration it holds its own values, and calls no rule of today's.
 */

import * as v from "valibot";

const HERO = 0;
const TURN = 100;
const LAST_DEPTH = 10;
const ROLES = ["holder", "attacker"] as const;
/** The place in an army of the fighter whom a contract marks. */
const MARK = 2;
/** The party that each kind of front is fought over. */
const OBJECTIVES: Readonly<Record<string, string>> = {
  well: "well",
  siege: "gate",
  convoy: "mule",
  execution: "headsman",
  hunt: "beast",
  talks: "table",
};
/** The turns that each visitor waits before it comes. */
const WAITS = {
  hunter: 60,
  hunterOnTheClimb: 9,
  firstClaimant: 7,
  secondClaimant: 11,
  hunterAtTheForge: 15,
};
const CAPTAINS: Readonly<Record<string, string>> = {
  aldith: "Marshal Aldith",
  bertram: "Sir Bertram",
  odile: "Prioress Odile",
  cinder: "Mother Cinder",
  vesk: "Vesk the Unburnt",
  ashlar: "Deacon Ashlar",
  nettle: "Granny Nettle",
  sedge: "Black Sedge",
  gullet: "Old Gullet",
  quill: "Madam Quill",
  tansy: "Two-Fuse Tansy",
  fenn: "Silk Fenn",
};
/** Release 2 did not note who killed a hunter. */
const FACTS: Readonly<Record<string, string>> = {
  nemesisEscaped: "hunterEscaped",
  nemesisSlain: "captainFell",
};
const DEATHS = ["captainSlain", "captainFell", "nemesisSlain"];
/** Rewards that are now part of a front's prize. */
const WAGES = ["contract", "chest"];
const ENDINGS_WITH_TWO_ARMIES = ["two_crowns", "uneasy", "war_goes_on"];

/** Format 2, as far as format 3 differs. Every other field passes through. */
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
const oldState = v.looseObject({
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

type State = v.InferOutput<typeof oldState>;
type Creature = v.InferOutput<typeof oldCreature>;
type Level = v.InferOutput<typeof oldLevel>;
type Front = v.InferOutput<typeof oldFront>;
type Role = (typeof ROLES)[number];
type Stance = [number, number, "war" | "peace"];

interface Party {
  readonly name: string;
  readonly group: number;
  readonly faction: string | null;
  readonly captain: { readonly kind: string; readonly name: string } | null;
  readonly members: readonly number[];
  readonly size: number;
  readonly health: number;
  readonly points: number;
  readonly movesCalled: number;
  readonly nextMoveAt: number;
}

const opposite = (side: Role): Role => (side === "holder" ? "attacker" : "holder");
const isFollower = ({ duty }: Creature): boolean => duty.kind === "following";

function newParty(state: State, name: string, details: Partial<Party>): Party {
  return {
    name,
    group: state.nextId++,
    faction: null,
    captain: null,
    members: [],
    size: details.members?.length ?? 0,
    health: 0,
    points: 0,
    movesCalled: 0,
    nextMoveAt: 0,
    ...details,
  };
}

function armyOf(state: State, front: Front, side: Role): Party {
  const { faction, group, fighters, points } = front.armies[side];
  const { contract, share } = front.armies[opposite(side)];
  const mark = contract?.kind === "mark" ? contract.subject?.id : undefined;
  const members = mark ? fighters.filter((id) => id !== mark).toSpliced(MARK, 0, mark) : fighters;
  const leader = state.level.monsters.find(({ id }) => id === fighters[0]);
  const captain = leader?.name ? { kind: leader.kind, name: leader.name } : null;
  // A share is a fifth of the enemy's health.
  return newParty(state, side, { group, faction, captain, members, health: 5 * share, points });
}

function othersOf(state: State, front: Front): Party[] {
  const { level, war } = state;
  const name = OBJECTIVES[front.kind];
  if (!name || front.objective === null) return [];
  const creature = level.monsters.find(({ id }) => id === front.objective);
  const health = (creature ?? level.props.find(({ id }) => id === front.objective))?.maxHealth ?? 0;
  const own = creature ? { group: creature.group } : {};
  const objective = newParty(state, name, { ...own, members: [front.objective], health });
  if (front.kind !== "talks") return [objective];

  // A wave that has come and is dead keeps an id that nobody has, or it would come again.
  const group = front.wildGroup;
  const wreckers = level.monsters.filter((each) => each.group === group);
  const come = {
    group,
    members: [group, ...wreckers.map(({ id }) => id)],
    health: 2 * front.armies.holder.share,
  };
  const waves = ["northernWreckers", "southernWreckers"].map((wave, index) =>
    newParty(state, wave, war.here.counted.includes(`wreckers ${index} null`) ? come : {}),
  );
  return [objective, ...waves];
}

function visitorOf(state: State, name: keyof typeof WAITS, faction: string): Party {
  const { level, war, clock } = state;
  const { captains = [], captainsFallen = 0 } = war.factions.find(({ id }) => id === faction) ?? {};
  const kind = captains[captainsFallen % captains.length] ?? "";
  const captain = {
    kind,
    name: `${CAPTAINS[kind]}${captainsFallen < captains.length ? "" : "'s heir"}`,
  };
  const due = war.here.coming.find((each) => each.faction === faction);
  if (due || !war.here.stormed) {
    const points = due ? Math.max(0, WAITS[name] - Math.ceil((due.at - clock) / TURN)) : 0;
    return newParty(state, name, { faction, captain, points });
  }
  const come = level.monsters.filter((each) => each.birthFaction === faction && !isFollower(each));
  const group = come[0]?.group ?? state.nextId++;
  return newParty(state, name, {
    faction,
    captain,
    group,
    members: [...come.map(({ id }) => id), state.nextId++],
  });
}

function visitorsOf(state: State): Party[] {
  const { level, war, sheet } = state;
  if (war.isOver) return [];
  if (level.depth !== LAST_DEPTH) {
    const name = sheet.hasRelic ? "hunterOnTheClimb" : "hunter";
    return war.here.coming.map(({ faction }) => visitorOf(state, name, faction));
  }
  const strongest = war.factions
    .filter(({ strength }) => strength > 0)
    .sort((a, b) => b.strength - a.strength);
  const [first = "", second = ""] = strongest.map(({ id }) => id);
  const hunter = war.nemesis?.faction;
  const parties = [
    visitorOf(state, "firstClaimant", first),
    visitorOf(state, "secondClaimant", second),
  ];
  return hunter && hunter !== first && hunter !== second
    ? [...parties, visitorOf(state, "hunterAtTheForge", hunter)]
    : parties;
}

function stancesOf({ level, war }: State): Stance[] {
  const { front, feuds } = war.here;
  const stances = feuds.map(([one, other]): Stance => [one, other, "war"]);
  if (!front) return stances;
  const { holder, attacker } = front.armies;
  const groups = [HERO, holder.group, attacker.group];
  if (front.talking || front.stage === "after") {
    const all = front.talking ? [...groups, front.wildGroup] : groups;
    const pairs = all.flatMap((one, index) =>
      all.slice(0, index).map((other): Stance => [other, one, "peace"]),
    );
    return [
      ...pairs.filter(([one, other]) => one !== HERO || other !== front.wildGroup),
      ...stances,
    ];
  }
  if (front.side === null) return stances;

  const { faction, contract, work } = front.armies[front.side];
  const isSecret = contract?.state === "accepted" && contract.kind === "chest" && work === 0;
  if (front.stage === "clash" && !isSecret)
    stances.push([HERO, front.armies[opposite(front.side)].group, "war"]);
  const comrades = level.monsters.filter(({ birthFaction }) => birthFaction === faction);
  // Of two stances between the same pair, the first holds.
  return [
    ...stances,
    ...[...new Set(comrades.map(({ group }) => group))].map(
      (group): Stance => [HERO, group, "peace"],
    ),
  ];
}

/** What the goals of the great hunt and of the hero's contract had counted so far. */
function harmOf({ level }: State, front: Front): object[] {
  const hunted = ROLES.map((side) => front.armies[side]).map(({ group, points }) => ({
    by: group,
    to: front.objective,
    amount: points,
    slain: false,
  }));
  const harm = front.kind === "hunt" ? hunted : [];
  const contract = front.side && front.armies[front.side].contract;
  if (!front.side || !contract || contract.progress === 0) return harm;
  const { fighters } = front.armies[opposite(front.side)];
  const dead = fighters.filter((id) => level.monsters.every((each) => each.id !== id));
  const victims = contract.subject ? [contract.subject.id] : dead.slice(0, contract.progress);
  return [
    ...harm,
    ...victims.map((to) => ({ by: HERO, to, amount: 0, slain: contract.kind !== "head" })),
  ];
}

function frontOf({ level }: State, front: Front): object {
  const { holder, attacker } = front.armies;
  const { x, y } = front.place;
  const own = front.side && front.armies[front.side];
  const campOf = ({ faction, contract }: Front["armies"][Role]): object => ({
    chest:
      level.props.find(({ kind, patron }) => kind === "war_chest" && patron === faction)?.id ??
      null,
    prisoner: null,
    holdings: [],
    contract: contract && { ...contract, isDemand: false },
  });
  return {
    ...front,
    preparations: [],
    isAlone: false,
    debtors: [],
    stage: front.announced ? front.stage : "unseen",
    // No other front was foretold a twist, so it has none.
    preparationTurns: 20,
    hasTurned:
      front.kind !== "talks" ||
      (front.stage !== "before" && !front.talking && front.winner !== "both"),
    work: own ? Math.floor((1000 * own.work) / own.share) : 0,
    camps: { holder: campOf(holder), attacker: campOf(attacker) },
    places: {
      holderCamp: holder.camp,
      attackerCamp: attacker.camp,
      holderLine: holder.rally,
      attackerLine: attacker.rally,
      start: front.place,
      exit: front.place,
      north: { x, y: Math.max(1, y - 4) },
      south: { x, y: y + 4 },
    },
  };
}

function culpritOf({ level, war }: State, id: number | null | undefined): object | null {
  if (id === null || id === undefined) return null;
  const creature = level.monsters.find((each) => each.id === id);
  const party = creature && isFollower(creature) ? HERO : (creature?.group ?? id);
  return { id, party, side: war.here.front?.side ?? null };
}

function migrateCreature(state: State, creature: Creature, parties: readonly Party[]): object {
  const { x, y, mind, duty } = creature;
  const isSignalling = mind.kind === "signalling";

  const isWaiting = duty.kind === "bound" && state.war.here.front?.stage !== "clash";
  const hasOrders =
    duty.kind !== "leaving" &&
    !isWaiting &&
    parties.some(({ members }) => members.includes(creature.id));
  const newDuty = hasOrders ? { kind: "underOrders" } : { kind: "holding", post: { x, y } };
  return {
    ...creature,
    conditions: creature.conditions.map((each) => ({
      ...each,
      culprit: culpritOf(state, each.maker?.id),
    })),
    mind: isSignalling ? { kind: "guarding" } : mind,
    duty: ["marching", "leaving", "bound"].includes(duty.kind) ? newDuty : duty,
  };
}

/** The beaten who were still running are gone. A toll's guards stay, as ordinary members of their faction. */
function migrateLevel(state: State, level: Level, parties: readonly Party[]): object {
  return {
    ...level,
    monsters: level.monsters
      .filter(({ duty }) => duty.fights !== false)
      .map((each) => migrateCreature(state, each, parties)),
    fallen: [],
    clouds: level.clouds.map((cloud) => ({ ...cloud, culprit: culpritOf(state, cloud.culprit) })),
  };
}

function campaignOf({ war }: State): object {
  const { ending } = war;
  const rename = (old: { kind: string } | null): object | null =>
    old && { ...old, kind: FACTS[old.kind] ?? old.kind, front: null };
  const armies = ENDINGS_WITH_TWO_ARMIES.includes(ending?.id ?? "") ? "twoArmies" : "oneArmy";
  return {
    ...war,
    factions: war.factions.map((each) => ({
      ...each,
      strengthReason: rename(each.strengthReason),
      favourReason: rename(each.favourReason),
    })),
    fought: war.lastFront ? [war.lastFront] : [],
    passedUp: null,
    captives: [],
    holdings: war.holdings.map((holding) => ({ ...holding, front: null })),
    hunter: war.nemesis?.faction ?? null,
    history: war.history.map(rename),
    ending: ending && { ...ending, truths: [ending.victor === null ? "noArmy" : armies] },
  };
}

/** What it gives is then checked against today's schema, which also drops the retired fields. */
/** Release 2 passed a hunt on to the successor of a sold captain. Now it ends with that captain's death. */
function withoutInheritedHunt(state: State): State {
  const { war } = state;
  const sold = war.history.find(({ kind }) => kind === "betrayed")?.name;
  const isDead = war.history.some(({ kind, name }) => DEATHS.includes(kind) && name === sold);
  if (!isDead) return state;
  const coming = state.level.depth === LAST_DEPTH ? war.here.coming : [];
  return { ...state, war: { ...war, nemesis: null, here: { ...war.here, coming } } };
}

export function stateToFormat3(old: unknown): unknown {
  const state = withoutInheritedHunt(v.parse(oldState, old));
  const { front, counted } = state.war.here;
  const ofFront = front
    ? [...ROLES.map((side) => armyOf(state, front, side)), ...othersOf(state, front)]
    : [];
  const parties = [...ofFront, ...visitorsOf(state)];
  return {
    ...state,
    sheet: {
      ...state.sheet,
      picks: state.sheet.picks.map((pick) =>
        WAGES.includes(pick.from) ? { ...pick, from: "prize" } : pick,
      ),
    },
    campaign: campaignOf(state),
    battle: {
      front: front && frontOf(state, front),
      parties,
      stances: stancesOf(state),
      harm: front ? harmOf(state, front) : [],
      counted: [
        ...counted.map((what) => what.replace("theft", "caughtStealing")),
        ...(front?.warned ? ["warned null"] : []),
      ],
    },
    hero: migrateCreature(state, state.hero, []),
    level: migrateLevel(state, state.level, parties),
    above: state.above.map((level) => migrateLevel(state, level, [])),
  };
}
