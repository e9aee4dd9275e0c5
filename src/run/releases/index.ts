/** Which code plays a recording. The live engine knows only today's rules: older ones are frozen. */
import { RULES_VERSION } from "../../engine";
import type { Release } from "../replay";

type Loader = () => Promise<Release>;

/** By rules version. `npm run freeze` makes each module as it is superseded, and never again. */
export const RELEASES: Readonly<Record<number, Loader>> = {
  1: () => import("./rules-1.frozen.js"),
  2: () => import("./rules-2.frozen.js"),
};

export function releaseOf(rules: number): Loader | undefined {
  return rules === RULES_VERSION ? () => import("../release") : RELEASES[rules];
}
