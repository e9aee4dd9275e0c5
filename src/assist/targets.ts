/** Where an aiming cursor starts, and where it goes next. */

import type { PropView } from "../engine";
import {
  type Aim,
  type Command,
  type CreatureView,
  type Forecast,
  type GameEvent,
  HERO_ID,
  type LongOutcome,
  type View,
  type Who,
} from "../engine";
import {
  disc,
  inBounds,
  indexOf,
  type Point,
  pointOf,
  samePoint,
  tilesBetween,
} from "../grid/point";
import { hazardFinder } from "./hazards";
import { breaksPeace } from "./risks";

/** As far as any power reaches, in tiles. */
const LONGEST_RANGE = 10;
const MOST_REFUGES = 6;
/** The reach of the commonest blast, and how many tiles between foes are tried for one. */
const BLAST_TILES = 1.5;
const MOST_GAPS = 8;
const MOST_FAR_SIDES = 3;

/** Worth is counted in points of damage to a foe. A point of anyone else's health costs this many. */
const COST_OF_HARM: Readonly<Record<Who["side"], number>> = {
  hero: 3,
  ally: 2,
  neutral: 3,
  foe: 0,
  prop: 0,
};
const COST_OF_OFFENCE = 1000;
/** More than any one blow, so that the cursor starts on whoever has called an army's move. */
const SPOILING_WORTH = 500;
/** Creatures step out of fire and gas, so what it would do later counts for less. */
const LATER_SHARE = 0.25;

/** A boss's guard is down for a few turns only, and lesser foes can wait. */
const OPENING_WEIGHT = 3;

/** Nearest first, and of two as near, the weaker. */
export function foesInView(view: View): CreatureView[] {
  const distance = (foe: CreatureView): number => tilesBetween(view.hero, foe);
  return view.creatures
    .filter(({ side }) => side === "foe")
    .sort((a, b) => distance(a) - distance(b) || a.health - b.health);
}

export function burstsOnDeath({ kind }: CreatureView): boolean {
  return kind.traits.some((trait) => trait.kind === "trigger" && trait.on === "death");
}

/** Harm to a foe counts for more the sooner that foe could answer. */
function weightOf({ hero }: View, foe: CreatureView): number {
  const nearness = 1 - tilesBetween(hero, foe) / (2 * LONGEST_RANGE);
  if (foe.intent === "asleep") return 0.3 * nearness;
  if (foe.boss && !foe.guarded) return OPENING_WEIGHT * nearness;
  return (foe.quarry === HERO_ID ? 1 : 0.7) * nearness;
}

function hindrance(foe: CreatureView, event: GameEvent): number {
  if (!("who" in event) || event.who?.id !== foe.id) return 0;
  // Being braced only protects.
  const isHindered = event.type === "conditionBegan" && event.condition !== "braced";
  const isUpset =
    event.type === "moved" || event.type === "vanished" || event.type === "interrupted";
  return isHindered || isUpset ? 1 + foe.damageToHero : 0;
}

function goodDone(view: View, { hits, later, events }: LongOutcome): number {
  let good = events.some(({ type }) => type === "moveSpoiled") ? SPOILING_WORTH : 0;
  for (const { who, healing } of hits)
    if (who.side === "hero" || who.side === "ally") good += healing;
  for (const foe of foesInView(view)) {
    const hit = hits.find(({ who }) => who.id === foe.id);
    const lingering = later.find(({ who }) => who.id === foe.id)?.damage ?? 0;
    const besides = hit?.lethal
      ? 3 * foe.damageToHero
      : events.reduce((sum, event) => sum + hindrance(foe, event), 0);
    good += weightOf(view, foe) * ((hit?.damage ?? 0) + LATER_SHARE * lingering + besides);
  }
  return good;
}

function harmDone({ hits, later, war }: LongOutcome): number {
  let harm = COST_OF_OFFENCE * war.filter(breaksPeace).length;
  for (const { who, damage } of hits) harm += COST_OF_HARM[who.side] * damage;
  for (const { who, damage } of later) harm += COST_OF_HARM[who.side] * damage * LATER_SHARE;
  return harm;
}

function tilesInSight(view: View): Point[] {
  return disc(view.hero, LONGEST_RANGE).filter(
    (tile) => inBounds(view, tile) && view.visible[indexOf(view, tile)] === 1,
  );
}

/** Harmless tiles in reach, the furthest from any foe first. None if there is nobody to flee. */
function refuges(view: View, forecastAt: (tile: Point) => Forecast): Point[] {
  const foes = foesInView(view);
  if (foes.length === 0) return [];
  const hazardOn = hazardFinder(view);
  const room = (tile: Point): number => Math.min(...foes.map((foe) => tilesBetween(foe, tile)));
  const harmless = tilesInSight(view).filter((tile) => !hazardOn(indexOf(view, tile)));
  const found: Point[] = [];
  for (const tile of harmless.sort((a, b) => room(b) - room(a))) {
    if (found.length < MOST_REFUGES && forecastAt(tile).ok) found.push(tile);
  }
  return found;
}

