/** The war's part of an imagined world. Every field is named, so that a new one cannot be shared or leak. */

import type { Army, Front, Here, Standing, War } from "../model/war";

function imagineStanding(standing: Standing): Standing {
  const { id, strength, favour, strengthReason, favourReason, captains, captainsFallen, betrayed } =
    standing;
  return { id, strength, favour, strengthReason, favourReason, captains, captainsFallen, betrayed };
}

function imagineArmy(army: Army): Army {
  const { faction, group, fighters, camp, rally, points, work, share, contract } = army;
  return {
    faction,
    group,
    fighters,
    camp,
    rally,
    points,
    work,
    share,
    contract: contract && { ...contract },
  };
}

function imagineFront(front: Front): Front {
  const { kind, prize, stage, announced, turnsLeft, nextTurnAt, warned, talking, favourite, side } =
    front;
  const { armies, objective, place, wildGroup, winner } = front;
  return {
    kind,
    prize,
    stage,
    announced,
    turnsLeft,
    nextTurnAt,
    warned,
    talking,
    favourite,
    side,
    armies: { holder: imagineArmy(armies.holder), attacker: imagineArmy(armies.attacker) },
    objective,
    place,
    wildGroup,
    winner,
  };
}

function imagineHere({ front, feuds, counted, unreported, toll, stormed }: Here): Here {
  return {
    front: front && imagineFront(front),
    feuds: [...feuds],
    counted: [...counted],
    unreported: unreported.map((deed) => ({ ...deed })),
    toll,
    coming: [],
    stormed,
  };
}

export function imagineWar(war: War): War {
  const {
    isOver,
    factions,
    rivalries,
    here,
    lastFront,
    holdings,
    offer,
    nemesis,
    history,
    ending,
  } = war;
  return {
    isOver,
    factions: factions.map(imagineStanding),
    rivalries: rivalries.map(({ sides, grievance }) => ({ sides, grievance })),
    here: imagineHere(here),
    lastFront,
    holdings: [...holdings],
    offer,
    nemesis: nemesis && { ...nemesis },
    history: [...history],
    ending,
  };
}
