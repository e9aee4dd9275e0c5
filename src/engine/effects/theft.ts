import { pick } from "../../grid/random";
import { openCoffer } from "../hero/picks";
import { lookUp } from "../model/content";
import type { Creature, Stack } from "../model/state";
import { sideOf } from "../rules/allegiance";
import { endCondition, inflictPlain } from "../rules/conditions";
import { describe, named, report } from "../rules/perception";
import { addTo, takeFrom } from "../rules/stacks";
import type { World } from "../world/world";

const GETAWAY_TURNS = 10;

function lift({ state, content }: World): Stack | null {
  const { sheet } = state;
  const pocketable = sheet.pack.filter(
    ({ item }) => lookUp(content.items, item).type === "consumable",
  );
  const stack = pick(state.rng, pocketable);
  if (stack) {
    takeFrom(sheet.pack, stack.item);
    return { item: stack.item, count: 1 };
  }
  const count = Math.ceil(sheet.gold / 2);
  sheet.gold -= count;
  // It counts as found again when the thief is caught.
  state.tally.goldFound = Math.max(0, state.tally.goldFound - count);
  return count > 0 ? { item: content.roles.gold, count } : null;
}

/** The thief runs with it, and drops it on dying. */
export function stealFromHero(world: World, thief: Creature): void {
  const loot = lift(world);
  if (!loot) return;
  addTo(thief.loot, loot.item, loot.count);
  const item = named(lookUp(world.content.items, loot.item));
  report(world, thief, (who) => ({ type: "stole", who, item, count: loot.count }));
  inflictPlain(world, thief, "frightened", GETAWAY_TURNS);
}

/** An ally has no secrets: whatever it carries, stolen or not, goes to the hero. */
export function handOverLoot(world: World, monster: Creature): void {
  if (monster.loot.length === 0 || sideOf(world, monster) !== "ally") return;
  const { sheet, tally } = world.state;
  for (const { item, count } of monster.loot.splice(0)) {
    const kind = lookUp(world.content.items, item);
    if (kind.type === "gold") {
      sheet.gold += count;
      tally.goldFound += count;
    } else if (kind.type === "coffer") {
      openCoffer(world);
    } else {
      addTo(sheet.pack, item, count);
    }
    const who = describe(world, monster);
    world.events.push({ type: "handedOver", who, item: named(kind), count });
  }
  endCondition(world, monster, "frightened");
}
