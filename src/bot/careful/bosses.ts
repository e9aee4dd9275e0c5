/** How the careful bot lowers the guards that a dodge does not. */

import { routeTo } from "../../assist";
import type { Command, CreatureView, Effect, PropView, View } from "../../engine";
import { nearest, pointOf, stepsBetween, tilesBetween } from "../../grid/point";
import type { Foresee } from "../types";
import { stepTo, WAIT } from "../walker";

/** A burst vat or butt wets whatever is this near. */
const SPLASH_TILES = 2.5;
const NEST_TILES = 3;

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

/** With what stands beside her, or failing that by breaking her eggs. */
function clearNest(view: View, boss: CreatureView, eggs: string, preview: Foresee): Command | null {
  const near = view.props.filter((prop) => tilesBetween(boss, prop) <= NEST_TILES);
  const tool =
    near.find(({ kind }) => kind.remains.some(clearsWeb)) ??
    near.find(({ kind }) => kind.id === eggs);
  return tool ? strikeAt(view, tool, preview) : null;
}

/** It waits at a vat, weakening it, and bursts it when he is near enough. */
function quench(view: View, boss: CreatureView, vat: string, preview: Foresee): Command | null {
  const { hero } = view;
  const vats = view.props.filter(({ kind }) => kind.id === vat);
  const ready = vats.find((each) => tilesBetween(boss, each) <= SPLASH_TILES);
  if (ready) return strikeAt(view, ready, preview);
  const next = nearest(hero, vats);
  if (!next) return null;
  if (stepsBetween(hero, next) > 1) return goTo(view, next);
  if (next.health > 1.5 * hero.damageNow) return strikeAt(view, next, preview);
  return boss.intent === "hunting" && stepsBetween(hero, boss) > 1 ? WAIT : null;
}

/** Null when there is no guard to lower, or lesser foes are at its throat. */
export function lowerGuard(
  view: View,
  foes: readonly CreatureView[],
  preview: Foresee,
): Command | null {
  const boss = foes.find(({ guarded }) => guarded);
  const guard = boss?.kind.guard;
  const isBeset = foes.some((foe) => !foe.boss && stepsBetween(view.hero, foe) === 1);
  if (!boss || !guard || guard.kind === "dodge" || isBeset) return null;
  return (guard.kind === "footing" ? clearNest : quench)(view, boss, guard.prop, preview);
}
