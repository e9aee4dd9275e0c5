/** What the hero can arrange before a clash: bought with gold and time, or found in the level's puzzle room. */

import { createRng, shuffled } from "../../../grid/random";
import type { Plan } from "../../hero/plan";
import { NO_TIME } from "../../hero/plan";
import type { Refusal } from "../../model/commands";
import { lookUp } from "../../model/content";
import type { Front } from "../../model/war";
import { opposite } from "../../model/war";
import type { PreparationKind } from "../../model/war-content";
import { named } from "../../rules/perception";
import { forDepth } from "../../rules/scaling";
import type { World } from "../../world/world";
import { changeField, deserterFrom } from "./changes";
import { army, openFront } from "./parties";

/** The first level asks only for a side. */
const FIRST_DEPTH = 2;
const ON_OFFER = 3;

export function preparationsOnOffer({ state, content }: World): PreparationKind[] {
  if (state.level.depth < FIRST_DEPTH) return [];
  const forSale = [...content.preparations.values()].filter(({ price }) => price !== null);
  return shuffled(createRng(state.setup.seed, "preparations", state.level.depth), forSale).slice(
    0,
    ON_OFFER,
  );
}

export function priceOfPreparation(world: World, { price }: PreparationKind): number {
  return forDepth(world, price ?? 0);
}

export function whyNotPrepare(world: World, kind: PreparationKind): Refusal | null {
  const front = openFront(world);
  if (!front || front.stage === "unseen") return { reason: "noFront" };
  if (front.stage === "clash") return { reason: "clashBegun" };
  if (front.side === null) return { reason: "noSide" };
  const isBought = front.preparations.some(({ id }) => id === kind.id);
  const isFutile =
    kind.now.some((change) => change.kind === "desert") &&
    !deserterFrom(world, army(world, opposite(front.side)));
  if (isBought || isFutile) return { reason: "notOffered" };
  if (front.turnsLeft <= front.preparationTurns) return { reason: "noTime" };
  const needed = priceOfPreparation(world, kind);
  return world.state.sheet.gold < needed ? { reason: "noGold", needed } : null;
}

/** What waits for the horn works as soon as there is a clash, and a side for it to help. */
export function springPreparations(world: World, front: Front): void {
  const { side, stage, preparations } = front;
  if (side === null || stage !== "clash") return;
  front.preparations = preparations.map(({ id }) => ({ id, isSprung: true }));
  for (const { id } of preparations.filter(({ isSprung }) => !isSprung)) {
    const { atHorn, news } = lookUp(world.content.preparations, id);
    if (news) world.events.push({ type: "preparationSprung", news });
    for (const change of atHorn) changeField(world, front, side, change);
  }
}

/** Gives whether there is still a battle for it to act on. */
export function findLever(world: World, id: string): boolean {
  const front = openFront(world);
  if (!front) return false;
  front.preparations = [...front.preparations, { id, isSprung: false }];
  world.events.push({ type: "leverFound", text: lookUp(world.content.preparations, id).text });
  springPreparations(world, front);
  return true;
}

export function planPrepare(world: World, id: string): Plan {
  const front = openFront(world);
  const kind = preparationsOnOffer(world).find((each) => each.id === id);
  const refusal = kind ? whyNotPrepare(world, kind) : null;
  const side = front?.side;
  if (!kind || !front || !side || refusal) return refusal ?? { reason: "notOffered" };

  return () => {
    const price = priceOfPreparation(world, kind);
    world.state.sheet.gold -= price;
    front.turnsLeft -= front.preparationTurns;
    front.preparations = [...front.preparations, { id, isSprung: false }];
    world.events.push({
      type: "prepared",
      preparation: named(kind),
      price,
      turns: front.turnsLeft,
    });
    for (const change of kind.now) changeField(world, front, side, change);
    return NO_TIME;
  };
}
