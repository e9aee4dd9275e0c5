/** Each companion has one wish for the run, and one thing that they will not stand for. */

import type { Campaign, Fact } from "../../model/war";
import type { CompanionKind } from "../../model/war-content";
import { describe, heroSees } from "../../rules/perception";
import { removeMonster } from "../../rules/presence";
import { ELITE_LEAD } from "../../rules/scaling";
import { isFollower } from "../../world/creatures";
import type { World } from "../../world/world";
import { historyOf } from "./standing";

/** How many times it has happened since they joined. */
export function wishProgress(world: World, { name, wish }: CompanionKind): number {
  const history = historyOf(world);
  const since = history.findLastIndex((fact) => fact.kind === "joined" && fact.name === name);
  return history.slice(since + 1).filter(({ kind }) => wish.facts.includes(kind)).length;
}

/** What a fact that has just been recorded means to those who walk with the hero. */
export function consultCompanions(world: World, campaign: Campaign, fact: Fact): void {
  for (const creature of world.state.level.monsters.filter(isFollower)) {
    const kind = world.content.companions.get(creature.kind);
    if (!kind) continue;
    const { name, wish, objection } = kind;
    const about = { ...fact, faction: null, other: null, name };
    // They object only to what they see, so that the forecast can always give their warning.
    if (objection.fact === fact.kind && heroSees(world, creature)) {
      world.events.push({
        type: "companionLeft",
        who: describe(world, creature),
        words: objection.words,
      });
      campaign.history.push({ ...about, kind: "walkedOut" });
      removeMonster(world, creature);
    } else if (!creature.elite && wishProgress(world, kind) >= wish.times) {
      world.events.push({ type: "wishGranted", who: describe(world, creature), words: wish.words });
      campaign.history.push({ ...about, kind: "wishGranted" });
      creature.elite = true;
      creature.level += ELITE_LEAD;
    }
  }
}
