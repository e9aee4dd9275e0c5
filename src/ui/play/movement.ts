/** What stepping or pointing somewhere comes to: a move, a blow, a question or a journey. */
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
import { inDialog } from "./deferred";
import type { Play } from "./play";
import { weaponAiming } from "./powers";
import { askIfRash } from "./prompts";

export function serviceBeside({ props, hero }: View): PropView | undefined {
  return props.find((prop) => prop.service && stepsBetween(prop, hero) === 1);
}

function hasFoe(view: View, point: Point): boolean {
  return view.creatures.some((other) => other.side === "foe" && samePoint(other, point));
}

/** Opens the dialog of a banner, trader or shrine. Gives whether there was one. */
function approach(play: Play, point: Point): boolean {
  const prop = play.run.view.props.find((each) => each.service && samePoint(each, point));
  if (prop) inDialog(({ openService }) => openService(play, prop));
  return prop !== undefined;
}

export function stepByHand(play: Play, direction: Direction): void {
  const ahead = stepFrom(play.run.view.hero, direction);
  if (!approach(play, ahead) && !askIfRash(play, direction)) play.driver.press(direction);
}

/** Attacks a foe in reach, steps to a neighbour, and travels to anywhere else. */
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
    else driver.send(attack);
  } else {
    driver.walk({ kind: "travel", to: pointOf(target) }, () => approach(play, target));
  }
}
