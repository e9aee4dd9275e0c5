import type { Command } from "../model/commands";
import { TURN } from "../model/state";
import { trigger } from "../rules/traits";
import { planRob } from "../war/battle/chests";
import { planBack, planSignal, planStandAlone } from "../war/battle/clash";
import { planPrepare } from "../war/battle/preparations";
import { planBetray } from "../war/campaign/betrayal";
import { planAmends, planLeave, planOath, whyNotSwear } from "../war/campaign/oaths";
import { planVerdict } from "../war/campaign/verdicts";
import type { World } from "../world/world";
import { planRaise } from "./companions";
import { planThrow, planThrowStone, planUse } from "./consuming";
import { planAttack } from "./fighting";
import { planOrder } from "./followers";
import { planChoose, planDrop, planEquip, planPickUp, planUnequip } from "./inventory";
import { planLearn, planStudy } from "./learning";
import type { Plan } from "./plan";
import { planJoin, planPray } from "./services";
import { planCast } from "./spells";
import { planBuy, planImprove, planSell } from "./trading";
import { planMove } from "./walking";

function planWait(world: World): Plan {
  return () => {
    world.events.push({ type: "waited" });
    trigger(world, world.state.hero, "wait");
    return TURN;
  };
}

/** The commands of ordinary play, on a level. */
export function planPlay(world: World, command: Command): Plan {
  if (world.state.phase !== "playing") return { reason: "wrongPhase" };
  switch (command.type) {
    case "move":
      return planMove(world, command.direction);
    case "wait":
      return planWait(world);
    case "attack":
      return planAttack(world, command.target);
    case "cast":
      return planCast(world, command.spell, command.target);
    case "use":
      return planUse(world, command.item, command.target);
    case "throw":
      return planThrow(world, command.item, command.target);
    case "equip":
      return planEquip(world, command.item);
    case "unequip":
      return planUnequip(world, command.slot);
    case "drop":
      return planDrop(world, command.item);
    case "pickUp":
      return planPickUp(world);
    case "learn":
      return planLearn(world, command.talent);
    case "study":
      return planStudy(world, command.spell);
    case "join":
      return planJoin(world, command.target);
    case "buy":
      return planBuy(world, command.item, command.target);
    case "sell":
      return planSell(world, command.item, command.target);
    case "improve":
      return planImprove(world, command.slot, command.target);
    case "pray":
      return planPray(world, command.target);
    case "leave":
      return planLeave(world, command.faction);
    case "swear":
      return whyNotSwear(world, command.faction) ?? planOath(world, command.faction);
    case "back":
      return planBack(world, command.faction, command.contract);
    case "prepare":
      return planPrepare(world, command.preparation);
    case "standAlone":
      return planStandAlone(world);
    case "verdict":
      return planVerdict(world, command.verdict);
    case "raise":
      return planRaise(world, command.target);
    case "signal":
      return planSignal(world);
    case "rob":
      return planRob(world, command.target);
    case "betray":
      return planBetray(world, command.target);
    case "makeAmends":
      return planAmends(world, command.faction);
    case "throwStone":
      return planThrowStone(world, command.target);
    case "order":
      return planOrder(world, command.order, command.ally);
    case "choose":
      return planChoose(world, command.item);
    case "descend":
    case "retire":
    case "enter":
      return { reason: "wrongPhase" };
  }
}
