/** The facts about an entry of the content tables, to follow its own text. */
import { RANGE_METRES } from "../../combat";
import {
  COMPULSIONS,
  type ItemKind,
  isBossKind,
  MASTERED_AT,
  type MonsterKind,
  type PropKind,
  type SpellKind,
  type Tactics,
  type Trait,
  type TrapKind,
  type Weapon,
} from "../../engine";
import { METRES_PER_TILE } from "../../grid/point";
import { capitalise, counted, listOf, TERRAIN_NAMES, tiles } from "../words";
import { describeEffects, describePower, describeShape } from "./effects";
import { describeTraits } from "./traits";

const TACTICS: Readonly<Record<Tactics, string | false>> = {
  brawler: false,
  keepDistance: "Keeps its distance.",
  pack: "Hunts as a pack, and shuns corridors.",
  hitAndRun: "Strikes, then backs away.",
  rooted: "Never moves.",
};

/** The rules give these to every boss, so no boss's entry lists them. */
const BOSS_WILL = COMPULSIONS.map((to): Trait => ({ kind: "immune", to }));

const BLOCKS = { sight: "sight, shots and steps", shots: "shots and steps", steps: "steps" };

function facts(...candidates: (string | false | null)[]): string[] {
  return candidates.filter((fact) => typeof fact === "string");
}

function reachOf(fighter: Weapon["fighter"]): string {
  return fighter === "melee" ? "Melee" : `Ranged (${tiles(RANGE_METRES.ranged / METRES_PER_TILE)})`;
}

export function describeGuard({ guard }: MonsterKind): string | null {
  return guard && `Guarded (−80% damage taken). ${guard.advice}`;
}

/** Leaves out abilities, and the health and damage that depend on depth. */
export function describeMonster(kind: MonsterKind): string[] {
  const isBoss = isBossKind(kind);
  return facts(
    kind.damage > 0 && `${reachOf(kind.fighter)}.`,
    kind.speed > 1 && "Moves two tiles a turn.",
    TACTICS[kind.tactics],
    kind.crosses.length > 0 &&
      `Crosses ${listOf(kind.crosses.map((terrain) => TERRAIN_NAMES[terrain]))}.`,
    kind.timid && "Flees when badly hurt.",
    describeGuard(kind),
    ...describeTraits([...kind.traits, ...(isBoss ? BOSS_WILL : [])], "itself"),
  );
}

function describeWeapon({ fighter, damage, shape, time, lunges, sort }: Weapon): string[] {
  const area = describeShape(shape);
  return facts(
    `${reachOf(fighter)}, ${damage} damage before any sharpening or bonus.`,
    area && `Hits ${area}.`,
    time !== 100 && `An attack takes ${time}% of a turn.`,
    lunges && "Stepping towards a foe two tiles off also strikes it.",
    sort === "light" && "A light blade: a Rogue can backstab with it.",
    sort === "focus" && "Each sharpening also adds 10% to your spells.",
  );
}

export function describeItem(kind: ItemKind): string[] {
  if (kind.type === "gear") {
    const traits = describeTraits(kind.traits);
    const mastery = kind.mastery ? [`From +${MASTERED_AT}: ${kind.mastery.text}`] : [];
    return [...(kind.weapon ? describeWeapon(kind.weapon) : []), ...traits, ...mastery];
  }
  if (kind.type === "trinket") return describeTraits(kind.traits);
  if (kind.type !== "consumable") return [];
  return facts(
    kind.use && describePower(kind.use),
    kind.thrown && `Thrown: ${describePower(kind.thrown)}`,
  );
}

export function describeSpell(kind: SpellKind): string[] {
  return facts(
    describePower(kind.power),
    kind.cooldown > 0 && `Ready again after ${counted(kind.cooldown, "turn")}.`,
    kind.needsRoom === true && "Not with a roused foe beside you.",
  );
}

export function describeTrap({ effects, radius }: TrapKind): string[] {
  return facts(
    `${capitalise(describeEffects(effects, "its victim"))}.`,
    radius > 0 && `Reaches ${tiles(radius)}.`,
  );
}

export function describeProp({ blocks, flammable, sturdy, remains }: PropKind): string[] {
  return facts(
    `Blocks ${BLOCKS[blocks]}.`,
    flammable && "Burns.",
    sturdy && "Your weapons and spells cannot harm it.",
    remains.length > 0 && `When destroyed: ${describeEffects(remains, "those nearby")}.`,
  );
}
