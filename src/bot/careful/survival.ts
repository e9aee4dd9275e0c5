import { hazardFinder } from "../../assist";
import {
  type Command,
  type CreatureView,
  hasEffect,
  isStairs,
  isWalkable,
  isWater,
  type Power,
  type View,
} from "../../engine";
import { findPath } from "../../grid/paths";
import { indexOf, pointOf, stepsBetween } from "../../grid/point";
import { canDrink, isUnder } from "../ordeals";
import { carried, potions, strengthOf, useOnSelf } from "../supplies";
import type { Traveller } from "../walker";
import { stepTo } from "../walker";
import type { Battle } from "./appraisal";

const MARGIN = 130;
const HARRIED_MARGIN = 350;
const SPENT_HEALTH = 350;
const HUNT_STEPS = 5;

const isShooting = (foe: CreatureView): boolean =>
  foe.kind.fighter === "ranged" && foe.intent === "hunting";

const isNesting = (foe: CreatureView): boolean => foe.guarded && foe.kind.guard?.kind === "footing";

/** Too hurt to look for fights, with nothing left to drink. */
export function isSpent(view: View): boolean {
  return view.hero.health < SPENT_HEALTH && potions(view, "life").length === 0;
}

/** Smoke round the hero makes distant archers come close. */
export function takeCover({ view, foes }: Battle): Command | null {
  const bomb = carried(view, "missile").find(({ thrown }) => hasEffect(thrown, "cloud"));
  const archers = foes.filter((foe) => isShooting(foe) && stepsBetween(view.hero, foe) > 3);
  if (!bomb || archers.length < 2) return null;
  return { type: "throw", item: bomb.id, target: pointOf(view.hero) };
}

/** The damage to come if it killed these one after another, nearest first. */
export function perilFrom(foes: readonly CreatureView[]): number {
  let turns = 0;
  let peril = 0;
  for (const foe of foes) {
    turns += Math.min(12, Math.ceil(foe.health / Math.max(1, foe.damageFromHero)));
    peril += turns * foe.damageToHero * (foe.kind.fighter === "ranged" ? 0.4 : 0.7);
  }
  return peril;
}

function thrivesInWater({ kind }: CreatureView): boolean {
  return kind.traits.some((trait) => trait.kind === "armour" && trait.when === "inWater");
}

/** Tiles that are no place for this fight: a swimmer can hardly strike, and some foes must be drawn ashore. */
function wetGround(view: View): (index: number) => boolean {
  const { hero, creatures, terrain, width } = view;
  const close = creatures.filter((foe) => foe.intent === "hunting" && stepsBetween(hero, foe) <= 2);
  if (close.some((foe) => thrivesInWater(foe) && isWater(terrain[indexOf(view, foe)]))) {
    return (index) => [0, -1, 1, -width, width].some((offset) => isWater(terrain[index + offset]));
  }
  return (index) => close.length > 0 && terrain[index] === "deepWater";
}

/** The first step out of fire, gas, an announced attack or a fight in the water, towards the fight where there is a choice. */
export function dodge(view: View, foes: readonly CreatureView[]): Command | null {
  const { hero } = view;
  const hazardOn = hazardFinder(view);
  const here = hazardOn(indexOf(view, hero))?.kind;
  const isWet = wetGround(view);
  const seeksShore = isWet(indexOf(view, hero));
  if (here !== "fire" && here !== "gas" && here !== "threat" && !seeksShore) return null;
  if (hero.conditions.some(({ kind }) => kind === "webbed")) return null;
  const foesAndProps = [...view.creatures.filter(({ side }) => side === "foe"), ...view.props];
  const taken = new Set(foesAndProps.map((thing) => indexOf(view, thing)));
  const threats = view.threats.filter(({ tiles }) =>
    tiles.some((tile) => stepsBetween(tile, hero) === 0),
  );
  const route = findPath(view, {
    from: hero,
    isGoal: (index) => !hazardOn(index) && !isWet(index),
    limit: here === "threat" ? Math.min(...threats.map(({ turns }) => turns)) : 5,
    cost: (index) => {
      const terrain = view.terrain[index];
      const isShut = !isWalkable(terrain) || terrain === "web" || isStairs(terrain);
      return isShut || taken.has(index) || hazardOn(index)?.kind === "trap" ? Infinity : 1;
    },
  });
  const beside = foes.filter((foe) => stepsBetween(hero, foe) === 1);
  const isNearlyWon =
    here !== "threat" &&
    beside.length === 1 &&
    beside.every((foe) => foe.health <= foe.damageFromHero);
  // Leaving gas only to walk back through it, under fire, would cost more than staying.
  const mustCross =
    here === "gas" &&
    hero.fighter === "melee" &&
    foes.some((foe) => isShooting(foe) || isNesting(foe));
  return route?.[0] && !isNearlyWon && !mustCross ? stepTo(view, route[0]) : null;
}

