import { UNREACHED } from "../../grid/paths";
import { type Point, pointAt, pointOf, samePoint } from "../../grid/point";
import { usePower, whyNotAim } from "../effects/powers";
import { lookUp } from "../model/content";
import type { Power } from "../model/effects";
import { TURN } from "../model/state";
import { makeNoise } from "../rules/alarm";
import { culpritOf } from "../rules/cause";
import { spoilMove } from "../rules/conditions";
import { whyNotDrink } from "../rules/ordeals";
import { named } from "../rules/perception";
import { countOf, putDown, takeFrom } from "../rules/stacks";
import { hasRule, trigger } from "../rules/traits";
import { springTrapAt } from "../rules/traps";
import { creatureAt } from "../world/tiles";
import type { World } from "../world/world";
import { actAloud, whyWasted } from "./fighting";
import { NO_TIME, type Plan } from "./plan";

const STONE_NOISE = 5;

/** Anything at all can be thrown to spring a trap, or to draw monsters to the clatter. */
const TOSS: Power = {
  aim: "tile",
  range: 8,
  shape: { kind: "single" },
  effects: [{ kind: "noise", radius: 4 }],
  tint: "steel",
};

export function planUse(world: World, item: string, target: Point): Plan {
  const { hero, sheet } = world.state;
  if (countOf(sheet.pack, item) === 0) return { reason: "notCarried" };
  const kind = lookUp(world.content.items, item);
  if (kind.type !== "consumable" || !kind.use) return { reason: "notUsable" };
  const power = kind.use;
  const drunk = kind.group !== "scroll";
  const refusal =
    whyNotAim(world, hero, power, target) ??
    whyWasted(world, power, target) ??
    (drunk ? whyNotDrink(world) : null);
  if (refusal) return refusal;
  return () => {
    takeFrom(sheet.pack, item);
    actAloud(world, power, target, () =>
      usePower(world, hero, power, target, {
        action: { kind: drunk ? "drink" : "read", what: named(kind) },
        means: { kind: "spell", name: kind.name },
      }),
    );
    if (drunk) trigger(world, hero, "drink");
    return drunk && hasRule(world, "quickHands") ? NO_TIME : TURN;
  };
}

export function planThrow(world: World, item: string, target: Point): Plan {
  const { hero, sheet } = world.state;
  if (countOf(sheet.pack, item) === 0) return { reason: "notCarried" };
  const kind = lookUp(world.content.items, item);
  const power = (kind.type === "consumable" && kind.thrown) || TOSS;
  if (power === TOSS && samePoint(hero, target)) return { reason: "self" };
  const refusal =
    whyNotAim(world, hero, power, target) ??
    whyWasted(world, power, target) ??
    (power.aim === "ally" && samePoint(hero, target) ? whyNotDrink(world) : null);
  if (refusal) return refusal;
  return () => {
    takeFrom(sheet.pack, item);
    actAloud(world, power, target, () =>
      usePower(world, hero, power, target, {
        action: { kind: "throw", what: named(kind) },
        means: { kind: "thrown", name: kind.name },
      }),
    );
    springTrapAt(world, target, null, culpritOf(world, hero));
    if (power === TOSS) putDown(world, target, { item, count: 1 });
    return hasRule(world, "quickHands") ? NO_TIME : TURN;
  };
}

/** There is always a stone to hand. It springs a trap, spoils an army's move, and draws whoever hears it. */
export function planThrowStone(world: World, target: Point): Plan {
  const { hero, level } = world.state;
  const refusal = samePoint(hero, target)
    ? ({ reason: "self" } as const)
    : whyNotAim(world, hero, TOSS, target);
  if (refusal) return refusal;
  return () => {
    const steps = makeNoise(world, target, STONE_NOISE);
    const heard = [...steps.keys()].filter(
      (index) => steps[index] !== UNREACHED && level.known[index],
    );
    world.events.push({
      type: "stoneThrown",
      at: pointOf(target),
      area: heard.map((index) => pointAt(level, index)),
    });
    const struck = creatureAt(world, target);
    if (struck) spoilMove(world, struck, "stone");
    springTrapAt(world, target, null, culpritOf(world, hero));
    return TURN;
  };
}
