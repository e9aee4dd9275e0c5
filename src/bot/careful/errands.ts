/** What the careful bot does when nothing is attacking it. */

import { createGuide, isAt, routeTo } from "../../assist";
import { type Command, hasEffect, type PropView, type View } from "../../engine";
import { pointOf, stepsBetween } from "../../grid/point";
import { canDrink } from "../ordeals";
import { carried, countOf, potions, strengthOf, useOnSelf } from "../supplies";
import type { Foresee } from "../types";
import { stepTo } from "../walker";
import { chooseGear } from "./build";
import { trade } from "./shopping";

/** Below this it would rather drink before the next fight than during it. */
const FIT_TO_FIGHT = 550;
/** With more life potions than it keeps in reserve, it drinks sooner. */
const FIT_WITH_PLENTY = 800;
const RESERVE = 2;
/** It does not cross a level to trade or to break a chest. */
const DETOUR_STEPS = 14;

function businessAt(view: View, prop: PropView): Command | null {
  const { service, kind } = prop;
  const { hero } = view;
  const target = pointOf(prop);
  if (service?.kind === "trader") return trade(view, service, target);
  if (service?.kind === "shrine") {
    const needed = hero.maxHealth - hero.health >= service.health * 0.8;
    return needed && service.charges > 0 && hero.gold >= service.price
      ? { type: "pray", target }
      : null;
  }
  const wakesSomething = kind.remains.some((effect) => effect.kind === "summon");
  const freesSomebody = kind.remains.some((effect) => effect.kind === "recruit");
  return freesSomebody || (kind.holdsLoot && !wakesSomething) ? { type: "attack", target } : null;
}

/** Keeps to one prop until its business there is done, and gives up on those that it cannot reach. */
export function createVisitor(
  isOnTheWay: (view: View, prop: PropView) => boolean = () => true,
): (view: View) => Command | null {
  const unreachable = new Set<number>();
  const guide = createGuide();
  let current: number | null = null;
  return (view) => {
    const begun = view.props.find(({ id }) => id === current);
    for (const prop of begun ? [begun, ...view.props] : view.props) {
      const isNear = prop === begun || stepsBetween(view.hero, prop) <= DETOUR_STEPS;
      const business = isNear && isOnTheWay(view, prop) ? businessAt(view, prop) : null;
      if (!business || unreachable.has(prop.id)) continue;
      const route = guide(view, isAt(view, prop), () => routeTo(view, prop));
      current = prop.id;
      if (route[0]) return route.length === 1 ? business : stepTo(view, route[0]);
      unreachable.add(prop.id);
    }
    current = null;
    return null;
  };
}

function needsHelp({ creatures }: View): boolean {
  const isAccompanied = creatures.filter(({ intent }) => intent === "following").length > 1;
  return !isAccompanied && creatures.some(({ side }) => side === "foe");
}

function castAhead(view: View, preview: Foresee): Command | null {
  const { hero } = view;
  for (const { kind, refusal } of hero.spells) {
    if (refusal) continue;
    const command: Command = { type: "cast", spell: kind.id, target: pointOf(hero) };
    const heals = kind.power.aim === "ally" && hasEffect(kind.power, "heal");
    const callsAlly = kind.power.aim === "self" && hasEffect(kind.power, "summon");
    const spare = hero.mana > hero.maxMana * 0.6;
    if (heals && hero.health < (spare ? 850 : FIT_TO_FIGHT)) return command;
    if (!spare || !needsHelp(view) || !callsAlly) continue;
    const outcome = preview(command);
    const isFirst = outcome.ok && !outcome.events.some(({ type }) => type === "vanished");
    if (isFirst) return command;
  }
  return null;
}

export function prepare(view: View, preview: Foresee): Command | null {
  const { hero } = view;
  const lasting = carried(view, "scroll")
    .filter(({ use }) => hasEffect(use, "recruit") || hasEffect(use, "reveal"))
    .map((scroll) => useOnSelf(view, scroll))
    .find((command) => preview(command).ok);
  const [weakest] = potions(view, "life");
  const fits = weakest && hero.health + strengthOf(weakest) <= hero.maxHealth;
  const isLow = hero.health < (countOf(view, "life") > RESERVE ? FIT_WITH_PLENTY : FIT_TO_FIGHT);
  const drink = fits && isLow && canDrink(view) ? useOnSelf(view, weakest) : null;
  return chooseGear(view) ?? lasting ?? castAhead(view, preview) ?? drink;
}
