/** What the turns of a run were spent on, and whom they cost. */
import { foesInView } from "../assist";
import { type GameEvent, LAST_DEPTH, type View } from "../engine";

export interface Pace {
  turns: number;
  turnsInBattle: number;
  turnsWithFoeInView: number;
  followersLost: number;
  captainsKilled: number;
}

export function emptyPace(): Pace {
  return { turns: 0, turnsInBattle: 0, turnsWithFoeInView: 0, followersLost: 0, captainsKilled: 0 };
}

/** A clash, or the fight with King Anvil. */
function isInBattle({ war, depth, creatures }: View): boolean {
  if (war.front) return war.front.stage === "clash";
  return depth === LAST_DEPTH && creatures.some(({ boss }) => boss);
}

/** A turn counts by the view in which it was chosen. */
export function watchPace(pace: Pace): (events: readonly GameEvent[], view: View) => void {
  let wasInBattle = false;
  let sawFoe = false;
  return (events, view) => {
    const turns = view.turn - pace.turns;
    pace.turns = view.turn;
    if (wasInBattle) pace.turnsInBattle += turns;
    if (sawFoe) pace.turnsWithFoeInView += turns;
    // The history has only companions, and not the summoned.
    pace.followersLost = view.war.history.filter(({ kind }) => kind === "followerFell").length;
    pace.captainsKilled += events.filter(({ type }) => type === "captainFell").length;
    wasInBattle = isInBattle(view);
    sawFoe = foesInView(view).length > 0;
  };
}
