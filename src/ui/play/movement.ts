/** What stepping or pointing somewhere comes to: a move, a blow, a question or a journey. */

import { hazardAt, type Stop, stepClear } from "../../assist";
import type { PropView, View } from "../../engine";
import {
  type Direction,
  directionTowards,
  type Point,
  pointOf,
  samePoint,
  stepFrom,
  stepsBetween,
} from "../../grid/point";
import { capitalise, describeRefusal, describeStop, line, the } from "../../log";
import { openService } from "./dialogs/services";
import { edgeTowards, firstObstacle, isHalfBroken, isLostFromSight } from "./obstacles";
import type { Play } from "./play";
import { weaponAiming } from "./powers";

function hasFoe(view: View, point: Point): boolean {
  return view.creatures.some((other) => other.side === "foe" && samePoint(other, point));
}

/** Opens the dialog of a banner, trader or shrine. Gives whether there was one. */
function approach(play: Play, point: Point): boolean {
  const prop = play.run.view.props.find((each) => each.service && samePoint(each, point));
  if (prop) openService(play, prop);
  return prop !== undefined;
}

export function stepByHand(play: Play, direction: Direction): void {
  const ahead = stepFrom(play.run.view.hero, direction);
  if (approach(play, ahead)) return;
  play.driver.press(direction);
}

/** Walks up to an obstacle, and takes the last step as if by hand. */
function force(play: Play, at: Point): void {
  play.driver.walk({ kind: "travel", to: at }, ({ reason }) => {
    const { hero } = play.run.view;
    const isThere = (reason === "arrived" || reason === "hazard") && stepsBetween(hero, at) === 1;
    if (isThere) stepByHand(play, directionTowards(hero, at));
    return isThere;
  });
}

/** Walks as far towards a goal as the hero knows the ground. Gives whether there was any to walk. */
function drawNearer({ run, driver, narrator }: Play, goal: Point): boolean {
  const edge = edgeTowards(run.view, goal);
  if (!edge) return false;
  narrator.note(line("You look for a way there."));
  driver.walk({ kind: hasFoe(run.view, goal) ? "chase" : "travel", to: edge });
  return true;
}

/** Where no way is safe, the first try says what bars it, and the second goes on. */
export function meetObstacle(play: Play, stop: Stop, goal: Point | null): boolean {
  const { view } = play.run;

  const { reason } = stop;
  const isBarred = reason === "noRoute" || reason === "wayBlocked";
  if (!isBarred) return false;
  const warning = stepClear(view);
  if (warning) {
    play.narrator.note(describeStop(warning));
    return true;
  }
  const recalled = play.driver.recall();
  const obstacle = firstObstacle(recalled, goal);
  if (!obstacle) return goal !== null && drawNearer(play, goal);
  if (hasFoe(recalled, obstacle.at) && !hasFoe(view, obstacle.at)) {
    play.narrator.note(line("A sleeper bars the way. You go back to it."));
    play.driver.walk({ kind: "chase", to: obstacle.at });
    return true;
  }
  // Someone who stands in fire, gas or webs needs no telling of them.
  const hazard = view.props.some((prop) => samePoint(prop, obstacle.at))
    ? null
    : hazardAt(view, obstacle.at);
  const isWading = hazard !== null && play.driver.isWadingIn(hazard);
  const insists = play.driver.insistsOn(obstacle.at);
  if (obstacle.canForce && (isWading || insists || isHalfBroken(view, obstacle.at)))
    force(play, obstacle.at);
  else play.narrator.note(line(obstacle.text, "warning"));
  return true;
}

export function explore(play: Play): void {
  play.driver.walk({ kind: "explore" }, (stop) => meetObstacle(play, stop, null));
}

export function takeStairs(play: Play, which: "down" | "up"): void {
  const { stairsDown, stairsUp } = play.run.view;
  const stairs = which === "down" ? stairsDown : stairsUp;
  play.driver.walk({ kind: "stairs", which }, (stop) => meetObstacle(play, stop, stairs));
}

/** A blow or a step. A step that loses sight of the foe goes on until the foe is seen again. */
export function attackOrChase(play: Play): void {
  const { run, driver } = play;
  const choice = play.comingTurn().attack;
  const quarry = choice.target && pointOf(choice.target);
  if ("stop" in choice) {
    const shot = quarry && run.preview({ type: "attack", target: quarry });
    if (shot && !shot.ok && shot.refusal.reason === "noAmmo")
      play.narrator.note(describeRefusal(shot.refusal));
    driver.explain(choice.stop, (stop) => meetObstacle(play, stop, quarry));
    return;
  }
  const hasStepped = driver.assist(choice.command, choice.target) && choice.command.type === "move";
  if (hasStepped && quarry && isLostFromSight(run.view, quarry)) {
    driver.walkOn({ kind: "chase", to: quarry });
  }
}

/** Goes to a tile, or up to whatever stands on it, and never strikes. */
export function travelTo(play: Play, target: Point): void {
  const { view } = play.run;
  const propThere = ({ props }: View): PropView | undefined =>
    props.find((prop) => samePoint(prop, target));
  const sought = propThere(view);
  const isStruck = hasFoe(view, target) || sought !== undefined;
  if (stepsBetween(view.hero, target) === 1 && !isStruck) {
    stepByHand(play, directionTowards(view.hero, target));
    return;
  }
  play.driver.walk({ kind: "travel", to: pointOf(target) }, (stop) => {
    if (stop.reason !== "arrived") return meetObstacle(play, stop, target);
    if (sought && !propThere(play.run.view))
      play.narrator.note(line(`${capitalise(the(sought.kind.name))} is no longer here.`));
    return approach(play, target);
  });
}

/** Attacks a foe in reach, steps to a neighbour, breaks into a chest, and travels to anywhere else. */
export function goTo(play: Play, target: Point, byTouch = false): void {
  const { run, driver, cursor } = play;
  const { view } = run;
  const attack = { type: "attack", target: pointOf(target) } as const;
  if (samePoint(view.hero, target)) {
    if (run.preview({ type: "pickUp" }).ok) driver.send({ type: "pickUp" });
    else cursor.open(null, target);
  } else if (stepsBetween(view.hero, target) === 1) {
    stepByHand(play, directionTowards(view.hero, target));
  } else if (hasFoe(view, target) && run.preview(attack).ok) {
    // A mouse has seen the damage by hovering. A finger sees it now, and confirms.
    if (byTouch) cursor.open(weaponAiming(view.hero), target);
    else driver.attempt(attack);
  } else if (view.props.some((prop) => prop.kind.holdsLoot && samePoint(prop, target))) {
    force(play, target);
  } else travelTo(play, target);
}
