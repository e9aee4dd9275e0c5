/** Random commands, valid or not, with the game's invariants checked after each. */

import { deepStrictEqual } from "node:assert";
import * as v from "valibot";
import { createBot, localEntry } from "../../src/bot";
import { contentFor } from "../../src/content";
import { findFlaw, Game, HERO_ID, hashState, isStairs, stateSchema } from "../../src/engine";
import { DIRECTIONS, indexOf } from "../../src/grid/point";
import { below, between, chance, createRng, pick } from "../../src/grid/random";
import { brokenWarInvariant, midWar, warCommand } from "../war/campaigns";
import { observe, preview, step } from "./game";
import { levelOf } from "./level-checks";

const content = contentFor([]);
/** Short, so that a monkey does not outstay its front by much. */
const LONGEST_LIFE = 300;
const CLASSES = [...content.classes.keys()];
const ITEMS = [...content.items.values()].filter(
  ({ type }) => type === "gear" || type === "consumable",
);

function randomCommand(rng, view) {
  if (chance(rng, 25)) return warCommand(rng, view);
  const { hero } = view;
  const anywhere = { x: hero.x + between(rng, -11, 11), y: hero.y + between(rng, -11, 11) };
  const { x, y } =
    (chance(rng, 70) &&
      pick(rng, [hero, ...view.creatures, ...view.creatures, ...view.props.slice(0, 3)])) ||
    anywhere;
  const target = { x, y };
  const idOf = (held, table) =>
    (chance(rng, 85) && pick(rng, held)) || pick(rng, [...table.keys(), "__proto__"]);
  const item = idOf(
    hero.pack.map(({ kind }) => kind.id),
    content.items,
  );
  const others = [
    { type: "wait" },
    { type: "attack", target },
    {
      type: "cast",
      spell: idOf(
        hero.spells.map(({ kind }) => kind.id),
        content.spells,
      ),
      target,
    },
    { type: pick(rng, ["use", "throw", "throw", "equip", "drop", "buy", "sell"]), item, target },
    { type: pick(rng, ["unequip", "improve"]), slot: pick(rng, ["weapon", "armour"]), target },
    { type: pick(rng, ["pickUp", "join", "pray", "descend", "retire"]), target },
    {
      type: "learn",
      talent: idOf(
        hero.talentOffers.map(({ id }) => id),
        content.talents,
      ),
    },
    {
      type: "study",
      spell: idOf(
        hero.spellOffers.map(({ id }) => id),
        content.spells,
      ),
    },
    { type: "leave", faction: idOf([], content.factions) },
    { type: "enter", layout: { source: "api", rows: ["#"] } },
  ];
  return chance(rng, 25)
    ? { type: "move", direction: pick(rng, DIRECTIONS) }
    : others[below(rng, chance(rng, 70) ? 4 : others.length)];
}

/** `threats` are those that the view showed before the command. */
export function brokenInvariant(state, events, threats) {
  const { hero, level, sheet, phase } = state;
  const heavy = events.find(
    (event) => event.type === "damaged" && event.who.id === HERO_ID && event.amount >= 300,
  );
  // A figure of 0 was true if the hero has since given up what kept them safe.
  const isRefitted = events.some(({ type }) => ["equipped", "unequipped", "left"].includes(type));
  const wasShown = ({ ability, damage }) =>
    ability.name === heavy.means.name && (damage > 0 || isRefitted);
  if (heavy && !threats.some(wasShown)) return "an unannounced heavy hit";
  if (
    events.some(
      ({ type, who, by }) =>
        type === "damaged" &&
        ["hero", "ally"].includes(who.side) &&
        ["hero", "ally"].includes(by?.side),
    )
  ) {
    return "an ally hurt an ally";
  }
  const standing = phase === "playing" ? [hero, ...level.monsters] : level.monsters;
  if (standing.some((creature) => isStairs(level.tiles[indexOf(level, creature)])))
    return "somebody on the stairs";
  if (sheet.mana < 0 || sheet.ammo < 0 || sheet.gold < 0) return "a negative store";
  return brokenWarInvariant(state) ?? findFlaw({ ...state, above: [] }, content);
}

