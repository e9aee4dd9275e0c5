/** Which gear and talents the careful bot prefers. Worth is in rough percent of fighting strength. */
import type { Circumstance, Command, Gear, HeroView, Stat, Trait, View } from "../../engine";
import { hashText } from "../../grid/random";

const STAT_WORTH: Record<Stat, number> = {
  maxMana: 0.15,
  quiver: 0,
  stealth: 3,
  perception: 1,
  blastRadius: 10,
  pushDistance: 4,
  conditionTurns: 3,
  picks: 0,
  followers: 6,
  healing: 0.5,
  manaCost: -0.3,
  gold: 0.1,
  recovery: 0.35,
  followerDamage: 0.3,
};
const TRIGGER_WORTH = 11;
const IMMUNITY_WORTH = 5;
const CASTER_MANA = 105;

const isCaster = (hero: HeroView): boolean => hero.heroClass.mana >= CASTER_MANA;
const isArcher = (hero: HeroView): boolean =>
  hero.heroClass.traits.some((trait) => trait.kind === "bonus" && trait.when === "afar");

function howOften(hero: HeroView, when: Circumstance): number {
  if (when === "always") return 1;
  if (when === "spell") return isCaster(hero) ? 0.8 : 0.2;
  return when === "afar" && isArcher(hero) ? 0.6 : 0.3;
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
      return TRIGGER_WORTH;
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
  const { weapon } = gear;
  if (!weapon) return worthOf(hero, gear.traits);
  const pattern = weapon.shape.kind !== "single" || weapon.lunges ? 1.15 : 1;
  const suits = (weapon.fighter === "ranged") === isArcher(hero) ? 1 : 0.5;
  return ((150 * weapon.damage * pattern) / weapon.time + worthOf(hero, gear.traits)) * suits;
}

/** How much better than what is worn. */
export function improvement(hero: HeroView, gear: Gear): number {
  return gearWorth(hero, gear) - gearWorth(hero, hero.worn[gear.slot]);
}

export function chooseGear({ hero }: View): Command | null {
  const better = hero.pack.find(({ kind }) => kind.type === "gear" && improvement(hero, kind) > 0);
  return better ? { type: "equip", item: better.kind.id } : null;
}

/** Its estimates are rough, so each run has a taste of its own that settles close calls. */
export function chooseTalent({ hero, setup }: View): Command | null {
  const liking = ({ id, traits }: { id: string; traits: readonly Trait[] }): number =>
    worthOf(hero, traits) + (hashText(setup.seed + id) % 10);
  const [best] = [...hero.talentOffers].sort((a, b) => liking(b) - liking(a));
  return best ? { type: "learn", talent: best.id } : null;
}
