/** Seeded wars in any state, on real levels of both kinds, and what must hold in every one of them. */

import { localEntry, startGame } from "../../src/bot";
import { contentFor } from "../../src/content";
import { BANDS } from "../../src/engine";
import { refit } from "../../src/engine/hero/figures";
import { lookAround } from "../../src/engine/hero/knowledge";
import { realign } from "../../src/engine/rules/allegiance";
import { tilesNear } from "../../src/engine/world/tiles";
import { createWorld } from "../../src/engine/world/world";
import { pointOf } from "../../src/grid/point";
import { between, chance, createRng, pick } from "../../src/grid/random";
import { step } from "../engine/game";

const content = contentFor([]);
const CLASSES = [...content.classes.keys()];
const DEPTHS = [2, 4, 5, 7, 8, 9, 10];

function drawWar(rng, { campaign: war, hero }, depth) {
  for (const standing of war.factions) {
    standing.strength = between(rng, 1, 8);
    standing.favour = between(rng, -4, 4);
  }
  for (const { sides } of war.rivalries) {
    const [own, rival] = sides.map((side) => war.factions.find(({ id }) => id === side));
    if (chance(rng, 50)) continue;
    hero.factions.push(own.id);
    own.favour = pick(rng, [0, BANDS.trusted, BANDS.champion]);
    rival.favour = Math.min(rival.favour, BANDS.hostile);
    if (depth < 5 || war.offer || chance(rng, 70)) continue;
    rival.favour = BANDS.hunted;
    war.offer = { from: own.id, against: rival.id };
    war.hunter = rival.id;
    war.history.push({
      kind: "betrayed",
      depth: 4,
      faction: rival.id,
      other: own.id,
      name: "Vesk",
      front: null,
    });
  }
}

/** Puts the hero on the free tile nearest to a place. */
export function standNear(state, place) {
  Object.assign(state.hero, tilesNear(createWorld(state, content), place, 1)[0]);
  lookAround(createWorld(state, content));
}

/** The hero stands where something is about to happen: in a camp, on the field, or by the last boss. */
export function midWar(number) {
  const rng = createRng("campaign", number);
  const depth = DEPTHS[number % DEPTHS.length];
  const layouts = number % 2 === 0 ? "local" : "api";
  const heroClass = CLASSES[number % CLASSES.length];
  const state = startGame({ seed: `campaign-${number}`, heroClass, quest: "descent" }, content);
  drawWar(rng, state, depth);
  state.tally.deepest = depth - 1;
  state.phase = "needsLayout";
  step(state, localEntry(state, content, layouts), content);

  const { level, hero, sheet } = state;
  const { front } = state.battle;
  const { banner, warChest } = content.roles;
  const camps = level.props.filter(({ kind }) => kind === banner || kind === warChest);
  const boss = level.monsters.find(({ kind }) => content.monsters.get(kind).phases.length > 0);
  const place = front
    ? pick(rng, [level.field, level.field, level.field, level.down, ...camps])
    : boss;
  hero.level = depth;
  if (front) front.turnsLeft = between(rng, 1, 12);
  sheet.gold = between(rng, 0, 600);
  const world = createWorld(state, content);
  realign(world);
  refit(world);
  standNear(state, place);
  return state;
}

/** One of the war's commands, mostly aimed at something that it could apply to. */
export function warCommand(rng, { war, hero, props, creatures }) {
  const sides = Object.values(war.front?.armies ?? {}).map(({ relations }) => relations);
  const faction = pick(rng, [...sides, ...sides, ...war.factions]).kind.id;
  const among = (things) => pointOf(pick(rng, things) ?? hero);
  return pick(rng, [
    { type: pick(rng, ["swear", "swear", "leave", "makeAmends"]), faction },
    { type: "back", faction, contract: chance(rng, 70) },
    { type: "signal" },
    { type: "rob", target: among(props.filter(({ service }) => service?.kind === "warChest")) },
    { type: "betray", target: among(war.offer?.marks ?? []) },
    { type: "cast", spell: content.factions.get(faction).terms.spell.id, target: among(creatures) },
    { type: "throwStone", target: among([...creatures, ...props]) },
    {
      type: "order",
      order: pick(rng, ["follow", "hold", "dismiss"]),
      ally: pick(rng, creatures)?.id ?? null,
    },
    { type: "choose", item: pick(rng, hero.pick?.options ?? [])?.kind.id ?? "relic" },
  ]);
}

const PAID_ONCE = [
  "won",
  "carried",
  "lost",
  "keptPeace",
  "contractKept",
  "theft",
  "rescue",
  "feud",
];

export function brokenWarInvariant({ campaign: war, battle, hero, phase }) {
  const { front } = battle;
  const sworn = war.factions.filter(({ id }) => hero.factions.includes(id));
  if (sworn.some(({ favour }) => favour <= BANDS.hostile)) return "an oath to a hostile faction";
  if (war.factions.filter(({ strength }) => strength === 0).length > 1)
    return "two broken factions";
  const deeds = war.history
    .filter(({ kind }) => PAID_ONCE.includes(kind))
    .map(({ kind, depth, faction }) => `${kind} ${depth} ${faction}`);
  if (new Set(deeds).size < deeds.length) return "something paid twice";
  if (phase !== "playing" || war.isOver) return null;

  if (!front) return null;
  if (front.stage !== "after") return front.turnsLeft === 0 ? "a front out of time" : null;
  const isOpen = ({ contract }) => contract?.state === "accepted";
  return Object.values(front.camps).some(isOpen) ? "a contract that outlives its front" : null;
}
