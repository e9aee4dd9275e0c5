/** What a change of gear would do, for the bag and the trader alike. */
import { type Gear, type HeroView, type Loadout, MOST_SPARES, type Weapon } from "../../../engine";
import { armourText } from "../../../log";
import { type Child, el, facts } from "../../kit";
import { itemFacts, section } from "./parts";

type Row = readonly [label: string, change: Child];

function changeIn(
  label: string,
  before: number,
  after: number,
  spell: (figure: number) => string = String,
): Row[] {
  if (before === after) return [];
  const difference = `${after > before ? "+" : "−"}${Math.abs(after - before)}`;
  const look = { class: after > before ? "good" : "bad" };
  return [
    [label, [`from ${spell(before)} to ${spell(after)} `, el("span", look, `(${difference})`)]],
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
    ...changeIn("Base armour", before.armour, after.armour, armourText),
    ...changeIn("Mana", before.maxMana, after.maxMana),
  ];
  if (before.fighter !== after.fighter)
    rows.push(["Reach", `from ${before.fighter} to ${after.fighter}`]);
  return rows.length > 0 && section(heading, [facts(rows)]);
}

/** What a piece of gear would take the place of. */
export function replaced(hero: HeroView, { id, slot }: Gear): Child {
  const current = hero.worn[slot];
  if (!current || current.id === id) return null;
  return section(`You would put away your ${current.name}`, [itemFacts(current)]);
}

/** Before gear is taken into a bag that has no room for it. */
export function crowdingNote({ pack, worn }: HeroView, { slot }: Gear): Child {
  const isFull =
    worn[slot] !== null && pack.filter(({ kind }) => kind.type === "gear").length >= MOST_SPARES;
  return (
    isFull &&
    el(
      "p",
      { class: "warn" },
      `You carry ${MOST_SPARES} spares at most, so the least of them will be put down.`,
    )
  );
}
