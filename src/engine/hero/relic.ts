import { joinableFactions } from "../model/content";
import type { Stance } from "../model/events";
import { TURN } from "../model/state";
import { standingWith } from "../rules/allegiance";
import { named } from "../rules/perception";
import type { World } from "../world/world";

const HEAD_START = 14;

/** How a faction takes the theft of the relic. */
export function stanceOf(world: World, faction: string): Stance {
  const standing = standingWith(world, faction);
  if (standing === "member") return "escort";
  return standing === "stranger" ? "blockade" : "hunt";
}

/** The thing that follows the relic comes by the stairs behind the hero, on every level. */
export function sendPursuer({ state, content }: World): void {
  const at = state.clock + HEAD_START * TURN;
  state.level.arrivals.push({ at, monsters: [content.roles.pursuer] });
}

export function takeRelic(world: World): void {
  const { sheet, level } = world.state;
  sheet.hasRelic = true;
  world.events.push({ type: "relicTaken" });
  for (const faction of joinableFactions(world.content)) {
    const stance = stanceOf(world, faction.id);
    world.events.push({ type: "factionReacted", faction: named(faction), stance });
  }
  for (const monster of level.monsters) monster.truce = false;
  sendPursuer(world);
}
