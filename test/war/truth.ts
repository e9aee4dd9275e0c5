/** Compares what the game says of its war with what happens. It reads the finished sentences, and shares no code with them. */

import { createBot, localEntry, startGame } from "../../src/bot";
import { contentFor } from "../../src/content";
import { Game } from "../../src/engine";
import { samePoint, stepFrom } from "../../src/grid/point";
import { chronicle, wholeEnding } from "../../src/log/war";

const MOST_COMMANDS = 8000;
const STAKES = ["favourChanged", "contractKept", "contractBroken"];

const claimOf = ({ type, faction, change = "" }) => `${type} ${faction.id} ${change}`;
const ofType = (events, ...types) => events.filter(({ type }) => types.includes(type));
const resultsIn = (events) => [
  ...ofType(events, "frontEnded").map(({ front, winner }) => `${front.id} to ${winner.id}`),
  ...ofType(events, "strengthChanged").map(({ faction, now }) => `${faction.id} at ${now}`),
];

/** What the forecast says happens at once must happen. */
function falseForecasts(forecast, events) {
  const promised = forecast.war.filter(({ turns }) => turns === 0).map(({ event }) => event);
  const real = ofType(events, ...STAKES).map(claimOf);
  return ofType(promised, ...STAKES)
    .map(claimOf)
    .filter((claim) => !real.includes(claim));
}

function falseSigns({ sign, settlement }, events, { front }) {
  const said = [sign.kind.id, sign.holder.kind.id, sign.attacker.kind.id, sign.favourite];
  const { holder, attacker } = front.armies;
  const found = [front.kind.id, holder.faction.id, attacker.faction.id, front.favourite];
  return [
    [[...said, sign.prize.id].join(), [...found, front.prize.id].join()],
    [resultsIn(settlement).join(), resultsIn(events).join()],
  ].flatMap(([one, other]) => (one === other ? [] : `the sign said ${one}, and it was ${other}`));
}

/** Each claim is a pattern, and the test that its captures must pass. */
export function falseTales(text, events) {
  const namesOf = (...types) => ofType(events, ...types).map(({ name, who }) => name ?? who.name);
  const dead = namesOf("captainFell", "followerFell");
  const judged = (verdict) => (name) =>
    ofType(events, "verdictGiven").some(
      (each) => each.verdict === verdict && each.captain === name,
    );
  const happenedTo = (type) => (title) =>
    ofType(events, type).some(({ faction }) => faction.name.endsWith(title));
  const isDead = (name) => dead.includes(name);
  const [sale] = ofType(events, "betrayed");
  const hasFallen = ({ id }) =>
    ofType(events, "factionBroke").some(({ faction }) => faction.id === id);
  const NAME = "((?:[A-Z][\\w'-]+)(?: (?:(?:the )?[A-Z][\\w'-]+|heir))*)";
  const claims = [
    [`I (?:killed|lost) ${NAME}`, isDead],
    [`lost their captain, ${NAME}`, isDead],
    [`${NAME} (?:lies on level|is dead|are dead)`, isDead],
    [`${NAME} (?:lives? to fight|has the high seat|comes up with you)`, (name) => !isDead(name)],
    [`${NAME} (?:each owe|owes) you a life`, (name) => judged("spare")(name) && !isDead(name)],
    [`${NAME} yielded[^.]*took a ransom`, judged("ransom")],
    [`${NAME} yielded[^.]*let them go`, judged("spare")],
    [`${NAME} (?:left you|would not stand)`, (name) => namesOf("companionLeft").includes(name)],
    [`${NAME} had their wish`, (name) => namesOf("wishGranted").includes(name)],
    [`${NAME} went down`, (name) => namesOf("companionRaised").includes(name)],
    [`I swore to the ${NAME}`, happenedTo("joined")],
    [`I sold the ${NAME}`, happenedTo("betrayed")],
    [`I broke the ${NAME}`, happenedTo("factionBroke")],
    [`he ${NAME} cast me out`, happenedTo("expelled")],
    [`I kept my contract with the ${NAME}`, happenedTo("contractKept")],
    ["captain whom you sold is still alive", () => !isDead(sale.captain)],
    ["captain whom you sold is dead", () => isDead(sale.captain)],
    ["are dead, and so are those who bought them", () => hasFallen(sale.to)],
    [`${NAME} got away alive, and kept the grudge`, (name) => sale?.captain === name],
    ["You swore nothing", () => ofType(events, "joined").length === 0],
  ];
  return claims.flatMap(([pattern, holds]) =>
    [...text.matchAll(new RegExp(pattern, "g"))].flatMap(([said, name]) =>
      holds(name) ? [] : said,
    ),
  );
}

/** Plays a run, and gives every mismatch in it, with how many things were checked. */
export function checkTruth(options) {
  const content = contentFor([], options.difficulty);
  const state = startGame(options, content);
  const bot = createBot("careful", options.path);
  const game = new Game(state, content);
  const [events, mismatches] = [[], []];
  const checked = { forecasts: 0, signs: 0 };
  const isOver = () => game.view.won || game.view.phase === "dead";
  for (let count = 0; count < MOST_COMMANDS && !isOver(); count++) {
    const { view, foresight } = game;
    const command = bot.choose(view, foresight.preview);
    const to = command.type === "move" && stepFrom(view.hero, command.direction);
    const sign = to && view.war.signs.find((each) => samePoint(each, to));
    const promise = sign && { sign, settlement: foresight.settlement(sign) };
    const forecast = foresight.forecast(command);
    const told = [...game.step(command).events];
    const entry = localEntry(state, content);
    if (entry) told.push(...game.step(entry).events);
    events.push(...told);

    if (forecast.ok && forecast.war.length > 0) {
      checked.forecasts += 1;
      mismatches.push(...falseForecasts(forecast, told));
    }
    if (promise && entry) {
      checked.signs += 1;
      mismatches.push(...falseSigns(promise, told, game.view.war));
    }
  }
  const story = [...chronicle(game.view), wholeEnding(game.view.war) ?? ""].join(" ");
  mismatches.push(...falseTales(story, events));
  return { ...checked, mismatches: mismatches.map((each) => `${options.seed}: ${each}`) };
}
