import { type Ability, isBossKind, lookUp, type MonsterKind } from "../model/content";
import type { ConditionKind } from "../model/effects";
import { COMPULSIONS } from "../model/effects";
import { type Creature, type GameState, HERO_ID, type Prop } from "../model/state";
import type { Terrain } from "../model/terrain";
import { terrainAt } from "./tiles";
import type { World } from "./world";

export function isCreature(thing: Creature | Prop): thing is Creature {
  return "mind" in thing;
}

export function isHero(thing: { readonly id: number }): boolean {
  return thing.id === HERO_ID;
}

export function creatureById(world: World, id: number | null): Creature | undefined {
  const { hero, level } = world.state;
  return id === HERO_ID ? hero : level.monsters.find((monster) => monster.id === id);
}

export function kindOf(world: World, monster: Creature): MonsterKind {
  return lookUp(world.content.monsters, monster.kind);
}

export function isBoss(world: World, creature: Creature): boolean {
  return !isHero(creature) && isBossKind(kindOf(world, creature));
}

export function hasCondition(creature: Creature, kind: ConditionKind): boolean {
  return creature.conditions.some((condition) => condition.kind === kind);
}

export function crosses(world: World, creature: Creature, terrain: Terrain): boolean {
  return !isHero(creature) && kindOf(world, creature).crosses.includes(terrain);
}

/** Out of its depth, with no hand free to fight. */
export function isSwimming(world: World, creature: Creature): boolean {
  return terrainAt(world, creature) === "deepWater" && !crosses(world, creature, "deepWater");
}

export function isRoused(monster: Creature): boolean {
  const { mind, duty } = monster;
  if (duty.kind === "underOrders") return true;
  return mind.kind === "hunting" || mind.kind === "searching";
}

export function quarryOf({ mind }: Creature): number | null {
  return mind.kind === "hunting" ? mind.quarry : null;
}

export function isFollower(monster: Creature): boolean {
  return monster.duty.kind === "following";
}

export function abilitiesOf(world: World, monster: Creature): readonly Ability[] {
  const own = kindOf(world, monster).abilities;
  if (monster.crossbreed === null) return own;
  return [...own, ...lookUp(world.content.monsters, monster.crossbreed).abilities];
}

export function nameOf(world: World, creature: Creature): string {
  if (isHero(creature)) return world.state.setup.name;
  if (creature.name !== null) return creature.name;
  const { name } = kindOf(world, creature);
  const graft = creature.crossbreed && lookUp(world.content.monsters, creature.crossbreed).name;
  const breed = graft ? `${name}-${graft} hybrid` : name;
  return creature.elite ? `elite ${breed}` : breed;
}

export function isClimbing(state: GameState): boolean {
  return state.sheet.hasRelic && !state.won;
}

export function canMarch({ tactics, disguise }: MonsterKind): boolean {
  return tactics !== "rooted" && disguise === null;
}

export function isWild({ content }: World, kind: MonsterKind): boolean {
  return lookUp(content.factions, kind.faction).terms === null;
}

export function isCompelled(creature: Creature): boolean {
  return COMPULSIONS.some((kind) => hasCondition(creature, kind));
}

/** What it has announced, which may be a move of its army's. */
export function announcedBy(world: World, monster: Creature): Ability | undefined {
  if (!monster.windup) return undefined;
  const moves = world.content.moves[monster.birthFaction ?? ""] ?? [];
  return [...abilitiesOf(world, monster), ...moves].find(
    ({ id }) => id === monster.windup?.ability,
  );
}
