import { indexOf, type Point, tilesBetween } from "../../grid/point";
import { serviceOf } from "../hero/services";
import { whyNotStairs } from "../hero/walking";
import { lookUp } from "../model/content";
import type { Creature, Prop } from "../model/state";
import type { PropView, StairsView, View } from "../model/view";
import { cloudDamage } from "../rules/clouds";
import { isClimbing } from "../world/creatures";
import { areaUnder } from "../world/drawings";
import type { World } from "../world/world";
import { viewHero, viewMonster, viewThreat } from "./creatures";
import { knownProps, knownTraps } from "./imagine";
import { scoreOf } from "./score";
import { viewWar } from "./war";

function viewProp(world: World, prop: Prop): PropView {
  const { id, x, y, health, maxHealth } = prop;

  const kind = lookUp(world.content.props, prop.kind);
  return { id, x, y, health, maxHealth, kind, service: serviceOf(world, prop) };
}

function viewStairs(
  world: World,
  at: Point,
  terrain: "stairsUp" | "stairsDown",
): StairsView | null {
  const { level } = world.state;
  if (level.known[indexOf(level, at)] !== terrain) return null;
  return { x: at.x, y: at.y, refusal: whyNotStairs(world, terrain) };
}

export function observe(real: World): View {
  const { level, inSight, hero } = real.state;
  const visible = new Uint8Array(level.tiles.length);
  for (const index of inSight) visible[index] = 1;
  const shown = level.monsters.filter(
    (monster) => visible[indexOf(level, monster)] === 1 && monster.mind.kind !== "disguised",
  );

  // An index of its own, or the figure for a wolf's bite would tell of the unseen wolf beside it.
  const creatures = new Array<Creature | undefined>(level.tiles.length);
  for (const creature of [hero, ...shown]) creatures[indexOf(level, creature)] = creature;
  return viewKnown({ ...real, on: { ...real.on, creatures } }, visible, shown);
}

/** Built field by field from what the hero knows, so that nothing new leaks by default. */
function viewKnown(world: World, visible: Uint8Array, shown: Creature[]): View {
  const { state, content } = world;
  const { hero, level, tally } = state;
  const isVisible = ({ x, y }: Point): boolean => visible[y * level.width + x] === 1;
  const threatening = level.monsters.filter(
    (monster) => monster.windup && (isVisible(monster) || monster.windup.tiles.some(isVisible)),
  );
  return {
    width: level.width,
    height: level.height,
    setup: state.setup,
    phase: state.phase,
    turn: state.turn,
    depth: level.depth,
    deepest: tally.deepest,
    climbing: isClimbing(state),
    region: lookUp(content.regions, level.region),
    source: level.source,
    terrain: level.known,
    visible,
    hero: viewHero(world),
    creatures: shown
      .sort((a, b) => tilesBetween(hero, a) - tilesBetween(hero, b))
      .map((monster) => viewMonster(world, monster)),
    props: knownProps(world).map((prop) => viewProp(world, prop)),
    // The relic always shows, or one dropped out of sight would mean searching the level again.
    items: level.items
      .filter(({ seen, item }) => seen || item === content.roles.relic)
      .map(({ x, y, item, count, dropped }) => {
        return { x, y, kind: lookUp(content.items, item), count, dropped };
      }),
    traps: knownTraps(level).map(({ x, y, kind, laidByHero }) => ({
      x,
      y,
      kind: lookUp(content.traps, kind),
      laidByHero,
    })),
    clouds: level.clouds.filter(isVisible).map((cloud) => {
      const { x, y, kind, turns } = cloud;
      return { x, y, kind, turns, damage: cloudDamage(world, cloud, hero) };
    }),
    corpses: level.corpses.filter(isVisible),
    puzzles: level.puzzles
      .filter(({ met }) => met)
      .map((puzzle) => {
        const kind = lookUp(content.setPieces, puzzle.piece);
        return { kind, area: areaUnder(kind, puzzle) };
      }),
    threats: threatening
      .map((monster) => viewThreat(world, monster))
      .filter((threat) => threat !== null),
    stairsDown: viewStairs(world, level.down, "stairsDown"),
    stairsFork: level.fork && viewStairs(world, level.fork, "stairsDown"),
    stairsUp: viewStairs(world, level.up, "stairsUp"),
    war: viewWar(world),
    kills: tally.kills,
    score: scoreOf(world),
    won: state.won,
    killedBy: state.killedBy,
  };
}
