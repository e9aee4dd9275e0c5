/** Taking a side at the front, working for it, and starting the clash. */

import type { Plan } from "../hero/plan";
import { NO_TIME } from "../hero/plan";
import type { Refusal } from "../model/commands";
import { lookUp } from "../model/content";
import { TURN } from "../model/state";
import type { Front, Role } from "../model/war";
import { bandOf, ROLES } from "../model/war";
import { raiseDin } from "../rules/ordeals";
import { named } from "../rules/perception";
import { creatureById, nameOf } from "../world/creatures";
import type { World } from "../world/world";
import { formRanks } from "./ranks";
import {
  areFeuding,
  factionNamed,
  favourOf,
  HERO_PARTY,
  isOnField,
  isSworn,
  openFront,
  roleOf,
  standingOf,
  swornRivalOf,
} from "./standing";

const CLASH_TURNS = 30;

export function takeSide(world: World, front: Front, role: Role): void {
  if (front.side === role) return;
  front.side = role;
  world.events.push({
    type: "sideTaken",
    faction: factionNamed(world, front.armies[role].faction),
  });
}

export function addWork(world: World, front: Front, role: Role, amount: number): void {
  const army = front.armies[role];
  const wasDone = army.work >= army.share;
  army.work += amount;
  if (wasDone || army.work < army.share || front.side !== role) return;
  world.events.push({ type: "shareDone", faction: factionNamed(world, army.faction) });
}

export function announceFront(world: World, front: Front): void {
  const { holder, attacker } = front.armies;
  const kind = lookUp(world.content.fronts, front.kind);
  const captains = [holder, attacker].flatMap(
    ({ fighters }) => creatureById(world, fighters[0] ?? null) ?? [],
  );
  front.announced = true;
  front.nextTurnAt = world.state.clock + TURN;
  world.events.push({
    type: "frontAnnounced",
    front: named(kind),
    sign: kind.sign,
    holder: factionNamed(world, holder.faction),
    attacker: factionNamed(world, attacker.faction),
    favourite: factionNamed(world, front.armies[front.favourite].faction),
    captains: captains.map((captain) => ({ id: captain.kind, name: nameOf(world, captain) })),
    turns: front.turnsLeft,
  });
}

export function startClash(world: World, front: Front): void {
  if (front.stage !== "before") return;
  if (!front.announced) announceFront(world, front);
  const kind = lookUp(world.content.fronts, front.kind);
  front.stage = "clash";
  front.turnsLeft = CLASH_TURNS;
  front.talking = kind.objective.kind === "talks";
  world.events.push({ type: front.talking ? "talksBegan" : "clashBegan", front: named(kind) });
  formRanks(world, front);
  raiseDin(world);
}

export function wreckTalks(world: World, front: Front): void {
  if (!front.talking) return;
  front.talking = false;
  front.turnsLeft = CLASH_TURNS;
  for (const role of ROLES) front.armies[role].points = 0;
  world.events.push({
    type: "talksFailed",
    front: named(lookUp(world.content.fronts, front.kind)),
  });
}

export function whyNotBack(world: World, faction: string): Refusal | null {
  const front = openFront(world);
  const role = front?.announced ? roleOf(front, faction) : undefined;
  if (!front || !role) return { reason: "noFront" };
  if (front.side === role) return null;
  const army = front.armies[role];
  const { name } = factionNamed(world, faction);
  const rival = swornRivalOf(world, faction);
  if (rival && !isSworn(world, faction))
    return { reason: "rivalMember", faction: factionNamed(world, rival).name };
  if (front.side !== null) return { reason: "sideTaken" };
  if (standingOf(world, faction)?.betrayed) return { reason: "oathbreaker", faction: name };
  const isHunted = bandOf(favourOf(world, faction)) === "hunted" && !army.contract?.amnesty;
  return isHunted || areFeuding(world, HERO_PARTY, army.group)
    ? { reason: "disliked", faction: name }
    : null;
}

export function planBack(world: World, faction: string, withContract: boolean): Plan {
  const front = openFront(world);
  const role = front && roleOf(front, faction);
  const refusal = whyNotBack(world, faction);
  if (!front || !role || refusal) return refusal ?? { reason: "noFront" };
  const contract = withContract ? front.armies[role].contract : null;
  if (withContract && contract?.state !== "offered") return { reason: "notOffered" };
  if (withContract && front.stage !== "before") return { reason: "clashBegun" };
  if (!withContract && front.side === role) return { reason: "noEffect" };
  return () => {
    takeSide(world, front, role);
    if (contract) {
      contract.state = "accepted";
      const kind = named(lookUp(world.content.contracts, contract.kind));
      world.events.push({
        type: "contractAccepted",
        contract: kind,
        faction: factionNamed(world, faction),
      });
    }
    return NO_TIME;
  };
}

export function planSignal(world: World): Plan {
  const front = openFront(world);
  if (!front) return { reason: "noFront" };
  if (front.stage !== "before") return { reason: "clashBegun" };
  if (!isOnField(world, world.state.hero)) return { reason: "notOnField" };
  return () => {
    startClash(world, front);
    return TURN;
  };
}