/** A preview knows nothing of unseen things, so it is held to the hits of the action itself. */
function directHits(events) {
  const end = events.findIndex(
    (event, index) =>
      index > 0 && ["moved", "trapSprung", "burst", "unmasked"].includes(event.type),
  );
  const own = events.slice(0, end < 0 ? undefined : end);
  const isDirect = ({ type, by, means }) =>
    type === "damaged" && by?.id === HERO_ID && !["reaction", "collision"].includes(means.kind);
  return own.filter(isDirect).map(({ who, amount }) => [who.id, amount]);
}

function checkPreview(foreseen, result, view) {
  if (foreseen.ok !== result.ok) throw new Error("The preview and the command disagree");
  if (!result.ok || result.events.some(({ type }) => type === "unmasked")) return 0;
  const [expected, dealt] = [directHits(foreseen.events), new Map(directHits(result.events))];
  const seen = expected.filter(
    ([id]) => dealt.has(id) || view.creatures.some((creature) => creature.id === id),
  );
  const wrong = seen.find(([id, amount]) => dealt.get(id) !== amount);
  if (wrong) throw new Error(`Previewed ${wrong[1]} but dealt ${dealt.get(wrong[0])}`);
  return seen.length;
}

const isAtWar = ({ creatures }) => creatures.some(({ army, captain }) => army || captain);

/** Three in four start in the thick of the war. The rest arrive on any level, to the endless depths. */
function startOf(number) {
  if (number % 4 !== 0) return midWar(number);
  const heroClass = CLASSES[number % CLASSES.length];
  return levelOf(`monkey-${number}`, 1 + (number % 13), undefined, heroClass);
}

/** Plays until the hero dies or `count` random commands are sent. A bot leads between them. */
export function monkeyPlays(number, count) {
  const rng = createRng("monkey", number);
  const state = startOf(number);
  state.won = state.level.depth > 10;
  state.sheet.pack = ITEMS.filter(() => chance(rng, 40)).map(({ id }) => ({ item: id, count: 3 }));
  const twin = structuredClone(state);
  const open = new Game(structuredClone(state), content);
  const bot = createBot("careful");
  const tally = { sent: 0, refused: 0, hitsCompared: 0, atWar: 0 };
  const accepted = [];
  while (tally.sent < count && state.phase !== "dead" && state.phase !== "retired") {
    const view = observe(state, content);
    const isRandom = chance(rng, 70);
    const command = isRandom
      ? randomCommand(rng, view)
      : (localEntry(state, content) ?? bot.choose(view, (each) => preview(state, each, content)));
    const foreseen = preview(state, command, content);
    const result = step(state, command, content);
    const broken = brokenInvariant(state, result.events ?? [], view.threats);
    if (broken) throw new Error(`Monkey ${number}, turn ${state.turn}: ${broken}`);
    try {
      tally.hitsCompared += checkPreview(foreseen, result, view);
      deepStrictEqual(open.foresight.preview(command), foreseen);
      deepStrictEqual(open.step(command), result);
      deepStrictEqual(open.view, observe(state, content));
    } catch (cause) {
      throw new Error(
        `Monkey ${number}, turn ${state.turn}, ${JSON.stringify(command)}: ${cause.message}`,
      );
    }
    tally.sent += Number(isRandom);
    tally.atWar += Number(isRandom && isAtWar(view));
    tally.refused += Number(!result.ok);
    if (result.ok) accepted.push(command);
  }
  // The twin meets no refusal and no preview, so if either changed anything the two will differ.
  for (const command of accepted) step(twin, command, content);
  if (hashState(twin) !== hashState(v.parse(stateSchema, state)))
    throw new Error(`Monkey ${number}: replay mismatch`);
  return tally;
}

export function monkeysPlay(first, commands) {
  const total = { sent: 0, refused: 0, hitsCompared: 0, atWar: 0 };
  for (let number = first; total.sent < commands; number++) {
    const tally = monkeyPlays(number, Math.min(LONGEST_LIFE, commands - total.sent));
    for (const key of Object.keys(total)) total[key] += tally[key];
  }
  return total;
}
