/** Announced attacks, and the way out of them. */
import type { CreatureView } from "../engine";
import { isStairs, isWalkable, type ThreatView, type View } from "../engine";
import { findPath } from "../grid/paths";
import { indexOf, type Point, samePoint } from "../grid/point";
import { hazardFinder } from "./hazards";
import type { Stop } from "./stops";

/** Of the hero's health. A foe may step into the way out, so only so much is staked on it. */
const LIGHT_SHARE = 0.1;

/** The hostile ones that will strike a tile, the soonest first. */
export function threatsOn({ threats }: View, point: Point): ThreatView[] {
  return threats
    .filter(({ hostile, tiles }) => hostile && tiles.some((tile) => samePoint(tile, point)))
    .sort((a, b) => a.turns - b.turns);
}

/** The way to the nearest harmless tile, if the hero can walk it in so many steps. */
function wayOutWithin(view: View, steps: number): Point[] | null {
  if (view.hero.conditions.some(({ kind }) => kind === "webbed")) return null;
  const hazardOn = hazardFinder(view);
  const foes = view.creatures.filter(({ side }) => side === "foe");
  const taken = new Set([...foes, ...view.props].map((thing) => indexOf(view, thing)));
  const isOpen = (index: number): boolean => {
    const terrain = view.terrain[index];
    if (!isWalkable(terrain) || isStairs(terrain) || taken.has(index)) return false;
    return (hazardOn(index)?.kind ?? "threat") === "threat";
  };
  const route = findPath(view, {
    from: view.hero,
    isGoal: (index) => hazardOn(index) === null,
    cost: (index) => (isOpen(index) ? 1 : Infinity),
  });
  return route && route.length <= steps ? route : null;
}

/** Such as a jet of flame, to a hero who is immune to fire. */
function isHarmless({ damage, ability }: ThreatView): boolean {
  const kinds = ability.power.effects.map(({ kind }) => kind);
  const onlyHurts = kinds.every((kind) => ["damage", "cloud", "ignite"].includes(kind));
  return damage === 0 && kinds.includes("damage") && onlyHurts;
}

/** What to tell a hero who stands in an announced attack that can harm them. Null for one who does not. */
export function stepClear(view: View): Extract<Stop, { reason: "stepClear" }> | null {
  const threat = threatsOn(view, view.hero).find((each) => !isHarmless(each));
  if (!threat) return null;
  return { reason: "stepClear", threat, from: view.hero, route: wayOutWithin(view, threat.turns) };
}

/** Whether the hero could spend a turn where they stand, and still walk clear of a light attack. */
export function hasTimeToSpare(view: View): boolean {
  return threatsOn(view, view.hero).every(
    ({ turns, damage }) =>
      damage < view.hero.health * LIGHT_SHARE && wayOutWithin(view, turns - 1) !== null,
  );
}

/** The foe in view who has called their army's move. */
export function callerOfMove({ threats, creatures }: View): CreatureView | undefined {
  const callers = threats.filter(({ ability }) => ability.isArmyMove).map(({ by }) => by);
  return creatures.find(({ id, side }) => side === "foe" && callers.includes(id));
}
