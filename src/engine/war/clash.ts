/** One turn of a clash: the objective moves on, the armies get their orders, and a winner may emerge. */

import type { Point } from "../../grid/point";
import { pointOf, samePoint, stepsBetween, tilesBetween } from "../../grid/point";
import { stepTo, wayTo } from "../ai/steering";
import { FIELD } from "../levels/field";
import { packOf, settleGroup, wildKind } from "../levels/residents";
import { siteFor } from "../levels/site";
import { lookUp } from "../model/content";
import type { Creature, Duty, Prop } from "../model/state";
import { HERO_ID, TURN } from "../model/state";
import type { Army, Front, Role } from "../model/war";
import { opposite, ROLES } from "../model/war";
import type { Objective } from "../model/war-content";
import { report } from "../rules/perception";
import { canMarch, hasCondition, isCreature, isFollower } from "../world/creatures";
import type { World } from "../world/world";
import { countOnce } from "./ledger";
import { endFront } from "./outcome";
import { addWork, wreckTalks } from "./sides";
import { isCaptain, isUnderCover, objectiveOf, routsAt, standingIn, strengthOf } from "./standing";
import { isCompelled } from "./witnesses";

type March = Extract<Duty, { kind: "marching" }>;

/** Turns spent on the objective that make up a share of the work. */
const TURNS_FOR_A_SHARE = 7;
const ESCORT_STEPS = 2;
/** The turns of the talks on which wreckers come: first from the north, then from the south. */
const WAVES = [2, 8];
const PACKS_IN_A_WAVE = 3;

/** An army's fighters, with the hero if that is the side that the hero has taken. The hidden hold nothing. */
function bodiesOf(world: World, front: Front, role: Role): Creature[] {
  const { hero, level } = world.state;
  const party = front.side === role ? [hero, ...level.monsters.filter(isFollower)] : [];
  const bodies = [...standingIn(world, front.armies[role]), ...party];
  return bodies.filter((body) => !hasCondition(body, "hidden"));
}

function creditPresence(world: World, front: Front, present: readonly Creature[]): void {
  if (front.side === null || !present.includes(world.state.hero)) return;
  addWork(world, front, front.side, Math.ceil(front.armies[front.side].share / TURNS_FOR_A_SHARE));
}

function contestGround(world: World, front: Front, radius: number): void {
  const near = (role: Role): Creature[] =>
    bodiesOf(world, front, role).filter((body) => tilesBetween(body, front.place) <= radius);
  const lead = near("holder").length - near("attacker").length;
  if (lead === 0) return;
  const role = lead > 0 ? "holder" : "attacker";
  front.armies[role].points += 1;
  creditPresence(world, front, near(role));
}

function walk(world: World, front: Front, bound: Creature): void {
  if (!isCompelled(bound)) stepTo(world, bound, wayTo(world, bound, front.place));
}

function escort(world: World, front: Front, beast: Creature): void {
  const within = (role: Role, steps: number): Creature[] =>
    bodiesOf(world, front, role).filter((body) => stepsBetween(body, beast) <= steps);
  const escorts = within("holder", ESCORT_STEPS);
  if (escorts.length === 0 || within("attacker", 1).length > 0) return;
  walk(world, front, beast);
  creditPresence(world, front, escorts);
}

function performRite(world: World, front: Front, celebrant: Creature): void {
  if (!samePoint(celebrant, front.place)) walk(world, front, celebrant);
  else if (!isCompelled(celebrant)) front.armies.holder.points += 1;
}

/** The other side hires wild things to wreck the talks, if the hero is there to guard them. */
function sendWreckers(world: World, front: Front, wave: number): void {
  const site = siteFor(world, `wreckers ${wave}`);
  const kinds = Array.from({ length: PACKS_IN_A_WAVE }, () =>
    packOf(wildKind(site, canMarch)),
  ).flat();
  const duty = { kind: "marching", to: front.place, target: front.objective } as const;
  const south = wave === 0 ? -1 : 1;
  const edge = { x: front.place.x, y: front.place.y + south * Math.floor(FIELD.height / 2) };
  const details = { group: front.wildGroup, duty, readyAt: world.state.clock + TURN };
  const wreckers = settleGroup(site, kinds, edge, details);
  for (const wrecker of wreckers) {
    report(world, wrecker, (who) => ({ type: "appeared", who, how: "summoned" }));
  }
  // While the talks hold they are all the work there is, so half of a wave must be enough.
  const { holder } = front.armies;
  const health = wreckers.reduce((sum, wrecker) => sum + wrecker.health, 0);
  if (health > 0) holder.share = Math.min(holder.share, Math.ceil(health / 2));
}

