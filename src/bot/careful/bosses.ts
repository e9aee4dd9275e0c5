/** How the careful bot lowers the guards that a dodge does not. */

import { routeTo } from "../../assist";
import {
  type Command,
  type CreatureView,
  type Effect,
  NEST_TILES,
  type PropView,
  type View,
} from "../../engine";
import type { Point } from "../../grid/point";
import { nearest, pointOf, stepsBetween, tilesBetween } from "../../grid/point";
import type { Foresee } from "../types";
import { stepTo, WAIT } from "../walker";

/** A burst vat or butt wets whatever is this near. */
const SPLASH_TILES = 2.5;

function clearsWeb(effect: Effect): boolean {
  if (effect.kind === "area") return effect.effects.some(clearsWeb);
  return effect.kind === "ignite" || effect.kind === "terrain";
}

function goTo(view: View, prop: PropView): Command | null {
  const [next, further] = routeTo(view, prop) ?? routeTo(view, prop, "bold") ?? [];
  return next && further ? stepTo(view, next) : null;
}

function strikeAt(view: View, prop: PropView, preview: Foresee): Command | null {
  const blow: Command = { type: "attack", target: pointOf(prop) };
  return preview(blow).ok ? blow : goTo(view, prop);
}

/** What stands beside her to clear the web with, or failing that her eggs. */
function toolAgainstNest(view: View, boss: CreatureView, eggs: string): PropView | undefined {
  const near = view.props.filter((prop) => tilesBetween(boss, prop) <= NEST_TILES);
  return (
    near.find(({ kind }) => kind.remains.some(clearsWeb)) ??
    near.find(({ kind }) => kind.id === eggs)
  );
}

const wouldSplash = (boss: CreatureView, vat: PropView): boolean =>
  tilesBetween(boss, vat) <= SPLASH_TILES;

function vatFor(view: View, boss: CreatureView, vat: string): PropView | undefined {
  const vats = view.props.filter(({ kind }) => kind.id === vat);
  return vats.find((each) => wouldSplash(boss, each)) ?? nearest(view.hero, vats);
}

/** It waits at the vat, weakening it, until he is near enough. */
function ambush(view: View, boss: CreatureView, vat: PropView, preview: Foresee): Command | null {
  const { hero } = view;
  if (wouldSplash(boss, vat)) return strikeAt(view, vat, preview);
  if (stepsBetween(hero, vat) > 1) return goTo(view, vat);
  if (vat.health > 1.5 * hero.damageNow) return strikeAt(view, vat, preview);
  return boss.intent === "hunting" && stepsBetween(hero, boss) > 1 ? WAIT : null;
}

export type GuardBreaker = (
  view: View,
  foes: readonly CreatureView[],
  preview: Foresee,
) => Command | null;

/** It gives null when there is no guard to lower, or lesser foes are at its throat. */
export function createGuardBreaker(): GuardBreaker {
  // Kept in mind, so that losing sight of the boss on the way starts no dithering.
  let tool: PropView | undefined;
  return (view, foes, preview) => {
    if (foes.some((foe) => !foe.boss && stepsBetween(view.hero, foe) === 1)) return null;
    const boss = foes.find((foe) => foe.boss);
    if (!boss) {
      const standing = view.props.find(({ id }) => id === tool?.id);
      const step = standing && foes.length === 0 ? goTo(view, standing) : null;
      if (!step) tool = undefined;
      return step;
    }
    const { guard } = boss.kind;
    tool = undefined;
    if (!boss.guarded || !guard || !("prop" in guard)) return null;
    tool = (guard.kind === "footing" ? toolAgainstNest : vatFor)(view, boss, guard.prop);
    if (!tool) return null;
    return guard.kind === "footing"
      ? strikeAt(view, tool, preview)
      : ambush(view, boss, tool, preview);
  };
}

/** Where to stand so that a great foe's guard comes down: at the place that its goal names. */
export function guardPost({ creatures, hero }: View): Point | null {
  const foe = creatures.find(({ opening }) => opening?.place);
  const place = foe?.opening?.place ?? null;
  // A foe that is itself the place has to be stood beside, which is only closing in.
  return foe && place && (foe.guarded || stepsBetween(foe, hero) > 1) ? place : null;
}
