/** Which gear and talents the careful bot prefers. Worth is in rough percent of fighting strength. */
import {
  type Circumstance,
  type Command,
  type Effect,
  type Gear,
  type HeroView,
  MASTERED_AT,
  type Rule,
  type Stat,
  type Trait,
  type Trinket,
  type Trophy,
  type View,
} from "../../engine";
import { planOf } from "./plans";

const STAT_WORTH: Record<Stat, number> = {
  maxMana: 0.15,
  quiver: 0,
  stealth: 3,
  perception: 1,
  picks: 0,
  followers: 6,
  healing: 0.5,
  manaCost: -0.3,
  gold: 0.1,
  recovery: 0.35,
  followerDamage: 0.3,
};
const TRIGGER_WORTH = 11;
const RULE_WORTH: Record<Rule, number> = {
  quickHands: 10,
  freeKills: 14,
  quickSpells: 12,
  echo: 12,
  goldForMana: 10,
  lunges: 12,
  pointBlank: 10,
  cappedHits: 19,
};
/** What a thing gains from the rest of a build. */
const PLAN_WORTH = 12;
const SHARPENING = 10;
const IMMUNITY_WORTH = 5;
const CASTER_MANA = 105;

export const isCaster = (hero: HeroView): boolean => hero.heroClass.mana >= CASTER_MANA;
const isArcher = (hero: HeroView): boolean =>
  hero.heroClass.traits.some((trait) => trait.kind === "bonus" && trait.when === "afar");

export const isStabber = (hero: HeroView): boolean =>
  hero.heroClass.traits.some((trait) => trait.kind === "bonus" && trait.when === "backstab");

function howOften(hero: HeroView, when: Circumstance): number {
  if (when === "always") return 1;
  if (when === "spell") return isCaster(hero) ? 0.8 : 0.2;
  return when === "afar" && isArcher(hero) ? 0.6 : 0.3;
}

/** Health and mana for each kill can be reckoned. Other triggers are too various, and count alike. */
function restored(effects: readonly Effect[]): number {
  let worth = 0;
  for (const effect of effects) {
    if (effect.kind === "heal") worth += 0.9 * effect.amount;
    else if (effect.kind === "mana") worth += 2 * effect.amount;
    else return 0;
  }
  return worth;
}

function traitWorth(hero: HeroView, trait: Trait): number {
  switch (trait.kind) {
    case "armour":
      return 1.4 * trait.percent * howOften(hero, trait.when);
    case "bonus":
      return trait.percent * howOften(hero, trait.when);
    case "immune":
      return IMMUNITY_WORTH;
    case "trigger":
      return (trait.on === "kill" && restored(trait.effects)) || TRIGGER_WORTH;
    case "rule":
      return RULE_WORTH[trait.rule];
    case "stat": {
      if (trait.stat === "quiver") return isArcher(hero) ? trait.amount : 0;
      const isMagic = trait.stat === "maxMana" || trait.stat === "manaCost";
      return STAT_WORTH[trait.stat] * trait.amount * (isMagic && isCaster(hero) ? 2.5 : 1);
    }
  }
}

function worthOf(hero: HeroView, traits: readonly Trait[]): number {
  return traits.reduce((sum, trait) => sum + traitWorth(hero, trait), 0);
}

function gearWorth(hero: HeroView, gear: Gear | null): number {
  if (!gear) return 0;
  const level = hero.enchantments.weapons.get(gear.id) ?? 0;
  const { weapon, traits } = (level >= MASTERED_AT && gear.mastery) || gear;
  if (!weapon) return worthOf(hero, traits);
  const pattern = weapon.shape.kind !== "single" || weapon.lunges ? 1.15 : 1;
  const blows = (1.5 * (100 + SHARPENING * level) * weapon.damage * pattern) / weapon.time;
  const worth = blows + worthOf(hero, traits);
  if (isCaster(hero)) return worth / 3 + (weapon.sort === "focus" ? SHARPENING * (level + 2) : 0);
  if (isStabber(hero)) return weapon.sort === "light" ? worth : worth / 2;
  return (weapon.fighter === "ranged") === isArcher(hero) ? worth : worth / 2;
}

/** How much better than what is worn. */
export function improvement(hero: HeroView, gear: Gear): number {
  return gearWorth(hero, gear) - gearWorth(hero, hero.worn[gear.slot]);
}

export function chooseGear({ hero }: View): Command | null {
  const better = hero.pack.find(({ kind }) => kind.type === "gear" && improvement(hero, kind) > 0);
  return better ? { type: "equip", item: better.kind.id } : null;
}

/** Of a trophy or a trinket: what it does alone, and what it does for this run's build. */
export function lastingWorth(view: View, { id, traits }: Trophy | Trinket): number {
  // The parts of one thing mostly answer the same moments, so all but the best add little.
  const [best = 0, ...rest] = traits
    .map((trait) => traitWorth(view.hero, trait))
    .sort((a, b) => b - a);
  const alone = rest.reduce((sum, part) => sum + (part > 0 ? part / 3 : part), best);
  return alone + (planOf(view).includes(id) ? PLAN_WORTH : 0);
}

/** Answers whatever a new level offers: a spell, and then a talent. */
export function chooseTalent(view: View): Command | null {
  const { spellOffers, talentOffers } = view.hero;
  const spell = spellOffers.find(({ id }) => planOf(view).includes(id)) ?? spellOffers[0];
  if (spell) return { type: "study", spell: spell.id };
  const wished = planOf(view).flatMap((wish) => talentOffers.filter(({ id }) => id === wish));
  const [best] = [...wished, ...talentOffers];
  return best ? { type: "learn", talent: best.id } : null;
}
