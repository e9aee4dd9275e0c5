import type { Consumable, Depths, Setup } from "../../engine";
import {
  BUILT_IN_NAMES,
  brewName,
  POTION_CLASSES,
  type PotionClass,
  shownName,
} from "../../potions";
import {
  burst,
  cloud,
  condition,
  damage,
  heal,
  ignite,
  mana,
  noise,
  onSelf,
  power,
  SINGLE,
} from "../vocabulary";

interface Tier {
  readonly strength: number;
  readonly depths: Depths;
  readonly price: number;
}

const THROWING_TILES = 8;
const EVERYWHERE: Depths = [1, 10];

const DRAUGHT_DEPTHS: readonly Depths[] = [
  [1, 2],
  [2, 4],
  [4, 7],
  [6, 9],
  [9, 10],
];
const FLASK_DEPTHS: readonly Depths[] = [
  [1, 4],
  [4, 8],
  [7, 10],
];

function tiers(depths: readonly Depths[], price: number, strengths: readonly number[]): Tier[] {
  return strengths.map((strength, rank) => ({
    strength,
    depths: depths[rank] ?? null,
    price: price + 20 * rank,
  }));
}

/** Weakest first, as in the catalogue. */
const TIERS: Record<PotionClass, readonly Tier[]> = {
  life: tiers(DRAUGHT_DEPTHS, 50, [150, 220, 300, 400, 500]),
  mana: tiers(DRAUGHT_DEPTHS, 35, [30, 45, 60, 80, 100]),
  fire: tiers(FLASK_DEPTHS, 45, [80, 115, 150]),
  poison: tiers(FLASK_DEPTHS, 45, [22, 30, 38]),
};

function workings(
  potionClass: PotionClass,
  strength: number,
): Pick<Consumable, "text" | "colour" | "use" | "thrown"> {
  switch (potionClass) {
    case "life":
      return {
        text: "Drink it, or throw it to an ally.",
        colour: "#ff6b81",
        use: onSelf("holy", heal(strength)),
        thrown: power("ally", THROWING_TILES, SINGLE, "holy", heal(strength)),
      };
    case "mana":
      return {
        text: "Drink it to cast again.",
        colour: "#6fa8ff",
        use: onSelf("arcane", mana(strength)),
        thrown: null,
      };
    case "fire": {
      const burning = condition("burning", 3, Math.floor(strength / 8));
      const blast = [damage(strength, "fire"), burning, ignite, noise(6)];
      return {
        text: "Throw it. The blast spares your side, but what it sets alight spares nobody.",
        colour: "#ffa040",
        use: null,
        thrown: power("tile", THROWING_TILES, burst(1.5), "fire", ...blast),
      };
    }
    case "poison": {
      const gas = [damage(strength, "poison"), cloud("poison", 8, strength, 2)];
      return {
        text: "Throw it. The cloud spreads and lingers, and spares you and your allies.",
        colour: "#a5e05a",
        use: null,
        thrown: power("tile", THROWING_TILES, burst(1.5), "poison", ...gas),
      };
    }
  }
}

function potion(id: string, name: string, group: PotionClass, tier: Tier): Consumable {
  const { strength, depths, price } = tier;
  return {
    type: "consumable",
    id,
    name,
    glyph: "!",
    group,
    depths,
    price,
    ...workings(group, strength),
  };
}

export const POTIONS: readonly Consumable[] = POTION_CLASSES.flatMap((group) =>
  BUILT_IN_NAMES[group].flatMap((name, rank) => {
    const tier = TIERS[group][rank];
    return tier ? [potion(name, shownName(name), group, tier)] : [];
  }),
);

/** Of the middle strength for its class, and found at any depth. */
export function brewedPotions(brewed: Setup["brewed"]): Consumable[] {
  return brewed.flatMap(({ name, potionClass }) => {
    const middle = TIERS[potionClass][Math.floor(TIERS[potionClass].length / 2)];
    return middle
      ? [
          potion(`brew:${name}`, brewName({ name, potionClass }), potionClass, {
            ...middle,
            depths: EVERYWHERE,
          }),
        ]
      : [];
  });
}
