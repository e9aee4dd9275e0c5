/** The forecast and the danger figure hold in the thick of a real front, too. */

import { expect } from "vitest";
import { contentFor } from "../../src/content";
import { HERO_ID } from "../../src/engine";
import { DIRECTIONS, pointOf } from "../../src/grid/point";
import { chance, createRng, pick } from "../../src/grid/random";
import { foresee, observe, preview, step } from "../engine/game";
import { INERT } from "../engine/stage";
import { midWar, standNear, warCommand } from "./campaigns";

const content = contentFor([]);
const CONSEQUENCES = [
  "favourChanged",
  "strengthChanged",
  "provoked",
  "sideTaken",
  "expelled",
  "factionBroke",
  "contractKept",
  "contractBroken",
  "frontEnded",
  "clashBegan",
];

function consequencesIn(events) {
  return events
    .filter(({ type }) => CONSEQUENCES.includes(type))
    .map(({ type, faction, who, winner, now }) => [type, (faction ?? who ?? winner)?.id, now]);
}

/** Beside a faction's member, who may be at death's door, or one of its props. */
function visitSomebody(rng, state) {
  const { monsters, props } = state.level;
  const members = monsters.filter(({ birthFaction }) => birthFaction !== "wild");
  const host = pick(rng, [...members, ...props.filter(({ patron }) => patron)]);
  if (members.includes(host) && chance(rng, 50)) host.health = 1;
  standNear(state, host ?? state.hero);
}

function blowIn(rng, { creatures, hero }) {
  const target = pointOf(pick(rng, creatures.slice(0, 2)) ?? hero);
  return chance(rng, 70)
    ? { type: "attack", target }
    : { type: "move", direction: pick(rng, DIRECTIONS) };
}

/** Acts at random in so many wars, and gives the kinds of consequence that came about as foretold. */
export function checkConsequences(wars) {
  const told = new Set();
  for (let number = 0; number < wars; number++) {
    const rng = createRng("consequences", number);
    const state = midWar(number);
    for (let sent = 0; sent < 60 && state.phase === "playing"; sent++) {
      for (const monster of state.level.monsters) Object.assign(monster, INERT);
      if (sent % 10 === 0) visitSomebody(rng, state);
      const view = observe(state, content);
      const command = chance(rng, 50) ? warCommand(rng, view) : blowIn(rng, view);
      const foreseen = preview(state, command, content);
      if (!foreseen.ok) continue;
      const real = consequencesIn(step(state, command, content).events);
      expect(consequencesIn(foreseen.events), `war ${number}, ${JSON.stringify(command)}`).toEqual(
        real,
      );
      for (const [type] of real) told.add(type);
    }
  }
  return told;
}

/** Waits in so many clashes, and gives the number of turns in which the hero was hurt. */
export function checkDanger(wars) {
  let hurt = 0;
  for (let number = 0; number < wars; number++) {
    const state = midWar(number);
    const { front } = state.battle;
    if (front) {
      front.side ??= "attacker";
      front.turnsLeft = 1;
    }
    for (let turn = 0; turn < 20 && state.phase === "playing"; turn++) {
      state.hero.health = state.hero.maxHealth;
      const inView = observe(state, content).creatures.map(({ id }) => id);
      const { danger } = foresee(state, content).outlook();
      const { events } = step(state, { type: "wait" }, content);
      const lost = events
        .filter(
          ({ type, who, by }) =>
            type === "damaged" && who.id === HERO_ID && inView.includes(by?.id),
        )
        .reduce((sum, { amount }) => sum + amount, 0);
      // A blow is told at its full force, which may be more than the hero had.
      expect(
        Math.min(lost, state.hero.maxHealth),
        `war ${number}, turn ${turn}`,
      ).toBeLessThanOrEqual(danger);
      hurt += Number(lost > 0);
    }
  }
  return hurt;
}
