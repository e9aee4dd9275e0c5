/** Taking a side at the front, and the horn that starts its clash. */

import { isAlive } from "../../../combat";
import { samePoint } from "../../../grid/point";
import { stepTo, wayTo } from "../../ai/steering";
import { chart } from "../../hero/knowledge";
import type { Plan } from "../../hero/plan";
import { NO_TIME } from "../../hero/plan";
import { siteTiles } from "../../levels/field";
import { chartWays, wayToField } from "../../levels/ways";
import type { Refusal } from "../../model/commands";
import { lookUp } from "../../model/content";
import type { Named } from "../../model/events";
import type { Progress } from "../../model/goals";
import { CLASH_TURNS } from "../../model/goals";
import type { Creature } from "../../model/state";
import { TURN } from "../../model/state";
import type { Front, Party, Role } from "../../model/war";
import { bandOf, opposite, ROLES } from "../../model/war";
import type { Holding } from "../../model/war-content";
import { raiseDin } from "../../rules/ordeals";
import { named } from "../../rules/perception";
import { hasCondition, isFollower, isRoused } from "../../world/creatures";
import { tilesNear } from "../../world/tiles";
import type { World } from "../../world/world";
import { record } from "../campaign/ledger";
import { factionNamed, favourOf, isSworn, swornRivalOf, wasBetrayed } from "../campaign/standing";
import { changeField } from "./changes";
import { acceptContract, openContract } from "./contracts";
import { progress, SHARE } from "./goals";
import { UNDER_ORDERS } from "./orders";
import {
  army,
  armyOf,
  countOnce,
  groupOf,
  HERO_PARTY,
  isOnField,
  isVisitor,
  openFront,
  partyOf,
  roleOf,
  setStance,
  sideOfParty,
  sidesOf,
  stanceBetween,
} from "./parties";
import { springPreparations } from "./preparations";

/** Enough to reach the line from the back of a camp. */
const RUN_STEPS = 17;
/** Steps behind an army's line, and south along it. They leave gaps, so that no one blast takes it. */
const FILES = [
  { behind: 0, south: 0 },
  { behind: 0, south: -2 },
  { behind: 0, south: 2 },
  { behind: 0, south: -4 },
  { behind: 0, south: 4 },
  { behind: 1, south: 1 },
  { behind: 1, south: -1 },
  { behind: 1, south: 3 },
  { behind: 1, south: -3 },
  { behind: 2, south: 0 },
  { behind: 2, south: 2 },
  { behind: 2, south: -2 },
];

/** The turn of the clash from which each army can call a move. They take it in turns. */
const FIRST_MOVE = { attacker: 2, holder: 4 };
/** In turns or steps: how long before a twist it is told of, and marked. */
const TWIST_NOTICE = 3;

export function holdingsOf({ content }: World, front: Front, role: Role): Holding[] {
  return front.camps[role].holdings.flatMap((id) => lookUp(content.fronts, id).holding ?? []);
}

/** The camps, the field and the way there go on the map, one input away. */
export function announceFront(world: World, front: Front): void {
  const { level } = world.state;
  const kind = lookUp(world.content.fronts, front.kind);
  const factionAt = (role: Role): Named => factionNamed(world, army(world, role).faction);
  if (level.field) chart(level, [...siteTiles(level.field), ...wayToField(level, level.up)]);
  chartWays(world);
  for (const item of level.items)
    item.seen ||= lookUp(world.content.items, item.item).type === "lever";
  for (const role of ROLES) {
    const { faction, captain } = army(world, role);
    const changes = [
      ...(kind.opening?.[role] ?? []),
      ...holdingsOf(world, front, role).flatMap(({ now }) => now),
    ];
    for (const change of changes) changeField(world, front, role, change);
    record(world, "met", faction, { name: captain?.name ?? null, front: { kind: kind.id, role } });
  }
  front.stage = "before";
  world.events.push({
    type: "frontAnnounced",
    front: named(kind),
    sign: kind.sign,
    holder: factionAt("holder"),
    attacker: factionAt("attacker"),
    favourite: factionAt(front.favourite),
    captains: ROLES.flatMap((role) => army(world, role).captain ?? []).map(({ kind, name }) => ({
      id: kind,
      name,
    })),
    turns: front.turnsLeft,
  });
}

