import type { Content, Depths, LayoutStyle, RegionKind } from "../model/content";
import { LAST_DEPTH } from "../model/state";

/** The endless depths go through the regions again. */
export function depthInCycle(depth: number): number {
  return ((depth - 1) % LAST_DEPTH) + 1;
}

export function spans(depths: Depths, depth: number): boolean {
  return depths !== null && depths[0] <= depth && depth <= depths[1];
}

export function regionAt(depth: number, content: Content): RegionKind {
  for (const region of content.regions.values()) {
    if (spans(region.depths, depthInCycle(depth))) return region;
  }
  throw new Error(`No region covers depth ${depth}`);
}

export function bossAt(depth: number, content: Content): string | null {
  const { boss } = regionAt(depth, content);
  return boss?.depth === depthInCycle(depth) ? boss.monster : null;
}

export function layoutStyleAt(depth: number, content: Content): LayoutStyle {
  return regionAt(depth, content).layout;
}

/** Every level of the descent has a boss or a front. In the endless depths the war is over. */
export function hasFront(depth: number, content: Content): boolean {
  return depth <= LAST_DEPTH && bossAt(depth, content) === null;
}
