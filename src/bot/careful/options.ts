/** The actions that are worth previewing in a fight, each with its price in points of damage. */

import { hazardFinder, routeTo } from "../../assist";
import {
  type Command,
  type CreatureView,
  hasEffect,
  type Power,
  type PropView,
} from "../../engine";
import {
  disc,
  indexOf,
  neighbours,
  type Point,
  pointOf,
  stepsBetween,
  tilesBetween,
} from "../../grid/point";
import { carried, countOf } from "../supplies";
import type { Battle } from "./appraisal";

export interface Option {
  readonly command: Command;
  readonly price: number;
  /** How many times its first effect counts: gas goes on working. */
  readonly weight: number;
}

const TARGETS_CONSIDERED = 2;
/** In turns. What takes none goes first, whenever it is worth its price at all. */
const INSTANT = 0.05;

function isStandable({ view }: Battle, point: Point): boolean {
  const index = indexOf(view, point);
  const isTaken = [...view.creatures, ...view.props].some(
    (each) => stepsBetween(each, point) === 0,
  );
  return view.visible[index] === 1 && view.terrain[index] === "floor" && !isTaken;
}

/** An archer jumps clear of its foes; anyone else jumps to the side of the nearest. Neither leaps into a pen. */
function landings(battle: Battle, power: Power): Point[] {
  const { view, foes } = battle;
  const [nearest] = foes;
  if (!nearest) return [];
  const isClose = stepsBetween(view.hero, nearest) === 1;
  if (isClose !== (view.hero.fighter === "ranged")) return [];
  const hazardOn = hazardFinder(view);
  const room = (point: Point): number => Math.min(...foes.map((foe) => stepsBetween(foe, point)));
  return (isClose ? disc(view.hero, power.range) : neighbours(nearest))
    .filter((point) => isStandable(battle, point) && !hazardOn(indexOf(view, point)))
    .sort((a, b) => room(b) - room(a))
    .slice(0, 1)
    .filter((point) => routeTo(view, point, "bold") !== null);
}

/** Prey first, since only the first few are previewed. A gate or a table can be prey too. */
function marksIn({ view, foes, prey }: Battle): (CreatureView | PropView)[] {
  if (prey.length === 0) return [...foes];
  const isPrey = ({ id }: { id: number }): boolean => prey.includes(id);
  return [
    ...foes.filter(isPrey),
    ...view.props.filter(isPrey),
    ...foes.filter((foe) => !isPrey(foe)),
  ];
}

function targetsFor(battle: Battle, power: Power): Point[] {
  const { hero } = battle.view;
  const within = (tiles: number): Point[] =>
    marksIn(battle)
      .filter((foe) => tilesBetween(hero, foe) <= tiles)
      .map(pointOf);
  if (hasEffect(power, "blink")) return landings(battle, power);
  if (power.aim === "ally" || hasEffect(power, "escape")) return [];
  if (power.aim !== "self") return within(power.range).slice(0, TARGETS_CONSIDERED);
  const reach = power.shape.kind === "burst" ? power.shape.radius + 1 : 4;
  return within(reach).length > 0 ? [pointOf(hero)] : [];
}

function spellOptions(battle: Battle): Option[] {
  const { hero } = battle.view;
  const plenty = hero.mana / Math.max(1, hero.maxMana);
  const urgency = battle.peril > hero.health / 3 ? 0.4 : 1;
  const perMana = (hero.damage / 16) * (1.25 - plenty) * urgency;
  return [...hero.spells, ...hero.factionSpells]
    .filter(({ refusal }) => !refusal)
    .flatMap(({ kind, mana }) => {
      const time = kind.isInstant ? INSTANT : 1;
      return targetsFor(battle, kind.power).map((target) => ({
        command: { type: "cast", spell: kind.id, target } as const,
        price: (mana * perMana) / time,
        weight: 1 / time,
      }));
    });
}

function isGraveFor({ view, foes, peril }: Battle): boolean {
  return peril > view.hero.health / 3 || foes.some(({ boss, guarded }) => boss && !guarded);
}

function itemOptions(battle: Battle): Option[] {
  const { view, foes } = battle;
  const isGrave = isGraveFor(battle);
  // With a flask to spare, a pair of foes is occasion enough.
  const crowd = countOf(view, "fire", "poison") > 1 ? 2 : 3;
  if (!isGrave && foes.length < crowd) return [];
  return carried(view, "fire", "poison", "missile", "scroll").flatMap((item) => {
    const power = item.thrown ?? item.use;
    if (!power) return [];
    const price = view.hero.damage * (item.group === "missile" ? 0.3 : 1) * (isGrave ? 0.7 : 1.6);
    return targetsFor(battle, power)
      .slice(0, 1)
      .map((target) => ({
        command: { type: item.thrown ? "throw" : "use", item: item.id, target } as const,
        price,
        weight: item.group === "poison" ? 4 : 1,
      }));
  });
}

function attackOptions(battle: Battle): Option[] {
  const { hero } = battle.view;
  const canShoot = hero.fighter === "ranged" && hero.ammo > 0;
  return marksIn(battle)
    .filter((foe) => canShoot || stepsBetween(hero, foe) === 1)
    .slice(0, TARGETS_CONSIDERED + 1)
    .map((foe) => ({
      command: { type: "attack", target: pointOf(foe) },
      // Arrows that a boss's guard would turn are better kept for the opening.
      price:
        "guarded" in foe && foe.guarded && stepsBetween(hero, foe) > 1 && hero.ammo < 8
          ? hero.damage
          : 0,
      weight: 100 / hero.weapon.time,
    }));
}

export function optionsIn(battle: Battle): Option[] {
  return [...attackOptions(battle), ...spellOptions(battle), ...itemOptions(battle)];
}
