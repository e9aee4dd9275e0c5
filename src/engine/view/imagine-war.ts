/** The war's part of an imagined world. It is common knowledge, so all that matters is what must be copied. */

import type { Battle, Campaign, Front, Role } from "../model/war";

export function imagineCampaign(campaign: Campaign): Campaign {
  const {
    isOver,
    factions,
    rivalries,
    fought,
    passedUp,
    holdings,
    captives,
    offer,
    hunter,
    history,
    ending,
  } = campaign;
  return {
    isOver,
    factions: factions.map((standing) => ({ ...standing })),
    rivalries,
    fought,
    passedUp,
    holdings: [...holdings],
    captives,
    offer,
    hunter,
    history: [...history],
    ending,
  };
}

function imagineFront(front: Front): Front {
  const camp = (role: Role): Front["camps"][Role] => {
    const { contract } = front.camps[role];
    return { ...front.camps[role], contract: contract && { ...contract } };
  };
  return { ...front, camps: { holder: camp("holder"), attacker: camp("attacker") } };
}

export function imagineBattle({ front, parties, stances, harm, counted }: Battle): Battle {
  return {
    front: front && imagineFront(front),
    parties: parties.map((party) => ({ ...party })),
    stances,
    harm,
    counted: [...counted],
  };
}
