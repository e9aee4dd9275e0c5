import { createRng, shuffled } from "../../../grid/random";
import type { Content } from "../../model/content";
import { joinableFactions } from "../../model/content";
import type { Campaign } from "../../model/war";

const FIRST_STRENGTH = 4;

/** `order` pairs the first faction with the second, and the third with the fourth. By default the seed draws it. */
export function createCampaign(
  seed: string,
  content: Content,
  order?: readonly string[],
): Campaign {
  const rng = createRng(seed, "war");
  const factions = joinableFactions(content).map(({ id }) => id);
  const [a = "", b = "", c = "", d = ""] = order ?? shuffled(rng, factions);
  const [first = 0, second = 0] = shuffled(rng, [...content.grievances.keys()]);
  const captainsOf = (id: string): string[] =>
    [...content.captains.values()].filter(({ faction }) => faction === id).map((kind) => kind.id);
  return {
    isOver: false,
    factions: factions.map((id) => ({
      id,
      strength: FIRST_STRENGTH,
      favour: 0,
      strengthReason: null,
      favourReason: null,
      captains: shuffled(rng, captainsOf(id)),
      captainsFallen: 0,
    })),
    rivalries: [
      { sides: [a, b], grievance: first },
      { sides: [c, d], grievance: second },
    ],

    fought: [],
    passedUp: null,
    holdings: [],
    captives: [],
    offer: null,
    hunter: null,
    history: [],
    ending: null,
  };
}
