/** Taking the stairs, and arriving. */

import { settle } from "../effects/interpreter";
import { isCompanion } from "../hero/companions";
import { followersOf, promote } from "../hero/followers";
import { NO_TIME, type Plan } from "../hero/plan";
import { gainExperience, recover } from "../hero/progress";
import { sendPursuer } from "../hero/relic";
import type { Command, Layout } from "../model/commands";
import type { Content } from "../model/content";
import { lookUp } from "../model/content";
import type { GameEvent } from "../model/events";
import { type Creature, GUARDING, LAST_DEPTH } from "../model/state";
import { realign } from "../rules/allegiance";
import { endCondition } from "../rules/conditions";
import { named } from "../rules/perception";
import { occupy, removeMonster } from "../rules/presence";
import { isCaptain } from "../war/battle/parties";
import { endCampaign } from "../war/campaign/ending";
import { occupyLevel, settleLevel } from "../war/campaign/occupation";
import type { Sign } from "../war/campaign/signs";
import { isClimbing, kindOf } from "../world/creatures";
import { terrainAt, tilesNear } from "../world/tiles";
import type { World } from "../world/world";
import type { Base } from "./base";
import { buildBase, nextDepth, openBase } from "./base";
import { reopenLevel } from "./climb";
import { isSoundLayout } from "./layout";
import { chartWays } from "./ways";

/** Followers come from wherever they are, so that nobody has to wait for them at the stairs. */
function leavingParty(world: World): Creature[] {
  const followers = followersOf(world).filter(
    (monster) =>
      isCompanion(monster) ||
      (monster.master !== null && !kindOf(world, monster).fleeting && !isCaptain(world, monster)),
  );
  for (const follower of followers) {
    // Or they would be left behind, with nothing said.
    endCondition(world, follower, "maddened");
    removeMonster(world, follower);
  }
  return followers;
}

export function placeParty(world: World, followers: readonly Creature[]): void {
  const { state } = world;
  const { hero, level } = state;
  const party = [hero, ...followers];
  const spots = tilesNear(world, isClimbing(state) ? level.down : level.up, party.length);
  for (const [index, member] of party.entries()) {
    const spot = spots[index];
    if (!spot) continue;
    Object.assign(member, spot, { mind: GUARDING, windup: null, readyAt: state.clock });
    if (member !== hero) {
      level.monsters.push(member);
      promote(world, member);
    }
    occupy(world, member);
  }
  realign(world);
}

export function arrivalEvent(world: World, cameFrom: string | null, followers: number): GameEvent {
  const { state, content } = world;
  const kind = lookUp(content.regions, state.level.region);
  const climbing = isClimbing(state);
  const region = kind.id === cameFrom || climbing ? null : { ...named(kind), text: kind.text };
  return { type: "arrived", depth: state.level.depth, climbing, region, followers };
}

function changeLevel(world: World, open: (sign: Sign | undefined) => void): void {
  const { state, content } = world;
  const cameFrom = state.level.region;
  const climbing = isClimbing(state);
  const sign = settleLevel(world);
  const followers = leavingParty(world);
  const told = world.events.length;
  open(sign);
  placeParty(world, followers);
  state.phase = "playing";
  state.sheet.target = null;
  world.events.splice(told, 0, arrivalEvent(world, cameFrom, followers.length));
  if (!climbing) gainExperience(world, content.tuning.hero.experiencePerDepth * state.level.depth);
  recover(world, "depth");
  if (climbing) sendPursuer(world);
  else occupyLevel(world, sign);
  // A front tells of the ways when it is announced.
  if (!climbing && !state.battle.front) chartWays(world);
  settle(world);
}

/** A faction that holds the forge has turned its lord out, so its level has a field in place of a lair. */
function withoutBosses(content: Content): Content {
  const regions = [...content.regions].map(
    ([id, region]) => [id, { ...region, boss: null }] as const,
  );
  return { ...content, regions: new Map(regions) };
}

function descendInto(world: World, layout: Layout, built?: Base): void {
  const { state, content } = world;
  changeLevel(world, (sign) => {
    const build = (from: Content): Base => buildBase(state.setup, layout, nextDepth(state), from);
    const base = sign?.kind.heldBy ? build(withoutBosses(content)) : (built ?? build(content));
    // Only an unfinished escape ever goes back up, so nothing else keeps its levels.
    if (state.setup.quest === "escape" && !state.won) {
      state.above.push({ ...state.level, monsters: [], arrivals: [] });
    }
    openBase(world, base);
  });
}

function win(world: World): void {
  const { state } = world;
  settleLevel(world);
  endCampaign(world);
  state.won = true;
  state.phase = "won";
  world.events.push({ type: "won", quest: state.setup.quest });
}

/** Returns whether the hero is on a staircase, and so has left the level. */
export function takeStairs(world: World): boolean {
  const { state } = world;
  const terrain = terrainAt(world, state.hero);
  if (terrain === "stairsUp") {
    const above = state.above.pop();
    if (above) changeLevel(world, () => reopenLevel(world, above));
    else win(world);
  } else if (terrain === "stairsDown") {
    if (state.won) state.phase = "crossroads";
    else if (state.level.depth === LAST_DEPTH) win(world);
    else state.phase = "needsLayout";
  }
  return terrain === "stairsUp" || terrain === "stairsDown";
}

/** The commands that are given between levels. Null for any other. */
export function planTravel(world: World, command: Command, built?: Base): Plan | null {
  const { state } = world;
  if (command.type === "enter" && state.phase === "needsLayout") {
    if (!isSoundLayout(command.layout)) return { reason: "badLayout" };
    return () => {
      descendInto(world, command.layout, built);
      return NO_TIME;
    };
  }
  if (state.phase !== "won" && state.phase !== "crossroads") return null;
  if (command.type !== "descend" && command.type !== "retire") return null;
  return () => {
    state.phase = command.type === "descend" ? "needsLayout" : "retired";
    if (command.type === "retire") world.events.push({ type: "retired" });
    return NO_TIME;
  };
}
