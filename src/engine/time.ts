/** What happens between one action of the hero and the next. */

import { isAlive } from "../combat";
import { takeTurn } from "./ai/turn";
import { settle } from "./effects/interpreter";
import { tendFallen } from "./hero/companions";
import { lookUp } from "./model/content";
import { BEAT, type Condition, type Creature, TRACKING, TURN } from "./model/state";
import { lingering } from "./rules/cause";
import { ignite, tickClouds } from "./rules/clouds";
import { endCondition } from "./rules/conditions";
import { hurt } from "./rules/damage";
import { report } from "./rules/perception";
import { addMonster, removeProp } from "./rules/presence";
import { endlessPace } from "./rules/scaling";
import { tickBattle } from "./war/battle/turn";
import { hasCondition, isClimbing, isHero } from "./world/creatures";
import { creatureAt, tilesNear } from "./world/tiles";
import { percentOf, removeFrom, type World } from "./world/world";

function paced(creature: Creature, time: number): number {
  let percent = isHero(creature) ? 100 : endlessPace(creature.rank);
  if (hasCondition(creature, "hasted")) percent = percentOf(percent, 50);
  if (hasCondition(creature, "slowed")) percent = percentOf(percent, 150);
  return Math.max(1, Math.ceil(percentOf(time, percent) / BEAT)) * BEAT;
}

function suffer(
  world: World,
  creature: Creature,
  { kind, strength, maker, culprit }: Condition,
): void {
  if (kind !== "burning" && kind !== "poisoned") return;
  const burns = kind === "burning";
  const cause = lingering(maker, { kind: burns ? "burning" : "poison" }, creature, culprit);
  if (burns) ignite(world, creature, culprit);
  hurt(world, cause, creature, {
    amount: strength,
    element: burns ? "fire" : "poison",
    armed: false,
  });
}

function tickConditions(world: World, creature: Creature): void {
  if (creature.conditions.length === 0) return;
  for (const condition of [...creature.conditions]) {
    if (isAlive(creature)) suffer(world, creature, condition);
    if (condition.turns > 1) condition.turns -= 1;
    else if (isAlive(creature)) endCondition(world, creature, condition.kind);
  }
}

function admitArrivals(world: World): void {
  const { state, content } = world;
  const { level } = state;
  for (const arrival of level.arrivals.filter(({ at }) => at <= state.clock)) {
    removeFrom(level.arrivals, arrival);
    const kinds = arrival.monsters.map((id) => lookUp(content.monsters, id));
    const spots = tilesNear(world, isClimbing(state) ? level.down : level.up, kinds.length);
    const details = { group: state.nextId, duty: TRACKING, readyAt: state.clock + TURN };
    for (const [index, kind] of kinds.entries()) {
      const spot = spots[index];
      if (spot)
        addMonster(world, kind, spot, {
          ...details,
          mind: { kind: "searching", at: spot, turnsLeft: 1 },
        });
    }
    const [leader] = kinds;
    if (leader) world.events.push({ type: "hunted", name: leader.name });
  }
}

function tick(world: World): void {
  const { hero, level, clock } = world.state;
  for (const monster of [...level.monsters]) tickConditions(world, monster);
  tickClouds(world);
  for (const prop of level.props.filter(
    ({ expiresAt }) => expiresAt !== null && expiresAt <= clock,
  )) {
    report(world, prop, (who) => ({ type: "vanished", who }));
    removeProp(world, prop);
  }
  settle(world);
  if (isAlive(hero)) admitArrivals(world);
}

/** Takes a monster's turn, and returns the clock time that it took. */
export type TurnTaker = (world: World, monster: Creature) => number;

/** Runs the world on until the hero, who has just spent this much time, is ready again. */
export function passTime(world: World, time: number, act: TurnTaker): void {
  const { state } = world;
  const { hero } = state;
  hero.readyAt = state.clock + paced(hero, time);
  while (state.clock < hero.readyAt && isAlive(hero)) {
    for (const monster of state.level.monsters.filter(({ readyAt }) => readyAt <= state.clock)) {
      if (creatureAt(world, monster) !== monster || !isAlive(hero)) continue;
      monster.readyAt = state.clock + paced(monster, act(world, monster));
      settle(world);
    }
    state.clock += BEAT;
    if (state.clock % TURN === 0 && isAlive(hero)) tick(world);
  }
  // The hero's conditions count the hero's own actions, however quick or slow those are.
  tickConditions(world, hero);
  settle(world);
}

/** As `passTime`, and the battle goes on too. A forecast leaves that out when it follows a fire to its end. */
export function passTurn(world: World, time: number, act: TurnTaker = takeTurn): void {
  const turnsSoFar = (): number => Math.floor(world.state.clock / TURN);
  const start = turnsSoFar();
  passTime(world, time, act);
  for (let turn = start; turn < turnsSoFar() && isAlive(world.state.hero); turn++)
    tickBattle(world);
  tendFallen(world);
  settle(world);
}
