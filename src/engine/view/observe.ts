import { indexOf, type Point, tilesBetween } from "../../grid/point";
import { serviceOf } from "../hero/services";
import { whyNotStairs } from "../hero/walking";
import { type Content, lookUp } from "../model/content";
import type { Creature, GameState, Prop } from "../model/state";
import type { PropView, StairsView, View } from "../model/view";
import { cloudDamage } from "../rules/clouds";
import { isClimbing } from "../world/creatures";
import { areaUnder } from "../world/drawings";
import { byTile, createWorld, type World } from "../world/world";
import { viewHero, viewMonster, viewThreat } from "./creatures";
import { knownProps, knownTraps } from "./imagine";
import { scoreOf } from "./score";
import { viewWar } from "./war";

function viewProp(world: World, prop: Prop, earlier: PropView | undefined): PropView {
  const { id, x, y, health, maxHealth } = prop;
  if (earlier?.id === id && earlier.health === health && earlier.x === x && earlier.y === y)
    return earlier;
  const kind = lookUp(world.content.props, prop.kind);
  return { id, x, y, health, maxHealth, kind, service: serviceOf(world, prop) };
}

function viewStairs(
  world: World,
  at: Point,
  terrain: "stairsUp" | "stairsDown",
): StairsView | null {
  const { level } = world.state;
  if (level.known[indexOf(level, at)] === null) return null;
  return { x: at.x, y: at.y, refusal: whyNotStairs(world, terrain) };
}

/** With nobody on a tile but the hero and those shown, or a wolf's bite would tell of the unseen wolf beside it. */
function withOnly(whole: World, shown: readonly Creature[]): World {
  const { state, content, events, reactions, deeds, on, trail, build } = whole;
  const creatures = byTile(state.level, [...shown, state.hero]);
  const { props, clouds } = on;
  return {
    state,
    content,
    events,
    reactions,
    deeds,
    on: { creatures, props, clouds },
    trail,
    build,
  };
}

export function observe(state: GameState, content: Content): View {
  return viewOf(createWorld(state, content), null);
}

/**
 * Built field by field from what the hero knows, so that nothing new leaks by default. `earlier`
 * only saves time: it must be the view before a routine turn, as `openGame` tells them.
 */
export function viewOf(whole: World, earlier: View | null): View {
  const { state, content } = whole;
  const { hero, level, tally } = state;
  const visible = new Uint8Array(level.tiles.length);
  for (const index of state.inSight) visible[index] = 1;
  const isVisible = ({ x, y }: Point): boolean => visible[y * level.width + x] === 1;
  const shown = level.monsters.filter((each) => isVisible(each) && each.mind.kind !== "disguised");
  const world = withOnly(whole, shown);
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
    hero: viewHero(world, earlier?.hero),
    creatures: shown
      .sort((a, b) => tilesBetween(hero, a) - tilesBetween(hero, b))
      .map((monster) => viewMonster(world, monster)),
    props: knownProps(world).map((prop, index) => viewProp(world, prop, earlier?.props[index])),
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
    threats: threatening.flatMap((monster) => viewThreat(world, monster)),
    stairsDown: viewStairs(world, level.down, "stairsDown"),
    stairsFork: level.fork && viewStairs(world, level.fork, "stairsDown"),
    stairsUp: viewStairs(world, level.up, "stairsUp"),
    war: viewWar(world, earlier?.war),
    kills: tally.kills,
    score: scoreOf(state, content),
    won: state.won,
    killedBy: state.killedBy,
  };
}
