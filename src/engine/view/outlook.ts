/**
 * The foes' turn is foretold by playing it: the creatures that the hero sees take their real turns
 * in an imagined world. Where chance has a say, it is played several times and the worst counts.
 */
import { pointOf, samePoint, stepsBetween } from "../../grid/point";
import { createRng } from "../../grid/random";
import { takeTurn } from "../ai/turn";
import type { Command } from "../model/commands";
import type { GameEvent, Who } from "../model/events";
import type { CreaturePlan, NextAction, Outlook } from "../model/foresight";
import { type Creature, HERO_ID } from "../model/state";
import { sideOf } from "../rules/allegiance";
import { describe, describeIfSeen, heroSees } from "../rules/perception";
import type { TurnTaker } from "../time";
import { isRoused } from "../world/creatures";
import { creatureAt } from "../world/tiles";
import type { World } from "../world/world";
import { quarryInSight } from "./creatures";
import { imagine } from "./imagine";
import { finishTurn, tryDeed, whyRefused } from "./preview";

const DRAWS = 6;
const WAIT: Command = { type: "wait" };

/** Of several actions in one turn, the earliest in this list is told. */
const BY_WEIGHT: readonly NextAction["kind"][] = [
  "attack",
  "announce",
  "notice",
  "approach",
  "move",
  "stay",
  "recover",
];

/** `by` narrows it to one attacker. */
function damageTo(events: readonly GameEvent[], victim: number, by?: number): number {
  return events
    .filter((event) => event.type === "damaged")
    .filter((hit) => hit.who.id === victim && (by === undefined || hit.by?.id === by))
    .reduce((sum, { amount }) => sum + amount, 0);
}

function playTurn(real: World, command: Command, draw: number, act: TurnTaker): World {
  const world = imagine(real, { withAnnouncers: true });
  world.state.rng = createRng("outlook", draw);
  finishTurn(world, tryDeed(world, command), act);
  return world;
}

/** `first` is the first draw, if it has been played already. */
export function dangerAfter(real: World, command: Command, first?: World): number {
  if (whyRefused(real, command)) return 0;
  let worst = 0;
  for (let draw = 0; draw < DRAWS; draw++) {
    const { events, state } = (draw === 0 && first) || playTurn(real, command, draw, takeTurn);
    worst = Math.max(worst, damageTo(events, HERO_ID));
    const chanceHadNoSay = state.rng.seed === createRng("outlook", draw).seed;
    if (chanceHadNoSay) break;
  }
  return Math.min(worst, real.state.hero.health);
}

/** A blow can take longer than a wait, be answered by thorns, or let another foe step up. */
function blowsAtHand(real: World, inSight: readonly Creature[]): Command[] {
  const { hero } = real.state;
  const foes = inSight
    .filter((monster) => sideOf(real, monster) === "foe")
    .sort((a, b) => stepsBetween(hero, a) - stepsBetween(hero, b));
  const blowAt = (foe: Creature): Command => ({ type: "attack", target: pointOf(foe) });
  const nearestRoused = foes.find((foe) => isRoused(foe) && !whyRefused(real, blowAt(foe)));
  const targets = foes.filter((foe) => foe === nearestRoused || stepsBetween(hero, foe) === 1);
  return targets.map(blowAt);
}

/** Takes a monster's turn, and says what it did with it. */
function watchTurn(world: World, monster: Creature): { action: NextAction; time: number } {
  const start = pointOf(monster);
  const earlier = world.events.length;
  const time = takeTurn(world, monster);
  const quarry = quarryInSight(world, monster);
  for (const event of world.events.slice(earlier)) {
    if (!("who" in event) || event.who?.id !== monster.id) continue;
    if (event.type === "noticed") return { action: { kind: "notice" }, time };
    if (event.type === "announced")
      return { action: { kind: "announce", ability: event.ability }, time };
    if (event.type !== "acted") continue;
    const struck = world.events.slice(earlier).filter((each) => each.type === "damaged");
    const victim =
      struck.find(({ who }) => who.id === HERO_ID) ?? struck.find(({ who }) => who.side !== "prop");
    const aimedAt = creatureAt(world, event.target);
    const target = victim?.who ?? (aimedAt === monster ? null : describeIfSeen(world, aimedAt));
    const ability = event.action.kind === "ability" ? event.action.what : null;
    return { action: { kind: "attack", ability, target, damage: 0 }, time };
  }
  if (samePoint(start, monster)) return { action: { kind: "stay" }, time };
  const closesIn = quarry !== null && stepsBetween(monster, quarry) < stepsBetween(start, quarry);
  return { action: { kind: closesIn ? "approach" : "move" }, time };
}

/** Gives the world in which they were played out, too. */
function plansOf(real: World, inSight: readonly Creature[]): [Map<number, CreaturePlan>, World] {
  const seen = new Map<number, { action: NextAction; quarry: Who | null }>();
  const played = playTurn(real, WAIT, 0, (world, monster) => {
    const { action, time } = watchTurn(world, monster);
    const weightiest = seen.get(monster.id)?.action.kind ?? "recover";
    if (BY_WEIGHT.indexOf(action.kind) < BY_WEIGHT.indexOf(weightiest)) {
      const quarry = quarryInSight(world, monster);
      seen.set(monster.id, { action, quarry: quarry && describe(world, quarry) });
    }
    return time;
  });
  const { events } = played;
  const planOf = (monster: Creature): CreaturePlan => {
    const { action, quarry } = seen.get(monster.id) ?? {
      action: { kind: "recover" },
      quarry: describeIfSeen(real, quarryInSight(real, monster)),
    };
    const damageToHero = damageTo(events, HERO_ID, monster.id);
    if (action.kind !== "attack" || !action.target) return { quarry, action, damageToHero };
    const damage = damageTo(events, action.target.id, monster.id);
    return { quarry, action: { ...action, damage }, damageToHero };
  };
  return [new Map(inSight.map((monster) => [monster.id, planOf(monster)])), played];
}

export function outlook(real: World): Outlook {
  const inSight = real.state.level.monsters.filter(
    (monster) => monster.mind.kind !== "disguised" && heroSees(real, monster),
  );
  const [plans, waited] = plansOf(real, inSight);
  const dangers = blowsAtHand(real, inSight).map((blow) => dangerAfter(real, blow));
  return { danger: Math.max(dangerAfter(real, WAIT, waited), ...dangers), plans };
}
