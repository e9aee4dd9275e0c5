import type { CreatureView, View } from "../engine";
import { indexOf } from "../grid/point";

/**
 * Gives each view with the foes who were last seen asleep and are now out of sight. A walk that
 * forgot them would go back and forth between two who each bar a way.
 */
export function rememberSleepers(): (view: View) => View {
  let sleepers: CreatureView[] = [];
  let depth: number | null = null;
  return (view) => {
    const isUnseen = (sleeper: CreatureView): boolean =>
      view.visible[indexOf(view, sleeper)] === 0 &&
      !view.creatures.some(({ id }) => id === sleeper.id);
    const unseen = view.depth === depth ? sleepers.filter(isUnseen) : [];
    const seen = view.creatures.filter(({ side, intent }) => side === "foe" && intent === "asleep");
    sleepers = [...unseen, ...seen];
    depth = view.depth;
    return unseen.length > 0 ? { ...view, creatures: [...view.creatures, ...unseen] } : view;
  };
}