/** Between every two parties of the front, and between each and the hero. */
export function makePeace(world: World): void {
  const parties = world.state.battle.parties.filter((party) => !isVisitor(world, party));
  for (const party of parties) {
    for (const other of parties)
      if (other.group < party.group) setStance(world, party.group, other.group, "peace");
    if (party.faction !== null) setStance(world, party.group, HERO_PARTY, "peace");
  }
}

/** Sets who fights whom in the clash. A secret contract keeps the hero's side from the enemy. */
export function drawLines(world: World, front: Front): void {
  if (front.stage !== "clash") return;
  if (sidesOf(world, front).isTruce) {
    makePeace(world);
    return;
  }
  const { parties } = world.state.battle;
  const on = (role: Role): Party[] => parties.filter((party) => sideOfParty(world, party) === role);
  for (const holder of on("holder")) {
    for (const attacker of on("attacker")) setStance(world, holder.group, attacker.group, "war");
  }
  if (front.isAlone)
    for (const role of ROLES) setStance(world, HERO_PARTY, army(world, role).group, "war");
  if (front.side === null || openContract(world)?.kind.isSecret) return;
  for (const { group } of on(opposite(front.side))) setStance(world, HERO_PARTY, group, "war");
}

/** Everyone of that faction on the level keeps the peace with a hero who fights for it. */
export function takeSide(world: World, front: Front, role: Role): void {
  if (front.side === role) return;
  const { faction } = army(world, role);
  front.side = role;
  front.work = 0;
  world.events.push({ type: "sideTaken", faction: factionNamed(world, faction) });
  const { contract } = front.camps[role];
  if (contract?.isDemand && contract.state === "offered") acceptContract(world, contract, faction);
  const groups = world.state.level.monsters
    .filter((each) => each.birthFaction === faction)
    .map(groupOf);
  for (const group of new Set([army(world, role).group, ...groups]))
    setStance(world, HERO_PARTY, group, "peace");
  drawLines(world, front);
  springPreparations(world, front);
}

/** `amount` is in thousandths of a share. */
export function addWork(world: World, front: Front, amount: number): void {
  const wasDone = front.work >= SHARE;
  front.work += amount;
  if (wasDone || front.work < SHARE || front.side === null) return;
  world.events.push({
    type: "shareDone",
    faction: factionNamed(world, army(world, front.side).faction),
  });
}

/** Whoever is fighting already, or is held, comes on at the usual pace. */
function canRun(fighter: Creature): boolean {
  const isHeld = hasCondition(fighter, "stunned") || hasCondition(fighter, "webbed");
  return isAlive(fighter) && !isHeld && !isRoused(fighter);
}

/** They walk every tile, so a trap in a doorway still takes its toll. */
function formRanks(world: World, front: Front): void {
  const runners = ROLES.flatMap((role) => {
    const { x, y } = front.places[`${role}Line`] ?? world.state.hero;
    const rear = Math.sign((front.places[`${role}Camp`]?.x ?? x) - x);
    const fighters = world.state.level.monsters.filter((each) => armyOf(world, each) === role);
    return fighters.filter(canRun).map((fighter, file) => {
      const { behind = 0, south = 0 } = FILES[file] ?? {};
      const [place = fighter] = tilesNear(world, { x: x + rear * behind, y: y + south }, 1);
      return { fighter, place };
    });
  });
  for (let steps = 0; steps < RUN_STEPS; steps++) {
    for (const { fighter, place } of runners) {
      if (canRun(fighter) && !samePoint(fighter, place))
        stepTo(world, fighter, wayTo(world, fighter, place));
    }
  }
  // The hero sees them arrive before any of them strikes.
  for (const { fighter } of runners)
    fighter.readyAt = Math.max(fighter.readyAt, world.state.clock + 2 * TURN);
}