/** Foes at the edge of a blast step out of whatever it leaves. */
function impactOnly(outcome: LongOutcome): LongOutcome {
  const hits = outcome.hits.map((hit) => ({
    ...hit,
    damage: hit.impact,
    lethal: hit.lethal && hit.impact === hit.damage,
  }));
  return { ...outcome, hits, later: [] };
}

/** Empty tiles from which a blast would catch several foes, the most first. */
function gapsBetween(view: View, foes: readonly Point[]): Point[] {
  const caught = (tile: Point): number =>
    foes.filter((foe) => tilesBetween(foe, tile) <= BLAST_TILES).length;
  return tilesInSight(view)
    .filter((tile) => caught(tile) > 1 && !foes.some((foe) => samePoint(foe, tile)))
    .sort((a, b) => caught(b) - caught(a))
    .slice(0, MOST_GAPS);
}

/** Tiles beside a foe from which a blast might miss everyone who is not one. */
function farSideOf(view: View, foe: Point): Point[] {
  const bystanders = [view.hero, ...view.creatures.filter(({ side }) => side !== "foe")];
  const room = (tile: Point): number =>
    Math.min(...bystanders.map((each) => tilesBetween(each, tile)));
  return tilesInSight(view)
    .filter((tile) => tilesBetween(foe, tile) <= BLAST_TILES && !samePoint(foe, tile))
    .sort((a, b) => room(b) - room(a))
    .slice(0, MOST_FAR_SIDES);
}

/** What the hero's side must break to win its front, or to lower a guard. */
export function propsToBreak({ war: { front }, creatures, props }: View): PropView[] {
  const goal = front?.stage === "clash" && front.side ? front.armies[front.side].progress : null;
  const wards = creatures.flatMap(({ guarded, opening }) => (guarded && opening?.targets) || []);
  return props.filter(({ id }) => goal?.targets.includes(id) || wards.includes(id));
}

/**
 * The tiles that an aiming cursor visits in turn: those where the action does some good, the best
 * first, and then what the hero's side must break. Where it does none anywhere, those where it can be done at all; and failing that, the
 * nearest foe, so that the player is told why not.
 */
export function aimTargets(
  view: View,
  { aim, command }: { readonly aim: Aim; readonly command: (target: Point) => Command },
  forecast: (command: Command) => Forecast,
): Point[] {
  const { hero } = view;
  const forecastAt = (tile: Point): Forecast => forecast(command(pointOf(tile)));
  if (aim === "self") return [pointOf(hero)];
  if (aim === "freeTile") return refuges(view, forecastAt);

  const rate = (
    tiles: readonly Point[],
    counted = (outcome: LongOutcome) => outcome,
  ): { tile: Point; good: number; worth: number }[] =>
    tiles.flatMap((tile) => {
      const outcome = forecastAt(tile);
      if (!outcome.ok) return [];
      const good = goodDone(view, counted(outcome));
      return { tile: pointOf(tile), good, worth: good - harmDone(outcome) };
    });
  const friends = [hero, ...view.creatures.filter(({ side }) => side === "ally")];
  const worstHurtFirst = friends.sort((a, b) => b.maxHealth - b.health - (a.maxHealth - a.health));
  const wanted = aim === "ally" ? worstHurtFirst : foesInView(view);
  const breakables = view.props
    .filter((prop) => aim !== "ally" && !prop.service && view.visible[indexOf(view, prop)] === 1)
    .sort((a, b) => tilesBetween(hero, a) - tilesBetween(hero, b));
  const [creatures, props] = [rate(wanted), rate(breakables)];

  const bestDirect = Math.max(0, ...creatures.map(({ worth }) => worth));
  const [mostGood] = creatures.toSorted((a, b) => b.good - a.good);
  const asides = mostGood && mostGood.worth < mostGood.good ? farSideOf(view, mostGood.tile) : [];
  const gaps = rate(aim === "tile" ? [...gapsBetween(view, wanted), ...asides] : [], impactOnly);
  const bestGap = gaps
    .filter(({ worth }) => worth > bestDirect)
    .sort((a, b) => b.worth - a.worth)
    .slice(0, 1);
  // A prop that merely stands in the same blast is no target of its own.
  const cunning = props.filter(({ worth }) => worth > bestDirect);
  const useful = [...creatures, ...cunning, ...bestGap]
    .filter(({ good }) => good > 0)
    .sort((a, b) => b.worth - a.worth);
  const aims = useful.length > 0 ? useful : creatures;
  const marks = propsToBreak(view);
  const goals = props.filter(
    (rated) => !aims.includes(rated) && marks.some((prop) => samePoint(prop, rated.tile)),
  );
  if (aims.length + goals.length > 0) return [...aims, ...goals].map(({ tile }) => tile);
  return wanted.length > 0 ? wanted.slice(0, 1).map(pointOf) : props.map(({ tile }) => tile);
}
