/** The choices that a new level brings: a talent each time, and twice in a run a spell. */

import { createRng, shuffled } from "../../grid/random";
import { lookUp, type SpellKind, type TalentKind } from "../model/content";
import { named } from "../rules/perception";
import { removeFrom, type World } from "../world/world";
import { refit } from "./figures";
import { NO_TIME, type Plan } from "./plan";

const TALENTS_OFFERED = 3;

/** Each talent twice over, so that none can be offered a third time. */
function deckOf({ state, content }: World, heroClass: string | null): TalentKind[] {
  const rng = createRng(state.setup.seed, "talents", heroClass ?? "");
  const talents = [...content.talents.values()].filter((each) => each.heroClass === heroClass);
  return [...shuffled(rng, talents), ...shuffled(rng, talents)];
}

function dealUpTo(
  size: number,
  hand: TalentKind[],
  deck: TalentKind[],
  held: readonly string[],
): void {
  while (hand.length < size) {
    const card = deck.find((talent) => !held.includes(talent.id) && !hand.includes(talent));
    if (!card) return;
    removeFrom(deck, card);
    hand.push(card);
  }
}

/** Dealt afresh from the seed and the talents taken, so that nothing can draw them again. */
export function talentOffers(world: World): TalentKind[] {
  const { hero, sheet } = world.state;
  if (sheet.talents.length >= hero.level - 1) return [];
  const own = deckOf(world, hero.kind);
  const common = deckOf(world, null);
  let hand: TalentKind[] = [];
  for (let round = 0; round <= sheet.talents.length; round++) {
    const held = sheet.talents.slice(0, round);
    hand = [];
    dealUpTo(round % 2 === 0 ? 2 : 1, hand, own, held);
    dealUpTo(TALENTS_OFFERED, hand, common, held);
    dealUpTo(TALENTS_OFFERED, hand, own, held);
  }
  return hand;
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
