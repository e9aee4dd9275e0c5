/** What a previewed action is worth, in points of damage to foes. */
import { contentFor } from "../../content";
import {
  type ConditionKind,
  type CreatureView,
  type GameEvent,
  type Hit,
  isBoon,
  type Preview,
  type View,
  type Who,
} from "../../engine";
import { stepsBetween } from "../../grid/point";
import { isStabber } from "./build";

const MONSTERS = contentFor([]).monsters;

/** A point of the hero's health is dearer than a point of a monster's. */
const HEALTH_WORTH = 2;
const MANA_WORTH = 2;
const SPOILING_WORTH = 2;
const TRUCE_WORTH = 2000;
/** How many times over harm counts to a boss in an opening, or to what a front turns on. */
const PREY_WEIGHT = 2;

export interface Battle {
  readonly view: View;
  /** The foes that it means to fight. */
  readonly foes: readonly CreatureView[];
  /** The ids of the creatures or props that a contract or a front turns on. */
  readonly prey: readonly number[];
  /** The damage that it expects to take before they are all dead. */
  readonly peril: number;
}

function foeConditionWorth(
  battle: Battle,
  foe: CreatureView,
  kind: ConditionKind,
  turns: number,
): number {
  const { hero } = battle.view;
  const menace = HEALTH_WORTH * foe.damageToHero;
  const blowsLeft = Math.ceil(foe.health / Math.max(1, foe.damageFromHero));
  const lasting = Math.min(turns, blowsLeft + battle.foes.length - 1);
  const isFar = stepsBetween(hero, foe) > 1;
  switch (kind) {
    case "stunned":
      return menace * lasting * 0.7;
    case "webbed":
      return isFar && foe.kind.fighter === "melee" ? menace * lasting * 0.45 : 0;
    case "slowed":
    case "weakened":
      return menace * lasting * 0.25;
    case "charmed":
    case "maddened":
      return battle.foes.length > 1 ? menace * lasting * 0.8 + foe.health / 2 : 0;
    case "vulnerable":
      return 0.35 * foe.damageFromHero * Math.min(turns - 1, blowsLeft - 1);
    case "frightened":
      return battle.peril > hero.health / 2 ? menace * 3 : 0;
    default:
      return 0;
  }
}

function isWorthAmbushing(foe: CreatureView): boolean {
  return foe.intent === "hunting" && !foe.guarded && foe.health > 1.5 * foe.damageFromHero;
}

function heroConditionWorth(
  { view, foes, peril }: Battle,
  kind: ConditionKind,
  turns: number,
): number {
  const { hero } = view;
  const beside = foes.filter((foe) => stepsBetween(hero, foe) === 1);
  const incoming = beside.reduce((sum, foe) => sum + foe.damageToHero, 0);
  switch (kind) {
    case "parrying":
      return Math.min(peril, turns * incoming) + beside.length * hero.damage;
    case "hidden": {
      const backstabs = isStabber(hero) && hero.weapon.sort === "light";
      return backstabs && foes.some(isWorthAmbushing)
        ? 1.4 * hero.damage + HEALTH_WORTH * incoming
        : 0;
    }
    case "empowered":
      return 0.45 * hero.damage * Math.min(turns - 1, foes.length * 2);
    case "hasted":
    case "shielded":
      return peril * 0.7;
    default:
      return -hero.damage;
  }
}

/** Every tile between the hero and a foe that must walk is a blow not taken. */
function distanceWorth(
  { view, foes }: Battle,
  move: Extract<GameEvent, { type: "moved" }>,
): number {
  const walkers = foes.filter((foe) => foe.kind.fighter === "melee" && !foe.boss);
  if (move.who.side === "ally") return move.how === "teleport" ? view.hero.damage / 2 : 0;
  if (move.how === "pull") {
    const shooter = foes.find(({ id, kind }) => id === move.who.id && kind.fighter === "ranged");
    return shooter && view.hero.fighter === "melee" ? shooter.damageToHero / 2 : 0;
  }
  if (move.who.side !== "hero") {
    const pushed = walkers.find(({ id }) => id === move.who.id);
    return pushed ? pushed.damageToHero / 2 : 0;
  }
  if (move.how !== "teleport" || view.hero.fighter === "melee") return 0;
  const leftBehind = walkers.filter((foe) => stepsBetween(foe, move.from) === 1);
  const spared = leftBehind.reduce((sum, foe) => sum + HEALTH_WORTH * foe.damageToHero, 0);
  return leftBehind.length > 0 ? spared + view.hero.damage : 0;
}

