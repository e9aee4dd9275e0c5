/** The things that the hero can aim, and the hotbar that holds the commonest of them. */
import type {
  ConsumableGroup,
  HeroView,
  ItemKind,
  Refusal,
  SpellKind,
  SpellView,
} from "../../engine";
import { pointOf } from "../../grid/point";
import type { Action } from "../../input";
import { describeRefusal } from "../../log";
import type { Aiming } from "./cursor";
import type { Play } from "./play";

export function weaponAiming({ worn }: HeroView): Aiming {
  return {
    name: worn.weapon?.name ?? "fists",
    verb: "Attack",
    text: "Choose what to attack.",
    aim: "foe",
    isFree: true,
    command: (target) => ({ type: "attack", target }),
  };
}

export function spellAiming({ kind }: SpellView): Aiming {
  return {
    name: kind.name,
    verb: "Cast",
    text: kind.text,
    aim: kind.power.aim,
    command: (target) => ({ type: "cast", spell: kind.id, target }),
  };
}

/** Null for an item that is neither drunk nor read. */
export function useAiming(kind: ItemKind): Aiming | null {
  if (kind.type !== "consumable" || !kind.use) return null;
  return {
    name: kind.name,
    verb: kind.group === "scroll" ? "Read" : "Drink",
    text: kind.text,
    aim: kind.use.aim,
    isUrgent: kind.group === "life",
    command: (target) => ({ type: "use", item: kind.id, target }),
  };
}

export function throwAiming(kind: ItemKind): Aiming {
  const aim = (kind.type === "consumable" && kind.thrown?.aim) || "tile";
  return {
    name: kind.name,
    verb: aim === "ally" ? "Give" : "Throw",
    text: kind.text,
    aim,
    command: (target) => ({ type: "throw", item: kind.id, target }),
  };
}

const WHEREVER_AIMED: readonly Refusal["reason"][] = [
  "noMana",
  "noAmmo",
  "notReady",
  "noFollowers",
];

/**
 * Acts at once where there is no target to choose and no area to show, and otherwise aims. It also
 * aims in place of another aim, as the finger may have slipped from Cancel or the pad.
 */
export function begin({ run, driver, cursor, narrator }: Play, aiming: Aiming): void {
  const { hero, creatures } = run.view;
  const onSelf = aiming.command(pointOf(hero));
  const preview = run.preview(onSelf);
  const refusal = preview.ok ? null : preview.refusal;
  const wasAiming = cursor.aiming !== null;
  cursor.close();
  if (refusal && WHEREVER_AIMED.includes(refusal.reason)) {
    narrator.note(describeRefusal(refusal));
    return;
  }
  const isAlone = !creatures.some(({ side }) => side === "ally");
  const hasNoChoice = aiming.aim === "self" || (aiming.aim === "ally" && isAlone);
  const showsArea = !aiming.isUrgent && preview.ok && preview.area.length > 1;
  if (hasNoChoice && !showsArea && !wasAiming) driver.send(onSelf);
  else cursor.open(aiming);
}

export interface HotbarSlot {
  readonly action: Action;
  readonly aiming: Aiming;
  /** A spell's name, or a potion's class. */
  readonly label: string;
  /** The mana that it takes, or the number carried. */
  readonly amount: string;
  readonly isReady: boolean;
  readonly kind: SpellKind | ItemKind;
}

export const SPELL_SLOTS = ["slot1", "slot2", "slot3", "slot4", "slot5"] as const;

/** Each class of potion keeps its key, however many spells are known. */
export const POTION_SLOTS = [
  ["slot6", "life"],
  ["slot7", "mana"],
  ["slot8", "fire"],
  ["slot9", "poison"],
] as const;

/** Whether a draught would restore more health or mana than the hero lacks. */
function wouldSpill(hero: HeroView, kind: ItemKind): boolean {
  const effects = (kind.type === "consumable" && kind.use?.effects) || [];
  return effects.some(
    (effect) =>
      (effect.kind === "heal" && effect.amount > hero.maxHealth - hero.health) ||
      (effect.kind === "mana" && effect.amount > hero.maxMana - hero.mana),
  );
}

function potionSlot(hero: HeroView, action: Action, group: ConsumableGroup): HotbarSlot[] {
  const stacks = hero.pack.filter(({ kind }) => kind.type === "consumable" && kind.group === group);
  const strongestFirst = stacks.map(({ kind }) => kind).sort((a, b) => b.price - a.price);
  const kind = strongestFirst.find((each) => !wouldSpill(hero, each)) ?? strongestFirst.at(-1);
  if (!kind) return [];
  const carried = stacks.reduce((sum, { count }) => sum + count, 0);
  const slot = {
    action,
    aiming: useAiming(kind) ?? throwAiming(kind),
    label: group,
    amount: `×${carried}`,
    isReady: true,
    kind,
  };
  return [slot];
}

export function whyEmpty(action: Action): string {
  const group = POTION_SLOTS.find(([slot]) => slot === action)?.[1];
  return group ? `You have no ${group} potion.` : "You have not learned that spell yet.";
}

/** The spells, then of each class of potion the strongest that would not be partly wasted. */
export function hotbarSlots(hero: HeroView): HotbarSlot[] {
  const spells = SPELL_SLOTS.flatMap((action, index) => {
    const spell = hero.spells[index];
    if (!spell) return [];
    return {
      action,
      aiming: spellAiming(spell),
      label: spell.kind.name,
      amount:
        spell.refusal?.reason === "notReady"
          ? `wait ${spell.refusal.needed}`
          : `${spell.mana} mana`,
      isReady: spell.refusal === null,
      kind: spell.kind,
    };
  });
  return [...spells, ...POTION_SLOTS.flatMap(([action, group]) => potionSlot(hero, action, group))];
}
