/** Moves the war on after each of the hero's turns. It is never run in a preview. */

import { tilesIn } from "../../grid/point";
import { settle } from "../effects/interpreter";
import { chart } from "../hero/knowledge";
import { fieldAround, wayToField } from "../levels/field";
import { TURN } from "../model/state";
import type { Front } from "../model/war";
import { heroSees } from "../rules/perception";
import type { World } from "../world/world";
import { considerOffer } from "./betrayal";
import { advanceCaptains } from "./captains";
import { advanceObjective, giveOrders, judgeFront } from "./clash";
import { reviewContract } from "./contracts";
import { advanceComings } from "./forge";
import { chartFront } from "./occupation";
import { announceFront, startClash } from "./sides";
import { isOnField, openFront } from "./standing";
import { advanceAlarms } from "./witnesses";

/** Turns to spare, beyond the walk, when the hero is told that the clash is near. */
const WARNING_TURNS = 12;
/** In steps. A hero this near the field needs no telling. */
const AT_THE_EDGE = 2;

function warnOnce(world: World, front: Front): void {
  const { hero, level } = world.state;
  if (front.warned || isOnField(world, hero)) return;
  const way = wayToField(level, hero);
  if (way.length <= AT_THE_EDGE || way.length + WARNING_TURNS < front.turnsLeft) return;
  // The way that the hero knows may be far longer than this one.
  chart(level, way);
  front.warned = true;
  world.events.push({ type: "frontLooms", turns: front.turnsLeft });
}

function passTurn(world: World, front: Front): void {
  front.nextTurnAt += TURN;
  front.turnsLeft = Math.max(0, front.turnsLeft - 1);
  if (front.stage === "clash") advanceObjective(world, front);
  else if (front.turnsLeft === 0) startClash(world, front);
}

function advanceFront(world: World, front: Front): void {
  const { clock, level } = world.state;
  if (!front.announced) {
    const tiles = level.field ? tilesIn(fieldAround(level.field)) : [];
    if (tiles.some((tile) => heroSees(world, tile))) {
      front.warned = true;
      chartFront(world);
      announceFront(world, front);
    }
    return;
  }
  while (front.nextTurnAt <= clock) passTurn(world, front);
  settle(world);
  if (front.stage === "before") warnOnce(world, front);
  else giveOrders(world, front);
  reviewContract(world, front);
  judgeFront(world, front);
}

export function advanceWar(world: World): void {
  const { state } = world;
  if (state.war.isOver || state.phase !== "playing") return;
  advanceAlarms(world);
  advanceCaptains(world);
  const front = openFront(world);
  if (front) advanceFront(world, front);
  advanceComings(world);
  considerOffer(world);
}
