/** A trader's two standing services in words: sharpening a weapon, and warding the hero. */
import {
  ARMOUR_PER_ENCHANTMENT,
  DAMAGE_PER_ENCHANTMENT,
  type HeroView,
  MASTERED_AT,
  MOST_ARMOUR,
  type Slot,
} from "../../../engine";

export function improvementTitle({ worn, enchantments }: HeroView, slot: Slot): string {
  const work = slot === "weapon" ? `Sharpen your ${worn.weapon?.name}` : "Strengthen your ward";
  return `${work} to +${enchantments[slot] + 1}`;
}

function wardText({ armour }: HeroView): string {
  const warded = Math.min(MOST_ARMOUR, armour + ARMOUR_PER_ENCHANTMENT);
  const gain =
    warded > armour
      ? `Your armour goes from ${armour}% to ${warded}%.`
      : "It would do nothing for you now.";
  return `${gain} A ward adds ${ARMOUR_PER_ENCHANTMENT}% to whatever you wear, up to ${MOST_ARMOUR}% in all.`;
}

export function improvementText(hero: HeroView, slot: Slot): string {
  if (slot === "armour") return wardText(hero);
  const { weapon, worn, enchantments } = hero;
  const mastery = enchantments.weapon < MASTERED_AT && worn.weapon?.mastery;
  const what = weapon.sort === "focus" ? "It and your spells deal" : "It deals";
  const gain = `${what} ${DAMAGE_PER_ENCHANTMENT}% more. So will any weapon that you take up.`;
  return mastery ? `${gain} From +${MASTERED_AT}: ${mastery.text}` : gain;
}
