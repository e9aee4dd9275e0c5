/** A copy of the world that holds only what the hero knows, in which an action can be tried out. */
import { indexOf, type Point } from "../../grid/point";
import { createRng } from "../../grid/random";
import { sightMask } from "../hero/knowledge";
import { lookUp } from "../model/content";
import type { Creature, GameState, Level, Prop, Trap } from "../model/state";
import { apparentProp } from "../rules/perception";
import { createWorld, type World } from "../world/world";

/** The prop that a disguised monster passes for, down to its health. */
function asProp(world: World, monster: Creature): Prop {
  const { id, x, y } = monster;
  const { health, id: kind } = lookUp(world.content.props, apparentProp(world, monster) ?? "");
  const blank = { seen: true, patron: null, stock: [], charges: 0, expiresAt: null };
  return { id, kind, x, y, health, maxHealth: health, healthSeen: health, ...blank };
}

export function knownProps(world: World): Prop[] {
  const { level } = world.state;
  const mimics = level.monsters.filter(
    (monster) => monster.mind.kind === "disguised" && level.known[indexOf(level, monster)],
  );
  const seen = level.props.filter((prop) => prop.seen);
  const remembered = [...seen, ...level.goneUnseen.props].map((prop) =>
    prop.health === prop.healthSeen ? prop : { ...prop, health: prop.healthSeen },
  );
  return [...remembered, ...mimics.map((each) => asProp(world, each))];
}

export function knownTraps({ traps, goneUnseen }: Level): Trap[] {
  return [...traps.filter((trap) => trap.seen), ...goneUnseen.traps];
}

const copies = <T extends object>(list: readonly T[]): T[] => list.map((each) => ({ ...each }));

function copyOf(creature: Creature): Creature {
  const { factions, conditions, loot, windup } = creature;
  return {
    ...creature,
    factions: [...factions],
    conditions: copies(conditions),
    loot: copies(loot),
    windup: windup && { ...windup },
  };
}

function imaginedLevel(real: World): Level {
  const { level, inSight } = real.state;
  const visible = sightMask(level, inSight);
  const isVisible = (point: Point): boolean => visible[indexOf(level, point)] === 1;
  const seen = level.monsters.filter((each) => each.mind.kind !== "disguised" && isVisible(each));
  return {
    ...level,
    // A line of sight may cross a tile that is not itself seen, so the unknown must not block it.
    // The walls round all known ground are known, so nothing spills where it could not.
    tiles: level.known.map((terrain) => terrain ?? "floor"),
    known: [...level.known],
    monsters: seen.map((monster) => ({ ...copyOf(monster), loot: [] })),
    props: knownProps(real).map((prop) => ({ ...prop, stock: copies(prop.stock) })),
    items: copies(level.items.filter((item) => item.seen)),
    traps: copies(knownTraps(level)),
    goneUnseen: { props: [], traps: [] },
    clouds: copies(level.clouds.filter(isVisible)),
    corpses: level.corpses.filter(isVisible),
    arrivals: [],
  };
}

export function imagine(real: World): World {
  const { state, content } = real;
  const { sheet } = state;
  const imagined: GameState = {
    ...state,
    // Its own stream, so that a preview can neither move nor foretell the real one.
    rng: createRng("preview"),
    hero: copyOf(state.hero),
    sheet: {
      ...sheet,
      pack: copies(sheet.pack),
      worn: { ...sheet.worn },
      enchantments: { ...sheet.enchantments },
      talents: [...sheet.talents],
      forsaken: [...sheet.forsaken],
    },
    level: imaginedLevel(real),
    tally: { ...state.tally },
  };
  return createWorld(imagined, content);
}
