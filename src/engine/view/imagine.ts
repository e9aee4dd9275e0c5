/**
 * A copy of the world that holds only what the hero knows, in which an action can be tried out.
 *
 * Nothing here is spread from the real state. Every field is named, so a new one fails to compile
 * until somebody decides whether the hero knows it, and whether the rules change it in place: then
 * it must be copied. `test/engine/twins.test.ts` checks both decisions.
 */

import { indexOf, type Point, pointOf } from "../../grid/point";
import { createRng } from "../../grid/random";
import { lookUp } from "../model/content";
import type {
  Cloud,
  Condition,
  Creature,
  FloorItem,
  GameState,
  Level,
  Prop,
  Sheet,
  Stack,
  Trap,
} from "../model/state";
import type { Terrain } from "../model/terrain";
import { apparentProp } from "../rules/perception";
import { partyOf } from "../war/battle/parties";
import { creatureById } from "../world/creatures";
import { createWorld, type World } from "../world/world";
import { imagineBattle, imagineCampaign } from "./imagine-war";

/** Beyond any real id. The real count would tell how much has come into being unseen. */
const FIRST_IMAGINED_ID = 1_000_000_000;

const PREVIEW_SEED = createRng("preview").seed;

/** The prop that a disguised monster passes for, down to its health. */
function asProp(world: World, monster: Creature): Prop {
  const { id, x, y } = monster;
  const { health, id: kind } = lookUp(world.content.props, apparentProp(world, monster) ?? "");
  const blank = { seen: true, patron: null, stock: [], charges: 0, expiresAt: null };
  return { id, kind, x, y, health, maxHealth: health, healthSeen: health, ...blank };
}

function asLastSeen(prop: Prop): Prop {
  return prop.health === prop.healthSeen ? prop : { ...prop, health: prop.healthSeen };
}

export function knownProps(world: World): Prop[] {
  const { level } = world.state;
  const known: Prop[] = [];
  for (const prop of level.props) if (prop.seen) known.push(asLastSeen(prop));
  const standing = known.length;
  for (const prop of level.goneUnseen.props) known.push(asLastSeen(prop));
  for (const monster of level.monsters) {
    const isMimic = monster.mind.kind === "disguised" && level.known[indexOf(level, monster)];
    if (isMimic) known.push(asProp(world, monster));
  }
  // The level's own are in order of age, and a place in the list must not give the others away.
  return known.length === standing ? known : known.sort((a, b) => a.id - b.id);
}

export function knownTraps({ traps, goneUnseen }: Level): Trap[] {
  return [...traps.filter((trap) => trap.seen), ...goneUnseen.traps];
}

/** For records of plain values that the hero knows in full. */
const copies = <T extends object>(list: readonly T[]): T[] => list.map((each) => ({ ...each }));

function imagineStack({ item, count }: Stack): Stack {
  return { item, count };
}

function imagineCondition({ kind, turns, strength, maker, culprit }: Condition): Condition {
  return { kind, turns, strength, maker, culprit };
}

/** What a creature in sight is about to do is foretold, so its mind and its timing are no secret. */
function imagineCreature(real: Creature): Creature {
  return {
    health: real.health,
    maxHealth: real.maxHealth,
    level: real.level,
    fighter: real.fighter,
    factions: [...real.factions],
    id: real.id,
    kind: real.kind,
    x: real.x,
    y: real.y,
    birthFaction: real.birthFaction,
    conditions: real.conditions.map(imagineCondition),
    readyAt: real.readyAt,
    rank: real.rank,
    elite: real.elite,
    crossbreed: real.crossbreed,
    mind: real.mind,
    duty: real.duty,
    retreats: real.retreats,
    hasFled: real.hasFled,
    group: real.group,
    name: real.name,
    master: real.master,
    worth: real.worth,
    loot: [],
    abilities: copies(real.abilities),
    windup: real.windup && { ...real.windup },
    phase: real.phase,
  };
}

function imagineProp({ content }: World, known: Prop): Prop {
  const isOnShow = lookUp(content.props, known.kind).service === "trader";
  return {
    health: known.health,
    maxHealth: known.maxHealth,
    id: known.id,
    kind: known.kind,
    x: known.x,
    y: known.y,
    seen: true,
    healthSeen: known.healthSeen,
    patron: known.patron,
    stock: isOnShow ? known.stock.map(imagineStack) : [],
    charges: known.charges,
    expiresAt: known.expiresAt,
  };
}

function imagineItem({ item, count, x, y, dropped }: FloorItem): FloorItem {
  return { item, count, x, y, dropped, seen: true };
}

