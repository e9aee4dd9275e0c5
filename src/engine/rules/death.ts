import { pointOf } from "../../grid/point";
import { isCompanion, layLow } from "../hero/companions";
import { offerTrophies } from "../hero/picks";
import { gainExperience, recover } from "../hero/progress";
import { lookUp } from "../model/content";
import { isViolent } from "../model/effects";
import type { Means } from "../model/events";
import type { Creature, Killer, Prop } from "../model/state";
import { isDrop } from "../model/terrain";
import { HERO_PARTY, partyOf } from "../war/battle/parties";
import { creatureById, isBoss, isCreature, isFollower, isHero, nameOf } from "../world/creatures";
import { terrainAt } from "../world/tiles";
import type { Cause, World } from "../world/world";
import { queueDeed } from "../world/world";
import { sideOf } from "./allegiance";
import { hazard } from "./cause";
import { describe, heroSees, report } from "./perception";
import { removeMonster, removeProp } from "./presence";
import { putDown } from "./stacks";
import { trigger } from "./traits";

const MOST_CORPSES = 24;

const HAZARDS: Partial<Record<Means["kind"], Killer["hazard"]>> = {
  fire: "fire",
  burning: "fire",
  gas: "gas",
  poison: "poison",
  collision: "collision",
};

function killerOf(world: World, { actor, owner, means }: Cause): Killer {
  if (actor) return { monster: actor.kind, name: nameOf(world, actor), hazard: null };
  if ("name" in means) return { monster: null, name: means.name, hazard: null };
  const maker = owner ? world.content.monsters.get(owner.kind) : undefined;
  const hazard = HAZARDS[means.kind] ?? "fire";
  return { monster: maker?.id ?? null, name: maker?.name ?? null, hazard };
}

function defeat(world: World, cause: Cause): void {
  const killedBy = killerOf(world, cause);
  world.state.phase = "dead";
  world.state.killedBy = killedBy;
  world.events.push({ type: "defeated", killedBy });
}

/**
 * The hero learns from any death that they cause or watch, so that cunning pays as well as steel.
 * The war's own dead are the exception: watching soldiers kill each other teaches nothing.
 */
function isLesson(world: World, monster: Creature, { culprit }: Cause): boolean {
  if (sideOf(world, monster) === "ally") return false;
  return culprit?.party === HERO_PARTY || (heroSees(world, monster) && !partyOf(world, monster));
}

function slay(world: World, monster: Creature, cause: Cause): void {
  const { hero, level, tally } = world.state;
  const seen = heroSees(world, monster);
  const counts = isLesson(world, monster, cause);
  const experience = counts ? monster.worth : 0;
  const who = describe(world, monster);
  if (seen) world.events.push({ type: "died", who, experience });
  if (isFollower(monster)) world.events.push({ type: "followerFell", who, seen });
  const killer = creatureById(world, cause.owner?.id ?? null);
  if (killer) trigger(world, killer, "kill", monster, cause.means.kind);
  if (killer && sideOf(world, killer) === "ally") trigger(world, hero, "allyKill", killer);
  if (isFollower(monster)) trigger(world, hero, "allyFall", monster);
  trigger(world, monster, "death");
  removeMonster(world, monster);

  if (monster.master === null && !isDrop(terrainAt(world, monster))) {
    level.corpses = [...level.corpses, pointOf(monster)].slice(-MOST_CORPSES);
  }
  for (const stack of monster.loot) putDown(world, monster, stack);
  if (isBoss(world, monster)) {
    world.events.push({ type: "unsealed" });
    offerTrophies(world);
  }
  if (counts) tally.kills += 1;
  tally.slaying += experience;
  gainExperience(world, experience);
  // What is summoned or split off is worth nothing, so it cannot be farmed.
  if (experience > 0) recover(world, "kill");
}

function shatter(world: World, prop: Prop, { culprit }: Cause): void {
  const kind = lookUp(world.content.props, prop.kind);
  report(world, prop, (who) => ({ type: "died", who, experience: 0 }));
  // A blast is heard all over the level, so no forecast counts on a keg that has gone off out of sight.
  if (isViolent({ effects: kind.remains })) prop.seen = false;
  removeProp(world, prop);
  // A trader's wares are ruined with the stall, or nobody would pay for them.
  if (kind.service === null) for (const stack of prop.stock) putDown(world, prop, stack);
  const cause = hazard(world, { kind: "remains", name: kind.name }, prop, culprit);
  world.reactions.push({ cause, effects: kind.remains, at: prop, radius: 0, tint: "steel" });
}

export function destroy(world: World, thing: Creature | Prop, cause: Cause): void {
  if (isCreature(thing) && isCompanion(thing)) trigger(world, world.state.hero, "allyFall", thing);
  if (isCreature(thing) && layLow(world, thing)) return;
  if (!isHero(thing)) queueDeed(world, "kill", cause, thing);
  if (!isCreature(thing)) shatter(world, thing, cause);
  else if (isHero(thing)) defeat(world, cause);
  else slay(world, thing, cause);
}
