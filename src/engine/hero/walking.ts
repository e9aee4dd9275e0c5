import { type Direction, stepFrom } from "../../grid/point";
import type { Refusal } from "../model/commands";
import { lookUp } from "../model/content";
import { LAST_DEPTH, TURN } from "../model/state";
import { isDrop, isStairs } from "../model/terrain";
import { sideOf } from "../rules/allegiance";
import { moveTo, struggles, swap } from "../rules/movement";
import { openFront } from "../war/battle/parties";
import { isSwornToRivals } from "../war/campaign/standing";
import { isBoss, isClimbing, nameOf } from "../world/creatures";
import { creatureAt, propAt, terrainAt } from "../world/tiles";
import type { World } from "../world/world";
import { planAttack } from "./fighting";
import { heroWeapon } from "./figures";
import type { Plan } from "./plan";

const LUNGE_PERCENT = 150;

export function whyNotStairs(world: World, stairs: "stairsDown" | "stairsUp"): Refusal | null {
  const { state } = world;
  if (stairs === "stairsUp") {
    if (isClimbing(state)) return null;
    return { reason: state.won ? "collapsed" : "needsRelic" };
  }
  if (isClimbing(state)) return { reason: "collapsed" };
  if (state.level.depth === LAST_DEPTH && openFront(world)) return { reason: "undecided" };
  // A great foe seals nothing: in the escape it may outlive its battle.
  const boss = !state.battle.front && state.level.monsters.find((each) => isBoss(world, each));
  if (boss) return { reason: "sealed", name: nameOf(world, boss) };
  const awaitsRelic = state.setup.quest === "escape" && state.level.depth === LAST_DEPTH;
  if (awaitsRelic) return { reason: "needsRelic" };
  return isSwornToRivals(world) ? { reason: "twoOaths" } : null;
}

function lunge(world: World, direction: Direction): void {
  const ahead = creatureAt(world, stepFrom(world.state.hero, direction));
  if (!ahead || ahead.mind.kind === "disguised" || sideOf(world, ahead) !== "foe") return;
  const plan = planAttack(world, ahead, LUNGE_PERCENT);
  if (typeof plan === "function") plan();
}

export function planMove(world: World, direction: Direction): Plan {
  const { hero } = world.state;
  const to = stepFrom(hero, direction);
  const terrain = terrainAt(world, to);
  if (terrain === "wall") return { reason: "wall" };
  const other = creatureAt(world, to);
  if (other && sideOf(world, other) === "foe") return planAttack(world, to);
  if (isDrop(terrain)) return { reason: terrain };
  const prop = propAt(world, to);
  if (prop) {
    const { service, name } = lookUp(world.content.props, prop.kind);
    return service ? { reason: "blocked", name } : planAttack(world, to);
  }
  const refusal = isStairs(terrain) ? whyNotStairs(world, terrain) : null;
  if (refusal) return refusal;
  return () => {
    if (struggles(world, hero)) return TURN;
    if (other) swap(world, hero, other, "step");
    else moveTo(world, hero, to, "step");
    if (heroWeapon(world).lunges && !isStairs(terrain)) lunge(world, direction);
    return TURN;
  };
}
