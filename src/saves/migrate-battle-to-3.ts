/** Makes format 3's battle, with its parties and stances, from the front and the visitors of format 2. */
import { type Front, HERO, isFollower, LAST_DEPTH, ROLES, type Role, type State } from "./format-2";

const TURN = 100;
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
type Stance = [number, number, "war" | "peace"];

export interface Party {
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
  readonly reserve: number;
}

const opposite = (side: Role): Role => (side === "holder" ? "attacker" : "holder");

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
    reserve: 0,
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

/** Format 3 asks more for these three, so a saved one takes the id under which its own terms are kept. */
function onEarlierTerms(kind: string): string {
  return ["head", "mark", "tally"].includes(kind) ? `earlier_${kind}` : kind;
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
    contract: contract && { ...contract, kind: onEarlierTerms(contract.kind), isDemand: false },
  });
  return {
    ...front,
    preparations: [],
    isAlone: false,
    debtors: [],
    stage: front.announced ? front.stage : "unseen",
    // A clash had 30 turns, and now has 36.
    turnsLeft: front.turnsLeft + (front.stage === "clash" ? 6 : 0),
    preparationTurns: 20,
    // No other front was foretold a twist, so it has none.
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

export function battleOf(state: State): { parties: Party[]; [field: string]: unknown } {
  const { front, counted } = state.war.here;
  const ofFront = front
    ? [...ROLES.map((side) => armyOf(state, front, side)), ...othersOf(state, front)]
    : [];
  const parties = [...ofFront, ...visitorsOf(state)];
  return {
    front: front && frontOf(state, front),
    parties,
    stances: stancesOf(state),
    harm: front ? harmOf(state, front) : [],
    counted: [
      ...counted.map((what) => what.replace("theft", "caughtStealing")),
      ...(front?.warned ? ["warned null"] : []),
    ],
  };
}
