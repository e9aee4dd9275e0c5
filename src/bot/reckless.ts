import { foesInView } from "../assist";
import type { Command, CreatureView, View } from "../engine";
import { opposite } from "../engine";
import { pointOf } from "../grid/point";
import { createPursuit } from "./pursuit";
import { potions, useOnSelf } from "./supplies";
import type { Bot, Foresee } from "./types";
import { createWalker } from "./walker";

const LOW_HEALTH = 350;

/** What a bot has been taught beyond recklessness. */
export interface Lessons {
  /** Done before any fighting or walking. */
  habit(view: View, preview: Foresee): Command | null;
  leavesAlone(view: View, foe: CreatureView): boolean;
}

/** In the battle quest nobody attacks a hero who has no side, so it takes the one that scores more. */
function joinBattle({ setup, war: { front } }: View): Command | null {
  const army =
    setup.quest === "battle" && front?.side === null && front.armies[opposite(front.favourite)];
  return army && !army.refusal ? { type: "back", faction: army.faction.id, contract: false } : null;
}

/** Untaught, it explores, attacks what it sees, drinks a life potion when low, and does nothing else. */
export function createRecklessBot(lessons?: Lessons): Bot {
  const walk = createWalker();
  const pursuit = createPursuit();
  let walked = 0;

  function fight(view: View, preview: Foresee): Command | null {
    const foes = foesInView(view).filter((foe) => !lessons?.leavesAlone(view, foe));
    const attacks = foes.map((foe): Command => ({ type: "attack", target: pointOf(foe) }));
    const quarry = foes.find(pursuit.isWorthChasing);
    return (
      attacks.find((attack) => preview(attack).ok) ??
      (quarry ? pursuit.chase(view, quarry) : pursuit.resume(view))
    );
  }

  return {
    get walked() {
      return walked;
    },
    choose(view, preview) {
      if (view.phase !== "playing") return { type: "descend" };
      const potion = potions(view, "life").at(-1);
      const drink = potion && view.hero.health < LOW_HEALTH && useOnSelf(view, potion);
      if (drink && preview(drink).ok) return drink;
      const command = lessons?.habit(view, preview) ?? joinBattle(view) ?? fight(view, preview);
      if (command) return command;
      const step = walk(view, false, view.war.front?.side ? "heed" : "pass");
      if (step.type === "move") walked += 1;
      return step;
    },
  };
}
