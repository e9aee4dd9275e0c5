/** A front on a drawn level, so that no scene leans on what a seed generates. The Wardens hold, and the Cult attack. */

import { lookUp, ROLES } from "../../src/engine";
import { lookAround } from "../../src/engine/hero/knowledge";
import { siteFor } from "../../src/engine/levels/site";
import { announceFront } from "../../src/engine/war/battle/clash";
import { setUpFront } from "../../src/engine/war/battle/muster";
import { frontFor } from "../../src/engine/war/campaign/armies";
import { isClearGround, tilesNear } from "../../src/engine/world/tiles";
import { createWorld } from "../../src/engine/world/world";
import { directionTowards, indexOf, pointOf, samePoint, stepsBetween } from "../../src/grid/point";
import { ARENA, content, INERT, stage } from "../engine/stage";

const MAP = `
  #########################
  #######...........#######
  #.....#...........#.....#
  #.......................#
  #.....#...........#.....#
  #.....#...........#.....#
  #.....#...........#.....#
  #.......................#
  #.....#...........#.....#
  #######...........#######
  #########+###############
  #.......................#
  #.<.@................>..#
  #.......................#
  #########################`;
export const FIELD = { x: 12, y: 5 };
export const FOLLOWING = { duty: { kind: "following", post: null } };
export const TUNING = content.tuning.war;

/** What any scene of the war can do, besides what `stage` gives. */
export function atWar(scene, strengths = {}) {
  const { state } = scene;
  const standing = (faction) => state.campaign.factions.find(({ id }) => id === faction);
  for (const [faction, strength] of Object.entries(strengths))
    standing(faction).strength = strength;
  const war = Object.assign(scene, {
    standing,
    world: () => createWorld(state, content),
    strength: (faction) => standing(faction).strength,
    all: (type) => scene.events.filter((event) => event.type === type),
    paid: () => war.all("paid").map(({ from }) => from),
    members: (faction) => state.level.monsters.filter((each) => each.birthFaction === faction),
    sideOf: ({ id }) => scene.view().creatures.find((each) => each.id === id).side,
    /** Moves the hero, or anyone, to the free tile nearest to a place. No time passes. */
    put(place, who = state.hero) {
      const world = war.world();
      const isFree = (tile) => samePoint(tile, who) || isClearGround(world, tile);
      Object.assign(who, tilesNear(world, place, 1, isFree)[0]);
      lookAround(war.world());
      return war;
    },
    /** If it is hemmed in, the hero trades places with somebody, as a step would. */
    reach(thing) {
      const { hero, level } = war.put(thing).state;
      if (stepsBetween(hero, thing) === 1) return war;
      const other = level.monsters.find((each) => stepsBetween(each, thing) === 1);
      const place = pointOf(other);
      Object.assign(other, pointOf(hero));
      Object.assign(hero, place);
      return war.put(hero);
    },
    act: (type, thing) => war.reach(thing).send({ type, target: pointOf(thing) }),
    hit: (thing) => war.act("attack", thing),
    slay(...things) {
      for (const thing of things) war.hit(Object.assign(thing, { health: 1 }));
      return war;
    },
    judge: (verdict) => scene.send({ type: "verdict", verdict }),
    execute: (captain) => war.slay(captain).judge("kill"),
    /** They are gone, through no doing of the hero's. */
    lose(...things) {
      const { level } = state;
      level.monsters = level.monsters.filter((each) => !things.includes(each));
      level.props = level.props.filter((each) => !things.includes(each));
      return war;
    },
    /** Cuts a second staircase down, four tiles to the west of the first. */
    withFork() {
      const { level } = state;
      level.fork = { x: level.down.x - 4, y: level.down.y };
      level.tiles[indexOf(level, level.fork)] = "stairsDown";
      return war;
    },
    /** The reason for which the staircase refuses the hero; null, and it is taken, if it does not. */
    tryStairs(which = "down") {
      const stairs = state.level[which];
      war.put(stairs);
      return scene.refusal({ type: "move", direction: directionTowards(state.hero, stairs) });
    },
    descend(which = "down") {
      const refusal = war.tryStairs(which);
      if (refusal) throw new Error(`The stairs refused: ${refusal}`);
      return scene.send({ type: "enter", layout: ARENA });
    },
    /** Nobody takes a turn, though the war goes on. */
    freeze() {
      for (const monster of state.level.monsters) Object.assign(monster, INERT);
      return war;
    },
    wake(monsters = state.level.monsters) {
      for (const monster of monsters) monster.readyAt = state.clock;
      return war;
    },
    /** Waits until something is told, and gives the turns that it took. The hero cannot die meanwhile. */
    turnsUntil(type, most = 150) {
      const before = scene.count(type);
      for (let turns = 1; turns <= most; turns++) {
        state.hero.health = state.hero.maxHealth;
        if (scene.wait().count(type) > before) return turns;
      }
      return Infinity;
    },
  });
  return war;
}

