import { between, createRng } from "../../grid/random";
import { TURN } from "../model/state";
import { standingWith } from "../rules/allegiance";
import { isClimbing } from "../world/creatures";
import type { World } from "../world/world";
import { memberKind } from "./residents";

/** Every faction that the hero has crossed sends a party after them, once on each level. */
export function sendHunters(world: World): void {
  const { state, content } = world;
  const climbing = isClimbing(state);
  const rng = createRng(state.setup.seed, "hunters", state.level.depth, String(climbing));
  const site = { world, rng, rank: state.tally.deepest, reserved: new Set<number>() };
  for (const { id, terms } of content.factions.values()) {
    const standing = standingWith(world, id);
    if (!terms || standing === "member" || standing === "stranger") continue;
    const party = Array.from({ length: site.rank < 4 ? 1 : 2 }, () => memberKind(site, id));
    const delay = climbing ? between(rng, 4, 10) : between(rng, 30, 70);
    const monsters = party.flatMap((kind) => kind?.id ?? []);
    state.level.arrivals.push({ at: state.clock + delay * TURN, monsters });
  }
}
