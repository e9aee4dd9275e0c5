/** The choices that a new level brings: a talent at every second one, and twice in a run a spell. */

import { createRng, shuffled } from "../../grid/random";
import { type BuildKind, lookUp, type SpellKind, type TalentKind } from "../model/content";
import { named } from "../rules/perception";
import type { World } from "../world/world";
import { heroWeapon, refit } from "./figures";
import { NO_TIME, type Plan } from "./plan";

const TALENTS_OFFERED = 3;
const LEVELS_PER_TALENT = 2;

/** Those that the hero has taken a spell or a talent from. Until there is one, every build is open. */
function buildsBegun({ state: { hero, sheet }, content }: World): readonly BuildKind[] {
  const { builds } = lookUp(content.classes, hero.kind);
  const taken = [...sheet.spells, ...sheet.talents];
  const begun = builds.filter(({ spells, talents }) =>
    [...spells, ...talents].some((id) => taken.includes(id)),
  );
  return begun.length > 0 ? begun : builds;
}

function commonTalents({ content }: World): string[] {
  const builds = [...content.classes.values()].flatMap((kind) => kind.builds);
  const owned = builds.flatMap(({ talents }) => talents);
  return [...content.talents.keys()].filter((id) => !owned.includes(id));
}

/** What the hero could take and use of these. Its order follows from the seed, so nothing deals it again. */
function deal(world: World, ids: readonly string[]): TalentKind[] {
  const { setup, sheet } = world.state;
  const { sort, fighter } = heroWeapon(world);
  return shuffled(createRng(setup.seed, "talents", sheet.talents.length), ids)
    .filter((id) => !sheet.talents.includes(id))
    .map((id) => lookUp(world.content.talents, id))
    .filter(({ weapons }) => weapons?.includes(sort ?? fighter) ?? true);
}

/** One from each build that the hero follows, and the rest from those open to all. */
export function talentOffers(world: World): TalentKind[] {
  const { hero, sheet } = world.state;
  if (sheet.talents.length >= Math.floor(hero.level / LEVELS_PER_TALENT)) return [];
  const own = buildsBegun(world).flatMap(({ talents }) => deal(world, talents).slice(0, 1));
  return [...own, ...deal(world, commonTalents(world))].slice(0, TALENTS_OFFERED);
}

/** The earliest choice that is owed. */
export function spellOffers({ state: { hero, sheet }, content }: World): SpellKind[] {
  const choices = lookUp(content.classes, hero.kind).spells.filter(
    ({ isChoice, level }) => isChoice && level <= hero.level,
  );
  const settled = choices
    .filter(({ spell }) => sheet.spells.includes(spell))
    .map(({ level }) => level);
  const open = choices.filter(({ level }) => !settled.includes(level));
  return open
    .filter(({ level }) => level === open[0]?.level)
    .map(({ spell }) => lookUp(content.spells, spell));
}

export function planLearn(world: World, id: string): Plan {
  const talent = talentOffers(world).find((offer) => offer.id === id);
  if (!talent) return { reason: "notOffered" };
  return () => {
    world.state.sheet.talents.push(id);
    refit(world);
    world.events.push({ type: "learned", talent: named(talent) });
    return NO_TIME;
  };
}

export function planStudy(world: World, id: string): Plan {
  const spell = spellOffers(world).find((offer) => offer.id === id);
  if (!spell) return { reason: "notOffered" };
  return () => {
    world.state.sheet.spells.push(id);
    world.events.push({ type: "studied", spell: named(spell) });
    return NO_TIME;
  };
}
