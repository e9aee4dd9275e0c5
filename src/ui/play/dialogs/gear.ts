/** What a change of gear would do, for the bag and the trader alike. */
import type { Gear, HeroView, Loadout, Weapon } from "../../../engine";
import { type Child, el, facts } from "../../kit";
import { itemFacts, section } from "./parts";

type Row = readonly [label: string, change: Child];

function changeIn(label: string, before: number, after: number, unit = ""): Row[] {
  if (before === after) return [];
  const difference = `${after > before ? "+" : "−"}${Math.abs(after - before)}`;
  const look = { class: after > before ? "good" : "bad" };
  return [
    [label, [`from ${before}${unit} to ${after}${unit} `, el("span", look, `(${difference})`)]],
  ];
}

function damagePerTurn({ damage }: Loadout, { time }: Weapon): number {
  return Math.round((damage * 100) / time);
}

/** Only the figures that move, since a row of unchanged ones makes a charm look useless. */
export function comparison(
  heading: string,
  before: HeroView,
  after: Loadout,
  newWeapon: Weapon | null,
): Child {
  const weapon = newWeapon ?? before.weapon;
  // A heavier blow is no gain if it takes longer still.
  const perTurn =
    weapon.time === before.weapon.time
      ? []
      : changeIn("Per turn", damagePerTurn(before, before.weapon), damagePerTurn(after, weapon));
  const rows = [
    ...changeIn("Base damage", before.damage, after.damage),
    ...perTurn,
    ...changeIn("Base armour", before.armour, after.armour, "%"),
    ...changeIn("Mana", before.maxMana, after.maxMana),
  ];
  if (before.fighter !== after.fighter)
    rows.push(["Reach", `from ${before.fighter} to ${after.fighter}`]);
  return rows.length > 0 && section(heading, [facts(rows)]);
}

/** What a piece of gear would take the place of. */
export function replaced({ worn }: HeroView, { id, slot }: Gear): Child {
  const current = worn[slot];
  if (!current || current.id === id) return null;
  return section(`In place of ${current.name}`, [itemFacts(current)]);
}
