/** Two states that differ only in what the hero cannot know must look and foretell alike. */

import { expect } from "vitest";
import { createBot } from "../../src/bot";
import { contentFor } from "../../src/content";
import { DIRECTIONS, indexOf, pointAt, pointOf, tilesBetween } from "../../src/grid/point";
import { createRng } from "../../src/grid/random";
import { midWar, warCommand } from "../war/campaigns";
import { foresee, observe, preview, step } from "./game";
import { levelOf } from "./level-checks";

const content = contentFor([]);
const CLASSES = [...content.classes.keys()];
/** Nearer than this, a line of sight may cross a tile that is not itself seen. */
const BEYOND_SIGHT = 11;

function twinOf(state) {
  const twin = structuredClone(state);
  const { level, hero } = twin;
  const inSight = new Set(twin.inSight);
  const isSeen = (point) => inSight.has(indexOf(level, point));
  const isFar = (point) => tilesBetween(hero, point) > BEYOND_SIGHT;
  // How the armies stand, and how followers fare, is common knowledge.
  const { parties } = twin.battle;
  const isIn = (id, among) => among.some(({ members }) => members.includes(id));
  const isOfWar = ({ id, duty }) => isIn(id, parties) || duty.kind === "following";
  const isObjective = ({ id }) => isIn(id, parties.slice(2, 3));
  // So is the health of every prop that is fought over, such as the bellows that guard a great foe.
  const isFoughtOver = ({ id }) => isIn(id, parties);
  // A boss seals the stairs, a mimic is remembered as a chest, and marked tiles show.
  const leavesASign = (monster) =>
    isOfWar(monster) ||
    content.monsters.get(monster.kind).phases.length > 0 ||
    monster.mind.kind === "disguised" ||
    monster.windup;
  twin.rng.seed += 1;
  twin.nextId += 7;
  level.monsters = level.monsters.filter((monster) => isSeen(monster) || leavesASign(monster));
  for (const monster of level.monsters) monster.loot = [{ item: "net", count: 2 }];

  level.props = level.props.filter((prop) => prop.seen || !isFar(prop) || isFoughtOver(prop));
  for (const prop of level.props) {
    if (content.props.get(prop.kind).holdsLoot) prop.stock = [{ item: "net", count: 2 }];
    if (!isSeen(prop) && !isFoughtOver(prop)) prop.health = 1;
  }
  level.tiles = level.tiles.map((tile, index) => (isFar(pointAt(level, index)) ? "wall" : tile));
  level.items = level.items.filter(({ seen, item }) => seen || item === content.roles.relic);
  level.traps = level.traps.filter(({ seen }) => seen);
  level.clouds = level.clouds.filter((cloud) => isSeen(cloud) || cloud.kind === "smoke");
  level.corpses = level.corpses.filter(isSeen);
  for (const monster of level.monsters.filter((each) => isOfWar(each) && !isSeen(each))) {
    const isTold = isObjective(monster) || monster.duty.kind === "following";
    if (!isTold) monster.health = 1;
  }

  level.landmarks = [];
  level.arrivals = [{ at: twin.clock, monsters: ["rat"] }];
  return twin;
}

function frozen(value) {
  if (typeof value === "object" && value !== null)
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

function commandsIn(view) {
  const { hero, creatures, props } = view;
  const near = props.filter((prop) => tilesBetween(hero, prop) < 6);
  const targets = [...creatures.slice(0, 2), ...near.slice(0, 1)].map(pointOf);
  const aimed = [
    { type: "attack" },
    { type: "throw", item: "oil_potion" },
    { type: "throw", item: "choking_gas_potion" },
    ...hero.spells.map(({ kind }) => ({ type: "cast", spell: kind.id })),
  ];
  const rng = createRng("twins", view.turn);
  return [
    ...Array.from({ length: 12 }, () => warCommand(rng, view)),
    { type: "wait" },
    ...DIRECTIONS.map((direction) => ({ type: "move", direction })),
    ...aimed.flatMap((command) => targets.map((target) => ({ ...command, target }))),
  ];
}

/** The state is frozen, so anything that an imagined world shares with it and changes throws. */
function allThatIsTold(state) {
  const view = observe(frozen(state), content);
  const { forecast, outlook } = foresee(state, content);
  // Content is slow to compare, so its ids stand for it.
  const byId = (_key, value) => (value?.id && value.text ? value.id : value);
  const told = [view, [...outlook().plans], outlook().danger, ...commandsIn(view).map(forecast)];
  return JSON.parse(JSON.stringify(told, byId));
}

/** Plays so many games for a while, and gives how many moments of them it compared with their twins. */
export function compareTwins(games) {
  let compared = 0;
  for (let number = 0; number < games; number++) {
    const heroClass = CLASSES[number % CLASSES.length];
    const state =
      number % 2 === 0
        ? levelOf(`twins-${number}`, 1 + (number % 10), undefined, heroClass)
        : midWar(number);
    state.sheet.pack.push(
      { item: "oil_potion", count: 9 },
      { item: "choking_gas_potion", count: 9 },
    );
    const bot = createBot("careful");
    for (let sent = 0; sent < 120 && state.phase === "playing"; sent++) {
      const view = observe(state, content);
      if (view.creatures.length > 0 && sent % 12 === 0) {
        expect(allThatIsTold(twinOf(state))).toEqual(allThatIsTold(structuredClone(state)));
        compared += 1;
      }
      step(
        state,
        bot.choose(view, (command) => preview(state, command, content)),
        content,
      );
    }
  }
  return compared;
}
