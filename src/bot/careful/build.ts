/** Which gear, talents and spells the careful bot prefers. */
import type { BuildKind, Command, Gear, HeroView, View } from "../../engine";
import { hashText } from "../../grid/random";
import { worthOf } from "./worth";

/** What a talent gains from the spells that it was made for. */
const BUILD_WORTH = 4;
const CASTER_MANA = 105;

export const isCaster = (hero: HeroView): boolean => hero.heroClass.mana >= CASTER_MANA;

export const isStabber = (hero: HeroView): boolean =>
  hero.heroClass.traits.some((trait) => trait.kind === "bonus" && trait.when === "backstab");

/** Each run follows one of its class's builds, so that between them the runs use every spell. */
function buildOf({ hero, setup }: View): BuildKind | undefined {
  const { builds } = hero.heroClass;
  return builds[(hashText(`build ${setup.seed}`) >>> 8) % builds.length];
}

/** How much better than what is worn. */
export function improvement(hero: HeroView, gear: Gear): number {
  return worthOf(hero, gear.id) - worthOf(hero, hero.worn[gear.slot]?.id);
}

export function chooseGear({ hero }: View): Command | null {
  const better = hero.pack.find(({ kind }) => kind.type === "gear" && improvement(hero, kind) > 0);
  return better ? { type: "equip", item: better.kind.id } : null;
}

/** Answers whatever a new level offers: a spell, and then a talent. */
export function chooseTalent(view: View): Command | null {
  const { hero } = view;
  if (hero.spellOffers.length + hero.talentOffers.length === 0) return null;
  const { spells = [], talents = [] } = buildOf(view) ?? {};
  const spell = hero.spellOffers.find(({ id }) => spells.includes(id));
  if (spell) return { type: "study", spell: spell.id };
  const worth = (id: string): number =>
    worthOf(hero, id) + (talents.includes(id) ? BUILD_WORTH : 0);
  const [best] = hero.talentOffers.toSorted((a, b) => worth(b.id) - worth(a.id));
  return best ? { type: "learn", talent: best.id } : null;
}