function foesAtHand({ hero }: View, foes: readonly CreatureView[]): CreatureView[] {
  return foes.filter((foe) => foe.kind.fighter === "ranged" || stepsBetween(hero, foe) <= 2);
}

function damageFrom(foes: readonly CreatureView[]): number {
  return foes.reduce((sum, foe) => sum + foe.damageToHero, 0);
}

/** Whether the next two turns could kill. */
export function isInPeril(view: View, foes: readonly CreatureView[]): boolean {
  const near = foesAtHand(view, foes);
  const announced = view.threats.reduce(
    (sum, { damage, hostile }) => sum + (hostile ? damage : 0),
    0,
  );
  // Where a foe beside it would stop it drinking, it drinks as the foe comes up.
  const isLastChance = isUnder(view, "harrying") && near.length > 0;
  const margin = isLastChance ? HARRIED_MARGIN : MARGIN;
  return view.hero.health <= 2 * damageFrom(near) + announced / 2 + margin;
}

/** Heals, or runs by magic, when it is in peril. */
export function stayAlive({ view, foes, peril }: Battle): Command | null {
  const { hero } = view;
  if (!isInPeril(view, foes)) return null;
  const potion = potions(view, "life")
    .filter((each) => hero.health < hero.maxHealth - strengthOf(each) / 2)
    .at(-1);
  if (potion && canDrink(view)) return useOnSelf(view, potion);
  const wayOut = carried(view, "scroll").find(({ use }) => hasEffect(use, "escape"));
  if (wayOut && peril > hero.health) return useOnSelf(view, wayOut);
  const cure = hero.spells.find(
    ({ kind, refusal }) => kind.power.aim === "ally" && hasEffect(kind.power, "heal") && !refusal,
  );
  const helps = cure && damageFrom(foesAtHand(view, foes)) < MARGIN && hero.health < hero.maxHealth;
  return helps ? { type: "cast", spell: cure.kind.id, target: pointOf(hero) } : null;
}

/** A hero who means to run, and can hide, loses the hunt first. */
export function slipAway(view: View): Command | null {
  const { hero, creatures } = view;
  const isHunted = creatures.some(
    (foe) =>
      foe.side === "foe" && foe.intent === "hunting" && stepsBetween(hero, foe) <= HUNT_STEPS,
  );
  if (!isHunted || !(view.climbing || isSpent(view))) return null;
  const hides = ({ effects }: Power): boolean =>
    effects.some((effect) => effect.kind === "condition" && effect.condition === "hidden");
  const spell = hero.spells.find(({ kind, refusal }) => !refusal && hides(kind.power));
  return spell ? { type: "cast", spell: spell.kind.id, target: pointOf(hero) } : null;
}

export function refillMana(view: View, isPressed: boolean): Command | null {
  const { hero } = view;
  const [weakest] = potions(view, "mana");
  const isLow = hero.mana < (isPressed ? 12 : hero.maxMana * 0.25);
  return weakest && isLow && hero.mana < hero.maxMana && canDrink(view)
    ? useOnSelf(view, weakest)
    : null;
}

/** Whether one blow would end the only announced attack that there is. */
export function canKillAttacker({ hero, threats, creatures }: View): boolean {
  const attacker = creatures.find(({ id }) => threats.length === 1 && id === threats[0]?.by);
  return (
    attacker !== undefined &&
    stepsBetween(hero, attacker) === 1 &&
    attacker.health <= attacker.damageFromHero
  );
}

/** A battle that is won would raise them anyway, so in one it raises only a companion who is at hand. */
export function raiseFallen(view: View, travel: Traveller): Command | null {
  const { hero, props, creatures } = view;
  const body = props.find(({ service }) => service?.kind === "fallen");
  if (body?.service?.kind !== "fallen") return null;
  if (stepsBetween(hero, body) === 1) return { type: "raise", target: pointOf(body) };
  const isPinned = creatures.some((foe) => foe.side === "foe" && stepsBetween(hero, foe) === 1);
  const isUrgent =
    body.service.turns !== null && body.service.turns <= stepsBetween(hero, body) + 3;
  return isUrgent || (!isPinned && (body.service.turns !== null || stepsBetween(hero, body) <= 5))
    ? travel(view, body)
    : null;
}