/** Both sides offer this contract. */
function offering(contract) {
  const kind = content.contracts.get(contract);
  const pulls = { fight: "It pulls.", stand: "It pulls.", strike: "It pulls.", ...kind.pulls };
  const others = [...content.contracts].map(([id, each]) => [id, { ...each, pulls: {} }]);
  return { ...content, contracts: new Map([...others, [contract, { ...kind, pulls }]]) };
}

/** Unless it is `live`, nobody takes a turn, no army has a reserve, and every fighter is a plain sellsword. */
export function battle(options = {}) {
  const { kind = "ford", favourite = "holder", contract = "victory", strengths, ...hero } = options;
  const scene = atWar(stage(MAP, {}, { depth: 2, ...hero }), strengths);
  const { state } = scene;
  state.level.field = FIELD;
  state.campaign.holdings = options.holdings ?? [];
  state.setup.seed = options.seed ?? state.setup.seed;
  const world = createWorld(state, offering(contract));
  const [prize] = content.prizes.values();
  const sign = {
    kind: lookUp(content.fronts, kind),
    holder: "wardens",
    attacker: "cult",
    favourite,
    prize,
  };
  const site = siteFor(world, "battle");
  const front = setUpFront(site, frontFor(site, sign), FIELD);
  announceFront(world, front);
  const party = (name) => state.battle.parties.find((each) => each.name === name);
  const objectiveId = () => party(Object.keys(sign.kind.parties)[0])?.members[0];
  if (!options.live) {
    const isPlain = ({ id, kind }) => id !== objectiveId() && !content.captains.has(kind);
    for (const monster of state.level.monsters.filter(isPlain)) monster.kind = "sellsword";
    for (const role of ROLES) party(role).reserve = 0;
    scene.freeze();
  }
  const army = (role) => state.level.monsters.filter(({ id }) => party(role).members.includes(id));
  const propOf = (id, faction) =>
    state.level.props.find(({ kind, patron }) => kind === id && patron === faction);
  return Object.assign(scene, {
    front,
    party,
    army,
    captain: (role) => army(role)[0],
    fighters: (role) => army(role).filter(({ kind }) => !content.captains.has(kind)),
    guards: (faction) =>
      scene
        .members(faction)
        .filter(({ group }) => ROLES.every((role) => party(role).group !== group)),
    chest: (faction) => propOf("war_chest", faction),
    banner: (faction) => propOf("banner", faction),
    objective: () =>
      [...state.level.monsters, ...state.level.props].find(({ id }) => id === objectiveId()),
    back: (faction, contract = false) => scene.send({ type: "back", faction, contract }),
    signal: () => scene.put({ x: FIELD.x - 2, y: FIELD.y + 4 }).send({ type: "signal" }),
    rob(faction) {
      const chest = scene.chest(faction);
      while (chest.charges > 0) scene.act("rob", chest);
      return scene;
    },
    /** As if the hero had done exactly a share for their side. */
    doShare() {
      front.work = 1000;
      return scene;
    },
    /** A side loses all its fighters but the captain, to nobody in particular, and the clash comes. */
    rout(role) {
      scene.lose(...scene.fighters(role));
      party(role).reserve = 0;
      front.turnsLeft = front.stage === "before" ? 1 : front.turnsLeft;
      return scene.wait();
    },
    result: () => scene.all("frontEnded").map(({ winner, how }) => [winner.id, how])[0],
  });
}
