import { type AttackChoice, chooseAttack } from "../../assist";
import type { CreatureView, Outlook, View } from "../../engine";
import type { Intents } from "../../render";
import type { Run } from "../../run";

/** What the screen says about the coming turn. */
export interface ComingTurn extends Outlook {
  /** What Attack would do. */
  readonly attack: AttackChoice;
  /** Whom Attack would strike, or make for. */
  readonly target: CreatureView | null;
}

/** Works it out once for each view, however many panels ask. */
export function watchComingTurn(run: Run): () => ComingTurn {
  let last: { view: View; turn: ComingTurn } | undefined;
  return () => {
    const { view, foresight } = run;
    if (last?.view !== view) {
      const attack = chooseAttack(view, foresight.preview);
      last = { view, turn: { ...foresight.outlook(), attack, target: attack.target } };
    }
    return last.turn;
  };
}

export function intentsOf({ creatures }: View, { plans, target }: ComingTurn): Intents {
  const blows = creatures.map(({ id, x, y }) => ({
    x,
    y,
    damage: plans.get(id)?.damageToHero ?? 0,
  }));
  return { target, blows: blows.filter(({ damage }) => damage > 0) };
}
