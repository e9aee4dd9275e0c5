/** What lies in the bag and would make the hero better. */
import type { Gear, HeroView, ItemKind, Loadout, Weapon } from "../../engine";
import type { Run } from "../../run";

function figures({ damage, armour, maxMana }: Loadout, { time }: Weapon): number[] {
  return [damage / time, armour, maxMana];
}

/** Gear that gains in one figure and loses in another is a choice, not an upgrade. */
function isBetter(run: Run, hero: HeroView, gear: Gear): boolean {
  if (!hero.worn[gear.slot]) return true;
  const after = run.tryOn(gear);
  const before = figures(hero, hero.weapon);
  const gains = figures(after, gear.weapon ?? hero.weapon).map(
    (figure, index) => figure - (before[index] ?? 0),
  );
  return after.fighter === hero.fighter && Math.min(...gains) >= 0 && Math.max(...gains) > 0;
}

/** Trying gear on is slow, so it is done only when the bag or what is worn has changed. */
export function watchUpgrades(run: Run): () => readonly ItemKind[] {
  let last: { key: string; upgrades: ItemKind[] } | undefined;
  return () => {
    const { pack, worn, enchantments } = run.view.hero;
    const kinds = pack.map(({ kind }) => kind);
    const ids = [...Object.values(worn), ...kinds].map((kind) => kind?.id);
    const key = [...ids, ...Object.values(enchantments)].join();
    if (last?.key !== key)
      last = {
        key,
        upgrades: kinds.filter(
          (kind) => kind.type === "gear" && isBetter(run, run.view.hero, kind),
        ),
      };
    return last.upgrades;
  };
}