export function startClash(world: World, front: Front): void {
  if (front.stage === "unseen") announceFront(world, front);
  if (front.stage !== "before") return;
  front.stage = "clash";
  front.turnsLeft = CLASH_TURNS;
  const type = sidesOf(world, front).isTruce ? "talksBegan" : "clashBegan";
  world.events.push({ type, front: named(lookUp(world.content.fronts, front.kind)) });
  formRanks(world, front);
  for (const monster of world.state.level.monsters) {
    if (partyOf(world, monster) && !isFollower(monster)) monster.duty = UNDER_ORDERS;
  }
  for (const role of ROLES) {
    army(world, role).nextMoveAt = world.state.clock + FIRST_MOVE[role] * TURN;
    for (const change of holdingsOf(world, front, role).flatMap(({ atHorn }) => atHorn))
      changeField(world, front, role, change);
  }
  drawLines(world, front);
  springPreparations(world, front);
  raiseDin(world);
}

export function twistProgress(world: World, front: Front): Progress & { isNear: boolean } {
  const measured = progress(
    world,
    army(world, "holder"),
    lookUp(world.content.fronts, front.kind).twist.when,
  );
  const { figure } = measured;
  const isCounting =
    front.stage === "clash" && (figure?.unit === "turns" || figure?.unit === "steps");
  return { ...measured, isNear: isCounting && figure.value <= TWIST_NOTICE };
}

export function twistIfDue(world: World, front: Front): void {
  if (front.stage !== "clash" || front.hasTurned) return;
  const { name, text, news, changes, sides } = lookUp(world.content.fronts, front.kind).twist;
  const { state, isNear } = twistProgress(world, front);
  const factionAt = (role: Role): Named => factionNamed(world, army(world, role).faction);
  const about = { name, holder: factionAt("holder"), attacker: factionAt("attacker") };
  if (state !== "met") {
    if (isNear && countOnce(world, "twist", null))
      world.events.push({ type: "twistLooms", ...about, text });
    return;
  }
  front.hasTurned = true;
  if (sides) front.turnsLeft = CLASH_TURNS;
  world.events.push({ type: "frontTurned", ...about, text: news });
  for (const role of ROLES) {
    for (const change of changes[role] ?? []) changeField(world, front, role, change);
  }
  if (sides) drawLines(world, front);
}

export function whyNotBack(world: World, faction: string): Refusal | null {
  const front = openFront(world);
  const role = roleOf(world, faction);
  if (!front || front.stage === "unseen" || !role) return { reason: "noFront" };
  if (front.side === role) return null;

  const { name } = factionNamed(world, faction);
  const rival = swornRivalOf(world, faction);
  if (rival && !isSworn(world, faction))
    return { reason: "rivalMember", faction: factionNamed(world, rival).name };
  if (front.side !== null || front.isAlone) return { reason: "sideTaken" };
  if (wasBetrayed(world, faction)) return { reason: "oathbreaker", faction: name };
  const isHunted =
    bandOf(favourOf(world, faction)) === "hunted" && !front.camps[role].contract?.amnesty;
  const isProvoked = stanceBetween(world, HERO_PARTY, army(world, role).group) === "war";
  return isHunted || isProvoked ? { reason: "disliked", faction: name } : null;
}

export function planBack(world: World, faction: string, withContract: boolean): Plan {
  const front = openFront(world);
  const role = roleOf(world, faction);
  const refusal = whyNotBack(world, faction);
  if (!front || !role || refusal) return refusal ?? { reason: "noFront" };
  const contract = withContract ? front.camps[role].contract : null;
  if (withContract && contract?.state !== "offered") return { reason: "notOffered" };
  if (withContract && front.stage !== "before") return { reason: "clashBegun" };
  if (!withContract && front.side === role) return { reason: "noEffect" };

  return () => {
    takeSide(world, front, role);
    if (contract?.state === "offered") acceptContract(world, contract, faction);
    return NO_TIME;
  };
}

export function planSignal(world: World): Plan {
  const front = openFront(world);
  if (!front) return { reason: "noFront" };
  if (front.stage === "clash") return { reason: "clashBegun" };
  if (!isOnField(world, world.state.hero)) return { reason: "notOnField" };
  return () => {
    startClash(world, front);
    return TURN;
  };
}

export function planStandAlone(world: World): Plan {
  const front = openFront(world);
  if (!front || !lookUp(world.content.fronts, front.kind).heldBy) return { reason: "noFront" };
  if (front.side !== null || front.isAlone) return { reason: "sideTaken" };
  return () => {
    front.isAlone = true;
    world.events.push({ type: "stoodAlone" });
    drawLines(world, front);
    return NO_TIME;
  };
}
