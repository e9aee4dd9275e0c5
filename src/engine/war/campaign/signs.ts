/** The fronts that a depth offers, one for each war. They follow from the seed and the war as it stands. */

import { createRng, pick, shuffled } from "../../../grid/random";
import { hasFront, spans } from "../../levels/regions";
import { LAST_DEPTH } from "../../model/state";
import type { Role } from "../../model/war";
import type { FrontKind, PrizeKind } from "../../model/war-content";
import type { World } from "../../world/world";
import { coalitionAgainst, forgeToday, stakesAt } from "./road";
import { openCampaign, strengthOf } from "./standing";

/** In half points of strength, and never a tie: the ground can make a favourite of the weaker side. */
const LUCK = [-5, -3, -1, 1, 3, 5];

export interface Sign {
  readonly kind: FrontKind;
  readonly holder: string;
  readonly attacker: string;
  readonly favourite: Role;
  readonly prize: PrizeKind;
  readonly stakes: number;
}

/** Dealt in turn from one shuffle for the run, so that none comes twice running. */
function prizesAt({ state, content }: World, depth: number): PrizeKind[] {
  const deck = shuffled(createRng(state.setup.seed, "prizes"), [...content.prizes.values()]);
  let dealt = 0;
  for (let above = 1; above < depth; above++) {
    if (hasFront(above, content)) dealt += state.campaign?.rivalries.length ?? 0;
  }
  return [...deck, ...deck].slice(dealt % deck.length);
}

/** Null if King Anvil still has the forge. */
export function lastBattleOf(world: World): Sign | null {
  const { holder, stormer } = forgeToday(world);
  const kind = [...world.content.fronts.values()].find(({ heldBy }) => heldBy === holder?.id);
  const [prize] = prizesAt(world, LAST_DEPTH);
  if (!openCampaign(world) || !holder || !stormer || !kind || !prize) return null;
  return { kind, holder: holder.id, attacker: stormer.id, favourite: "holder", prize, stakes: 1 };
}

export function signsFor(world: World, depth: number): Sign[] {
  const { state, content } = world;
  const campaign = openCampaign(world);
  if (!campaign || !hasFront(depth, content)) return [];
  const rng = createRng(state.setup.seed, "fronts", depth);
  const kinds = shuffled(rng, [...content.fronts.values()]).filter(
    ({ id, depths }) =>
      spans(depths, depth) && id !== campaign.passedUp && !campaign.fought.includes(id),
  );
  const prizes = prizesAt(world, depth);
  return shuffled(rng, campaign.rivalries).flatMap(({ sides }, index) => {
    const [holder = "", attacker = ""] = shuffled(rng, sides);
    const lead =
      2 * (strengthOf(world, holder) - strengthOf(world, attacker)) + (pick(rng, LUCK) ?? 1);
    const [kind, prize] = [kinds[index], prizes[index]];
    const leader = coalitionAgainst(world);
    const isHolderFavoured = leader === attacker || (leader !== holder && lead > 0);
    const favourite: Role = isHolderFavoured ? "holder" : "attacker";
    return kind && prize
      ? { kind, holder, attacker, favourite, prize, stakes: stakesAt(depth) }
      : [];
  });
}
