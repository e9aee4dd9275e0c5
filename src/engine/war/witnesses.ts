/** Offences cost favour once the faction knows of them: at once on the field, else by an alarm. */

import { nearest, pointOf } from "../../grid/point";
import { COMPULSIONS } from "../model/effects";
import type { Creature, Prop, Signal } from "../model/state";
import type { Fact, Here } from "../model/war";
import { MOST_FAVOUR } from "../model/war";
import { SEARCH_TURNS } from "../rules/alarm";
import { interrupt } from "../rules/conditions";
import { describe, heroSees, report } from "../rules/perception";
import { creatureById, hasCondition, isCreature, isFollower } from "../world/creatures";
import type { World } from "../world/world";
import { removeFrom } from "../world/world";
import { changeFavour, countOnce, isCounted, record } from "./ledger";
import { armyOf, factionNamed, favourOf, isOnField, openFront } from "./standing";

/** The hero's actions between an alarm or a withdrawal being announced and its taking effect. */
const SIGNAL_TURNS = 3;

const COSTS: Partial<Record<Fact["kind"], number>> = { theft: 2 };
/** These are history once they are done, whoever knows of them. */
const RECORDED_WHEN_DONE: readonly Fact["kind"][] = ["theft", "captainSlain"];
const costOf = ({ kind }: Fact): number => COSTS[kind] ?? 1;

export function isCompelled(creature: Creature): boolean {
  return COMPULSIONS.some((kind) => hasCondition(creature, kind));
}

export function beginSignal(world: World, monster: Creature, signal: Signal): void {
  interrupt(world, monster);
  monster.mind = { kind: "signalling", signal, until: world.state.turn + SIGNAL_TURNS };
  report(world, monster, (who) => ({ type: "signalBegan", who, signal, turns: SIGNAL_TURNS }));
}

export function isSignalDone({ state }: World, { mind }: Creature): boolean {
  return mind.kind === "signalling" && mind.until <= state.turn;
}

function makeKnown(world: World, fact: Fact): void {
  if (!countOnce(world, fact.kind, fact.faction)) return;
  if (!RECORDED_WHEN_DONE.includes(fact.kind)) record(world, fact);
  changeFavour(world, -costOf(fact), fact);
}

function isPublic(world: World, victim: Creature | Prop): boolean {
  const isInClash =
    openFront(world)?.stage === "clash" && isCreature(victim) && armyOf(world, victim) !== null;
  return isInClash || isOnField(world, victim);
}

/** Each kind of offence costs a faction's favour once on a level. */
export function offend(world: World, fact: Fact, victim: Creature | Prop): void {
  const { war, level, hero } = world.state;
  const { kind, faction } = fact;
  if (war.isOver || faction === null || isCounted(world, kind, faction)) return;
  if (isPublic(world, victim) || favourOf(world, faction) === -MOST_FAVOUR) {
    makeKnown(world, fact);
    return;
  }
  // Only those who can see the hero know whom to blame, so the hero can see every witness.
  const witnesses = level.monsters
    .filter((monster) => monster.birthFaction === faction && !isFollower(monster))
    .filter((monster) => monster.mind.kind !== "asleep" && !isCompelled(monster))
    .filter((monster) => heroSees(world, monster))
    .map(({ id }) => id);
  if (witnesses.length === 0 || hasCondition(hero, "hidden")) return;
  const pending = war.here.unreported.find(
    (each) => each.fact.kind === kind && each.fact.faction === faction,
  );
  if (pending) {
    pending.witnesses = [...new Set([...pending.witnesses, ...witnesses])];
    return;
  }
  war.here.unreported.push({ fact, witnesses, crier: null });
  world.events.push({
    type: "witnessed",
    faction: factionNamed(world, faction),
    cost: costOf(fact),
  });
}

const isRaisingAlarm = ({ mind }: Creature): boolean =>
  mind.kind === "signalling" && mind.signal === "alarm";

/** One witness at a time stands and raises the alarm. One who is stopped tells nobody. */
function findCrier(world: World, deed: Here["unreported"][number]): Creature | undefined {
  const living = deed.witnesses.flatMap((id) => creatureById(world, id) ?? []);
  const able = living.filter((each) => each.id !== deed.crier || isRaisingAlarm(each));
  const free = able.filter((each) => !isCompelled(each));
  const crier = able.find(isRaisingAlarm) ?? nearest(world.state.hero, free);
  deed.witnesses = able.map(({ id }) => id);
  deed.crier = crier?.id ?? null;
  return crier;
}

export function advanceAlarms(world: World): void {
  const { hero, level, war } = world.state;
  const { unreported } = war.here;
  const criers = level.monsters.filter(isRaisingAlarm);
  if (criers.length + unreported.length === 0) return;
  const heard = criers.filter((crier) => isSignalDone(world, crier));
  for (const crier of heard)
    world.events.push({ type: "alarmRaised", who: describe(world, crier) });
  for (const deed of [...unreported]) {
    const crier = findCrier(world, deed);
    if (crier && heard.includes(crier)) makeKnown(world, deed.fact);
    if (!crier || isCounted(world, deed.fact.kind, deed.fact.faction)) removeFrom(unreported, deed);
    else if (!isRaisingAlarm(crier)) beginSignal(world, crier, "alarm");
  }
  for (const crier of criers.filter(({ id }) => !unreported.some((deed) => deed.crier === id))) {
    crier.mind = { kind: "searching", at: pointOf(hero), turnsLeft: SEARCH_TURNS };
  }
}

/** Leaving by the stairs outruns no witness. */
export function reportAll(world: World): void {
  for (const { fact } of world.state.war.here.unreported.splice(0)) makeKnown(world, fact);
}
