/** What stepping or pointing somewhere comes to: a move, a blow, a question or a journey. */
import { hazardAt } from "../../assist";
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
import { hazardName } from "../../log";
import { confirmFirst } from "../kit";
import { openService } from "./dialogs/services";
import type { Play } from "./play";
import { weaponAiming } from "./powers";
import { examine } from "./wording/examine";

export function serviceBeside({ props, hero }: View): PropView | undefined {
  return props.find((prop) => prop.service && stepsBetween(prop, hero) === 1);
}

function propAt(view: View, point: Point): PropView | undefined {
  return view.props.find((prop) => samePoint(prop, point));
}

function hasFoe(view: View, point: Point): boolean {
  return view.creatures.some((other) => other.side === "foe" && samePoint(other, point));
}

export function stepByHand(play: Play, direction: Direction): void {
  const { view } = play.run;
  const ahead = stepFrom(view.hero, direction);
  const prop = propAt(view, ahead);
  if (prop?.service) {
    openService(play, prop);
    return;
  }
  const hazard = hazardAt(view, ahead);
  const staysPut =
    prop || hasFoe(view, ahead) || view.hero.conditions.some(({ kind }) => kind === "webbed");
  // Someone already in the gas is on their way through it, and is not asked at every step.
  const isInIt = hazard?.kind !== "trap" && hazard?.kind === hazardAt(view, view.hero)?.kind;
  if (!hazard || staysPut || isInIt) {
    play.driver.press(direction);
    return;
  }
  confirmFirst({
    title: `Step into ${hazardName(hazard)}?`,
    text: examine(view, ahead).lead.join(" "),
    confirm: "Step in",
    onConfirm: () => play.driver.send({ type: "move", direction }),
  });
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
    driver.walk({ kind: "travel", to: pointOf(target) }, () => {
      const prop = propAt(run.view, target);
      if (prop?.service) openService(play, prop);
    });
  }
}