/** One that will not leave the level, such as a decoy, is worth only the blows that it draws. */
function allyWorth({ view, peril }: Battle, who: Who): number {
  const isFleeting = MONSTERS.get(who.kind)?.fleeting;
  return isFleeting ? Math.min(peril, 2 * view.hero.damage) : 5 * view.hero.damage;
}

/** What a fresh poison or fire will go on to deal, before its victim would have died anyway. */
function lingeringWorth(
  { foes }: Battle,
  foe: CreatureView,
  hit: Hit,
  events: readonly GameEvent[],
): number {
  const blowsLeft = Math.ceil((foe.health - hit.impact) / Math.max(1, foe.damageFromHero));
  for (const event of events) {
    if (event.type !== "conditionBegan" || event.who.id !== foe.id) continue;
    if (event.condition !== "burning" && event.condition !== "poisoned") continue;
    const turns = Math.min(event.turns, blowsLeft + foes.length + 1);
    return Math.min(foe.health - hit.impact, turns * (hit.damage - hit.impact));
  }
  return 0;
}

function eventWorth(battle: Battle, event: GameEvent, slain: ReadonlySet<number>): number {
  const { view, foes } = battle;
  if (event.type === "manaChanged") return MANA_WORTH * event.amount;
  if (!("who" in event) || !event.who || slain.has(event.who.id)) return 0;
  const { who } = event;
  const foe = foes.find(({ id }) => id === who.id);
  switch (event.type) {
    case "conditionBegan":
      if (who.side === "hero") return heroConditionWorth(battle, event.condition, event.turns);
      if (who.side === "ally") return isBoon(event.condition) ? view.hero.damage / 3 : 0;
      return foe ? foeConditionWorth(battle, foe, event.condition, event.turns) : 0;
    case "appeared":
      return who.side === "ally" ? allyWorth(battle, who) : 0;
    case "vanished":
      if (who.side === "ally") return -allyWorth(battle, who);
      return foe?.elite ? battle.peril * HEALTH_WORTH : 0;
    case "interrupted": {
      const threat = view.threats.find(({ by }) => by === who.id);
      if (threat?.ability.isArmyMove)
        return foe && battle.prey.includes(foe.id) ? SPOILING_WORTH * threat.damage : 0;
      return foe ? HEALTH_WORTH * foe.damageToHero : 0;
    }
    case "provoked":
      return foe ? 0 : -TRUCE_WORTH;
    case "moved":
      return distanceWorth(battle, event);
    default:
      return 0;
  }
}

export function appraise(battle: Battle, outcome: Preview): number {
  if (!outcome.ok) return -Infinity;
  const slain = new Set(outcome.hits.filter(({ lethal }) => lethal).map(({ who }) => who.id));
  let worth = 0;
  for (const hit of outcome.hits) {
    const { who, impact: damage, healing, lethal } = hit;
    const foe = battle.foes.find(({ id }) => id === who.id);
    if (who.side === "hero") worth += healing - HEALTH_WORTH * damage;
    else if (who.side === "ally") worth += (healing - damage) / 3;
    else if (foe) {
      const isPrey = (foe.boss && !foe.guarded) || battle.prey.includes(foe.id);
      const finish = lethal ? HEALTH_WORTH * foe.damageToHero : 0;
      worth += Math.min(damage, foe.health) * (isPrey ? PREY_WEIGHT : 1) + finish;
      worth += lingeringWorth(battle, foe, hit, outcome.events);
    } else if (battle.prey.includes(who.id)) worth += damage * PREY_WEIGHT;
    else if (who.side === "neutral" && damage > 0) worth -= TRUCE_WORTH;
    else if (who.side === "foe" && !lethal) worth -= damage;
  }
  for (const event of outcome.events) worth += eventWorth(battle, event, slain);
  return worth;
}
