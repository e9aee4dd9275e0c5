/** Explore, travel and aim. These read only the view, so they know no more than the hero. */

export { type AttackChoice, chooseAttack } from "./attack";
export {
  type Advice,
  type Automation,
  type Errand,
  startErrand,
} from "./automation";
export { isEncamped, withoutHostileCamps } from "./camps";
export { boldLeg, createExplorer, type FrontPolicy, type Leg, nextLeg } from "./explore";
export { type Hazard, hazardAt, hazardFinder, hazardUnderfoot } from "./hazards";
export {
  graveRiskOf,
  hazardEntered,
  isAboutFavour,
  isWadingOn,
  killsHero,
  potionsOf,
  type Risk,
  riskOf,
} from "./risks";
export { createGuide, isAt, nearestReachable, routeTo } from "./routes";
export { rememberSleepers } from "./sleepers";
export type { Stop } from "./stops";
export { aimTargets, foesInView } from "./targets";
export { callerOfMove, stepClear, threatsOn } from "./threats";
