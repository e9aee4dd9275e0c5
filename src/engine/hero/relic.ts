import { TURN } from "../model/state";
import { byStrength, factionNamed, isFriend } from "../war/campaign/standing";
import type { World } from "../world/world";

const HEAD_START = 10;

/** The thing that follows the relic comes by the stairs behind the hero, on every level. */
export function sendPursuer({ state, content }: World): void {
  const at = state.clock + HEAD_START * TURN;
  state.level.arrivals.push({ at, monsters: [content.roles.pursuer] });
}

export function takeRelic(world: World): void {
  world.state.sheet.hasRelic = true;
  world.events.push({ type: "relicTaken" });
  for (const { id } of byStrength(world)) {
    const stance = isFriend(world, id) ? "escort" : "blockade";
    world.events.push({ type: "factionReacted", faction: factionNamed(world, id), stance });
  }
  sendPursuer(world);
}
