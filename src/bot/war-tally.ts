/** What the war came to in many runs. */

import type { GameEvent, View } from "../engine";
import { opposite } from "../engine";
import { add, type Counts } from "./counts";

export interface WarTally {
  /** Fronts where the hero backed the side that was not favoured, and those that it won. */
  underdogsBacked: number;
  underdogsCarried: number;
  /** Fronts fought out with the hero on neither side, and those that the favourite took. */
  frontsLeftAlone: number;
  favouritesWon: number;
  betrayals: number;
  /** Those that the game credited to the hero. */
  feuds: number;
  chestsRobbed: number;
  contractsAccepted: Counts;
  contractsKept: Counts;
  /** Of the runs that were won. */
  endings: Counts;
  /** By faction id, or `none`. */
  victors: Counts;
}

export function emptyWarTally(): WarTally {
  return {
    underdogsBacked: 0,
    underdogsCarried: 0,
    frontsLeftAlone: 0,
    favouritesWon: 0,
    betrayals: 0,
    feuds: 0,
    chestsRobbed: 0,
    contractsAccepted: {},
    contractsKept: {},
    endings: {},
    victors: {},
  };
}

function noteFront(war: WarTally, end: Extract<GameEvent, { type: "frontEnded" }>) {
  const { backed, favourite, winner, how } = end;

  // These two are settled by strength, with no battle to count.
  if (how === "passedUp" || (how === "left" && !backed)) return;

  if (!backed && !end.isPeace) {
    war.frontsLeftAlone += 1;
    war.favouritesWon += Number(winner.id === favourite.id);
  }
}

/**
 * Counts a front from the moment of backing, so that one where the hero dies, leaves or changes sides is
 * a front not carried. It is given each view of one run.
 */
export function watchUnderdogs(war: WarTally): (view: View) => void {
  let backedAt = 0;
  let carriedAt = 0;
  return ({ depth, war: { front } }) => {
    if (!front || front.side !== opposite(front.favourite)) return;
    war.underdogsBacked += Number(backedAt !== depth);
    backedAt = depth;
    if (front.winner !== front.side && !(front.winner === "both" && front.side === "holder"))
      return;
    war.underdogsCarried += Number(carriedAt !== depth);
    carriedAt = depth;
  };
}

/** `view` is the one that follows the event. */
export function noteWar(war: WarTally, event: GameEvent, view: View): void {
  switch (event.type) {
    case "frontEnded":
      noteFront(war, event);
      break;
    case "betrayed":
      war.betrayals += 1;
      break;
    case "paid":
      war.feuds += Number(event.from === "feud");
      war.chestsRobbed += Number(event.from === "chest");
      break;
    case "contractAccepted":
      add(war.contractsAccepted, event.contract.id);
      break;
    case "contractKept":
      add(war.contractsKept, event.contract.id);
      break;
    case "won":
      add(war.victors, view.war.ending?.victor?.id ?? "none");
      if (view.war.ending) add(war.endings, view.war.ending.id);
      break;
  }
}