function talk(world: World, front: Front, table: Creature | Prop | undefined): void {
  if (!table) wreckTalks(world, front);
  if (!front.talking) return;
  front.armies.holder.points += 1;
  const wave = WAVES.findLastIndex((turn) => front.armies.holder.points >= turn);
  const areDue = wave >= 0 && front.side === "holder";
  if (areDue && countOnce(world, `wreckers ${wave}`, null)) sendWreckers(world, front, wave);
}

export function advanceObjective(world: World, front: Front): void {
  const { objective } = lookUp(world.content.fronts, front.kind);
  const thing = objectiveOf(world, front);
  if (objective.kind === "ground") contestGround(world, front, objective.radius);
  if (objective.kind === "talks") talk(world, front, thing);
  if (!thing || !isCreature(thing)) return;
  if (objective.kind === "escort") escort(world, front, thing);
  if (objective.kind === "rite") performRite(world, front, thing);
}

function ordersFor(world: World, front: Front, role: Role): March {
  const { kind } = lookUp(world.content.fronts, front.kind).objective;
  const thing = objectiveOf(world, front);
  const march = (to: Point, target: number | null = null): March => ({
    kind: "marching",
    to: pointOf(to),
    target,
  });
  if (front.talking) return march(front.armies[role].rally);
  if (kind === "ground") return march(front.place);
  if (!thing || kind === "talks") {
    return march(standingIn(world, front.armies[opposite(role)])[0] ?? front.place);
  }
  return march(thing, role === "attacker" || kind === "hunt" ? thing.id : null);
}

/** A captain singles out a hero who has taken the other side, and so does an underdog's whole army. */
function singlesOutHero(world: World, front: Front, role: Role, fighter: Creature): boolean {
  if (front.talking || front.side !== opposite(role) || isUnderCover(world, front)) return false;
  return role !== front.favourite || isCaptain(world, fighter);
}

export function giveOrders(world: World, front: Front): void {
  for (const role of ROLES) {
    const orders = ordersFor(world, front, role);
    for (const fighter of standingIn(world, front.armies[role])) {
      const turnsOnHero = orders.target === null && singlesOutHero(world, front, role, fighter);
      fighter.duty = turnsOnHero ? { ...orders, target: HERO_ID } : orders;
    }
  }
  const beast = objectiveOf(world, front);
  if (beast && isCreature(beast) && beast.group === front.wildGroup && !isFollower(beast)) {
    beast.duty = { kind: "marching", to: front.place, target: null };
  }
}

function leader(score: (role: Role) => number): Role | null {
  const lead = score("holder") - score("attacker");
  if (lead === 0) return null;
  return lead > 0 ? "holder" : "attacker";
}

function winnerByObjective(world: World, front: Front, objective: Objective): Role | "both" | null {
  const thing = objectiveOf(world, front);
  const points = (role: Role): number => front.armies[role].points;
  switch (objective.kind) {
    case "rout":
      return null;
    case "ground":
      return ROLES.find((role) => points(role) >= objective.points) ?? null;
    case "talks":
      return front.talking && points("holder") >= objective.points ? "both" : null;
    case "hunt":
      return thing ? null : (leader(points) ?? front.favourite);
    case "breach":
      return thing ? null : "attacker";
    case "escort":
      if (!thing) return "attacker";
      return stepsBetween(thing, front.place) <= 1 ? "holder" : null;
    case "rite":
      if (!thing) return "attacker";
      return points("holder") >= objective.points ? "holder" : null;
  }
}

/** When time is up: the objective decides, and then the health left. */
function winnerOnTime(world: World, front: Front, objective: Objective): Role {
  if (objective.kind === "breach") return "holder";
  if (objective.kind === "escort" || objective.kind === "rite") return "attacker";
  const isRace = objective.kind === "ground" || objective.kind === "hunt";
  const health = (role: Role): number =>
    standingIn(world, front.armies[role]).reduce((sum, fighter) => sum + fighter.health, 0);
  return (
    (isRace ? leader((role) => front.armies[role].points) : null) ??
    leader(health) ??
    front.favourite
  );
}

/** Ends the front if it has been decided. That can be before the clash, by a raid on a camp. */
export function judgeFront(world: World, front: Front): void {
  const { objective } = lookUp(world.content.fronts, front.kind);
  const isRouted = (army: Army): boolean =>
    standingIn(world, army).length <= routsAt(front, army) || strengthOf(world, army.faction) === 0;
  const routed = [opposite(front.favourite), front.favourite].find((role) =>
    isRouted(front.armies[role]),
  );
  const achieved = winnerByObjective(world, front, objective);
  if (achieved) endFront(world, front, achieved, "objective");
  else if (routed) endFront(world, front, opposite(routed), "rout");
  else if (front.stage === "clash" && front.turnsLeft === 0) {
    endFront(world, front, winnerOnTime(world, front, objective), "time");
  }
}
