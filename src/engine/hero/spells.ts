/** Which spells the hero knows, what they cost, and casting them. */

import { type Point, pointOf } from "../../grid/point";
import { followersAtHand } from "../effects/crowd-effects";
import { usePower, whyNotAim } from "../effects/powers";
import type { Refusal } from "../model/commands";
import { lookUp, type SpellKind } from "../model/content";
import { hasEffect, isViolent } from "../model/effects";
import { TURN } from "../model/state";
import { ECHO_WAIT, GOLD_PER_MANA } from "../model/traits";
import { isEngaged } from "../rules/circumstances";
import { named } from "../rules/perception";
import { hasRule, statOf, trigger } from "../rules/traits";
import { creatureAt } from "../world/tiles";
import { percentOf, type World } from "../world/world";
import { actAloud, whyWasted } from "./fighting";
import { NO_TIME, type Plan } from "./plan";
import { changeMana } from "./progress";

export function knownSpells({ state: { hero, sheet }, content }: World): SpellKind[] {
  return lookUp(content.classes, hero.kind)
    .spells.filter(({ level }) => level <= hero.level)
    .filter(({ spell, isChoice }) => !isChoice || sheet.spells.includes(spell))
    .map(({ spell }) => lookUp(content.spells, spell));
}

export function factionSpells({ state, content }: World): SpellKind[] {
  return state.sheet.taughtBy.flatMap((id) => lookUp(content.factions, id).terms?.spell ?? []);
}

function echoes(world: World, { power }: SpellKind): boolean {
  return isViolent(power) && hasRule(world, "echo");
}

export function manaCost(world: World, spell: SpellKind): number {
  const percent = 100 + statOf(world, world.state.hero, "manaCost");
  return Math.max(1, percentOf(spell.mana * (echoes(world, spell) ? 2 : 1), percent));
}

export function cooldownOf(world: World, spell: SpellKind): number {
  return spell.cooldown + (echoes(world, spell) ? ECHO_WAIT : 0);
}

export function whyNotCast(world: World, spell: SpellKind, cost: number): Refusal | null {
  const { hero, sheet, turn } = world.state;
  const wait = (sheet.cooldowns.find((each) => each.spell === spell.id)?.turn ?? 0) - turn;
  if (wait > 0) return { reason: "notReady", needed: wait };
  const lacking = cost - sheet.mana;
  const canPay =
    lacking <= 0 || (hasRule(world, "goldForMana") && lacking * GOLD_PER_MANA <= sheet.gold);
  if (!canPay) return { reason: "noMana", needed: cost };
  if (spell.needsRoom && isEngaged(world, hero)) return { reason: "crowded" };
  const callsNobody = hasEffect(spell.power, "gather") && followersAtHand(world).length === 0;
  return callsNobody ? { reason: "noFollowers" } : null;
}

function payFor(world: World, spell: SpellKind): void {
  const { sheet, turn } = world.state;
  const cost = manaCost(world, spell);
  const gold = GOLD_PER_MANA * Math.max(0, cost - sheet.mana);
  sheet.mana = Math.max(0, sheet.mana - cost);
  sheet.gold -= gold;
  if (gold > 0) world.events.push({ type: "goldBurnt", gold });
  const cooldown = cooldownOf(world, spell);
  // The casting itself is no part of the wait.
  const ready = turn + cooldown + (spell.isInstant ? 0 : 1);
  sheet.cooldowns = sheet.cooldowns.filter((each) => each.turn > turn);
  if (cooldown > 0) sheet.cooldowns.push({ spell: spell.id, turn: ready });
}

export function planCast(world: World, id: string, target: Point): Plan {
  const { hero } = world.state;
  const spell = [...knownSpells(world), ...factionSpells(world)].find((known) => known.id === id);
  if (!spell) return { reason: "unknownSpell" };
  const { power } = spell;
  const refusal =
    whyNotCast(world, spell, manaCost(world, spell)) ??
    whyNotAim(world, hero, power, target) ??
    whyWasted(world, power, target);
  if (refusal) return refusal;
  const unleash = (at: Point): void =>
    actAloud(world, power, at, () =>
      usePower(world, hero, power, at, {
        action: { kind: "cast", what: named(spell) },
        means: { kind: "spell", name: spell.name },
      }),
    );
  return () => {
    payFor(world, spell);
    const victim = power.aim === "foe" ? creatureAt(world, target) : undefined;
    unleash(target);
    if (echoes(world, spell)) {
      const again = pointOf(victim ?? target);
      // With its foe dead or out of reach, the second half is not paid for.
      if (whyNotAim(world, hero, power, again))
        changeMana(world, Math.floor(manaCost(world, spell) / 2));
      else unleash(again);
    }
    trigger(world, hero, "cast");
    if (spell.isInstant) return NO_TIME;
    return hasRule(world, "quickSpells") ? TURN / 2 : TURN;
  };
}
