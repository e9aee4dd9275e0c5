import { type Point, samePoint } from "../../grid/point";
import { MOST_ENCHANTMENTS } from "../effects/interpreter";
import { usePower, whyNotAim } from "../effects/powers";
import { lookUp } from "../model/content";
import type { Power } from "../model/effects";
import { TURN } from "../model/state";
import { named } from "../rules/perception";
import { countOf, putDown, takeFrom } from "../rules/stacks";
import { trigger } from "../rules/traits";
import { springTrapAt } from "../rules/traps";
import type { World } from "../world/world";
import { actAloud, whyWasted } from "./fighting";
import type { Plan } from "./plan";

/** Anything at all can be thrown to spring a trap, or to draw monsters to the clatter. */
const TOSS: Power = {
  aim: "tile",
  range: 8,
  shape: { kind: "single" },
  effects: [{ kind: "noise", radius: 4 }],
  tint: "steel",
};

function enchantsPastLimit({ state }: World, power: Power): boolean {
  return power.effects.some(
    (effect) =>
      effect.kind === "enchant" && state.sheet.enchantments[effect.slot] >= MOST_ENCHANTMENTS,
  );
}

export function planUse(world: World, item: string, target: Point): Plan {
  const { hero, sheet } = world.state;
  if (countOf(sheet.pack, item) === 0) return { reason: "notCarried" };
  const kind = lookUp(world.content.items, item);
  if (kind.type !== "consumable" || !kind.use) return { reason: "notUsable" };
  const power = kind.use;
  if (enchantsPastLimit(world, power)) return { reason: "noEffect" };
  const refusal = whyNotAim(world, hero, power, target) ?? whyWasted(world, power, target);
  if (refusal) return refusal;
  const drunk = kind.group !== "scroll";
  return () => {
    takeFrom(sheet.pack, item);
    actAloud(world, power, target, () =>
      usePower(world, hero, power, target, {
        action: { kind: drunk ? "drink" : "read", what: named(kind) },
        means: { kind: "spell", name: kind.name },
      }),
    );
    if (drunk) trigger(world, hero, "drink");
    return TURN;
  };
}

export function planThrow(world: World, item: string, target: Point): Plan {
  const { hero, sheet } = world.state;
  if (countOf(sheet.pack, item) === 0) return { reason: "notCarried" };
  const kind = lookUp(world.content.items, item);
  const power = (kind.type === "consumable" && kind.thrown) || TOSS;
  if (power === TOSS && samePoint(hero, target)) return { reason: "self" };
  const refusal = whyNotAim(world, hero, power, target) ?? whyWasted(world, power, target);
  if (refusal) return refusal;
  return () => {
    takeFrom(sheet.pack, item);
    actAloud(world, power, target, () =>
      usePower(world, hero, power, target, {
        action: { kind: "throw", what: named(kind) },
        means: { kind: "thrown", name: kind.name },
      }),
    );
    springTrapAt(world, target, null);
    if (power === TOSS) putDown(world, target, { item, count: 1 });
    return TURN;
  };
}