function imagineTrap({ kind, x, y, laidByHero }: Trap): Trap {
  return { kind, x, y, laidByHero, seen: true };
}

function imagineCloud({ kind, x, y, turns, strength, spread, maker, culprit }: Cloud): Cloud {
  return { kind, x, y, turns, strength, spread, maker, culprit };
}

/**
 * A line of sight may cross a tile that is not itself seen, so the unknown must not block it. The
 * walls round all known ground are known, so nothing spills where it could not.
 */
function imagineTiles(level: Level, inSight: readonly number[]): Terrain[] {
  const { known, width, height } = level;
  const tiles = level.tiles.slice();
  for (let index = 0; index < tiles.length; index++) tiles[index] = known[index] ?? "floor";
  for (const index of inSight) tiles[index] = level.tiles[index] ?? "floor";
  tiles.fill("wall", 0, width).fill("wall", -width);
  for (let y = 1; y < height; y++) {
    tiles[y * width - 1] = "wall";
    tiles[y * width] = "wall";
  }
  return tiles;
}

function imagineLevel(real: World, withAnnouncers: boolean): Level {
  const { level, inSight, hero } = real.state;
  const visible = new Set(inSight);
  const isVisible = (point: Point): boolean => visible.has(indexOf(level, point));
  const ifKnown = (point: Point): Point =>
    pointOf(level.known[indexOf(level, point)] ? point : hero);
  const isKnown = (monster: Creature): boolean =>
    isVisible(monster)
      ? monster.mind.kind !== "disguised"
      : withAnnouncers && (monster.windup?.tiles ?? []).some(isVisible);
  // An announcer who is out of sight may be unhurt, for all that the hero knows.
  const asKnown = (monster: Creature): Creature => {
    const imagined = imagineCreature(monster);
    if (!isVisible(monster)) imagined.health = monster.maxHealth;
    return imagined;
  };
  return {
    depth: level.depth,
    region: level.region,
    source: level.source,
    width: level.width,
    height: level.height,
    tiles: imagineTiles(level, inSight),
    known: [...level.known],
    up: ifKnown(level.up),
    down: ifKnown(level.down),
    fork: level.fork && ifKnown(level.fork),
    field: level.field,
    monsters: level.monsters.filter(isKnown).map(asKnown),
    props: knownProps(real).map((prop) => imagineProp(real, prop)),
    items: level.items.filter((item) => item.seen).map(imagineItem),
    traps: knownTraps(level).map(imagineTrap),
    clouds: level.clouds.filter(isVisible).map(imagineCloud),
    corpses: level.corpses.filter(isVisible).map(pointOf),
    fallen: level.fallen,
    goneUnseen: { props: [], traps: [] },
    landmarks: [],
    puzzles: [],
    arrivals: [],
  };
}

function imagineSheet(real: Sheet): Sheet {
  const { weapon, armour } = real.worn;
  return {
    experience: real.experience,
    mana: real.mana,
    ammo: real.ammo,
    gold: real.gold,
    pack: real.pack.map(imagineStack),
    worn: { weapon, armour },
    enchantments: { ...real.enchantments },
    spells: [...real.spells],
    cooldowns: copies(real.cooldowns),
    talents: [...real.talents],
    trophies: [...real.trophies],
    trinkets: [...real.trinkets],
    taughtBy: [...real.taughtBy],
    picks: real.picks.map((pick) => ({ ...pick, options: pick.options.map(imagineStack) })),
    target: real.target,
    hasRelic: real.hasRelic,
  };
}

/** `withAnnouncers` adds those out of sight whose announced attacks are marked in view. */
export function imagine(real: World, { withAnnouncers = false } = {}): World {
  const { state, content } = real;
  const imagined: GameState = {
    setup: state.setup,
    phase: state.phase,
    turn: state.turn,
    clock: state.clock,
    nextId: FIRST_IMAGINED_ID,
    // Its own stream, so that a preview can neither move nor foretell the real one.
    rng: { seed: PREVIEW_SEED },
    hero: imagineCreature(state.hero),
    sheet: imagineSheet(state.sheet),
    campaign: state.campaign && imagineCampaign(state.campaign),
    battle: imagineBattle(state.battle),
    level: imagineLevel(real, withAnnouncers),
    inSight: state.inSight,
    above: [],
    tally: { ...state.tally },
    won: state.won,
    killedBy: state.killedBy,
  };
  const world = createWorld(imagined, content);
  world.build = real.build;
  // How many stand on each side is common knowledge, and a goal cannot be measured without them.
  world.unseen = state.level.monsters.filter(
    (monster) => partyOf(real, monster) && !creatureById(world, monster.id),
  );
  return world;
}
