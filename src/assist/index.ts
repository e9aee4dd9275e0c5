/** Explore, travel and aim. These read only the view, so they know no more than the hero. */
export {
  type Advice,
  type Automation,
  type Errand,
  startErrand,
} from "./automation";
export { type Hazard, hazardAt, hazardFinder } from "./hazards";
export { createGuide, exploreGoals, exploreRoute, isAt, routeTo } from "./routes";
export type { Stop } from "./stops";
export { aimTargets, attackNearest, foesInView } from "./targets";
