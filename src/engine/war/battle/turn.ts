/** What the war does by itself as time passes. */

import { stepsBetween, tilesIn } from "../../../grid/point";
import { chart } from "../../hero/knowledge";
import { fieldAround } from "../../levels/field";
import { siteFor } from "../../levels/site";
import { wayToField } from "../../levels/ways";
import { lookUp } from "../../model/content";
import { FOLLOWING, HERO_ID, TURN } from "../../model/state";
import type { Front, Party, Role } from "../../model/war";
import { heroSees, report } from "../../rules/perception";
import { addMonster } from "../../rules/presence";
import { hasCondition } from "../../world/creatures";
import { tilesNear } from "../../world/tiles";
import type { World } from "../../world/world";
import { factionNamed, isFriend } from "../campaign/standing";
import { addWork, announceFront, startClash } from "./clash";
import { isMet, placeNamed, progress, SHARE, scores } from "./goals";
import { bringIn } from "./muster";
import { currentOrder } from "./orders";
import { judgeFront } from "./outcome";
import {
  army,
  briefOf,
  countOnce,
  fightersOf,
  HERO_PARTY,
  isActive,
  isCounted,
  isOnField,
  isVisitor,
  kindOfParty,
  openFront,
  partyNamed,
  setStance,
} from "./parties";

/** Turns spent beside what the hero's side guards that make up a share of the work. */
const TURNS_FOR_A_SHARE = 7;
const GUARDING_STEPS = 2;
/** Turns to spare, beyond the walk, when the hero is told that the clash is near. */
const WARNING_TURNS = 12;
/** The hero is told when a clash has only so many turns left. */
const LAST_TURNS = 6;
/** In steps. A hero this near the field needs no telling. */
const AT_THE_EDGE = 2;

/** Whether the hero stands by what their side is sent to, or where it scores. */
function isGuarding(world: World, side: Role): boolean {
  const { hero } = world.state;
  const own = army(world, side);
  const { goal } = briefOf(world, own);
  const order = currentOrder(world, own);
  const isWard = order && order.kind !== "attack" && partyNamed(world, order.target) !== undefined;
  const measured = goal && progress(world, own, goal);
  const places = [
    isWard && placeNamed(world, own, order.target),
    measured?.figure?.unit === "points" && measured.place,
  ];
  return (
    !hasCondition(hero, "hidden") &&
    places.some((place) => place && stepsBetween(hero, place) <= GUARDING_STEPS)
  );
}

/** Once in each turn of the clock. Previews run it too, so it must bring in nobody whose coming is a secret. */
export function tickBattle(world: World): void {
  for (const party of world.state.battle.parties.filter((each) => isActive(world, each))) {
    const goal =
      party.members.length > 0 ? briefOf(world, party).goal : kindOfParty(world, party)?.enters;
    if (goal && scores(world, party, goal)) party.points += 1;
  }
  const front = openFront(world);
  if (!front || front.stage === "unseen") return;
  front.turnsLeft = Math.max(0, front.turnsLeft - 1);
  if (front.stage === "before" && front.turnsLeft === 0) startClash(world, front);
  else if (front.stage === "clash" && front.side && isGuarding(world, front.side)) {
    addWork(world, front, Math.ceil(SHARE / TURNS_FOR_A_SHARE));
  }

  judgeFront(world);
}

function warnOnce(world: World, front: Front): void {
  const { hero, level } = world.state;
  if (isCounted(world, "warned", null) || isOnField(world, hero)) return;
  const way = wayToField(level, hero);
  if (way.length <= AT_THE_EDGE || way.length + WARNING_TURNS < front.turnsLeft) return;
  // The way that the hero knows may be far longer than this one.
  chart(level, way);
  countOnce(world, "warned", null);
  world.events.push({ type: "frontLooms", turns: front.turnsLeft });
}

/** A visitor fights the hero unless it is a friend, and fights every other visitor unless both are. */
function receive(world: World, party: Party): void {
  const isFriendly = ({ faction }: Party): boolean => faction !== null && isFriend(world, faction);
  const { faction, captain, group } = party;
  if (!faction || !captain) return;
  setStance(world, HERO_PARTY, group, isFriendly(party) ? "peace" : "war");
  for (const other of world.state.battle.parties.filter(
    (each) => each !== party && isVisitor(world, each),
  )) {
    setStance(world, group, other.group, isFriendly(party) && isFriendly(other) ? "peace" : "war");
  }
  const news = { faction: factionNamed(world, faction), captain: captain.name };
  if (world.state.campaign?.hunter === faction) world.events.push({ type: "hunterCame", ...news });
  else world.events.push({ type: "forgeStormed", ...news, friendly: isFriendly(party) });
}

function admitParties(world: World): void {
  for (const party of world.state.battle.parties) {
    const kind = kindOfParty(world, party);
    // In the escape a great foe has the relic, so it comes even to a battle that is over.
    const isDue =
      isActive(world, party) || (kind?.isGreatFoe && world.state.setup.quest === "escape");
    if (!kind || party.members.length > 0 || !isDue || !isMet(world, party, kind.enters)) continue;
    bringIn(siteFor(world, party.name), party, kind);
    if (isVisitor(world, party)) receive(world, party);
    else
      for (const member of fightersOf(world, party))
        report(world, member, (who) => ({ type: "appeared", who, how: "entered" }));
  }
}

/** They follow the hero, whichever side that is. */
function callInDebts(world: World, front: Front): void {
  const { hero, clock } = world.state;
  for (const { kind, name } of front.debtors) {
    const details = {
      name,
      birthFaction: null,
      master: HERO_ID,
      duty: FOLLOWING,
      readyAt: clock + TURN,
    };
    const [spot] = tilesNear(world, hero, 1);
    if (spot) addMonster(world, lookUp(world.content.monsters, kind), spot, details);
    world.events.push({ type: "debtPaid", captain: name });
  }
  front.debtors = [];
}

/** After each of the hero's turns: the news and the newcomers, which no preview may foretell. */
export function advanceBattle(world: World): void {
  const { level, battle } = world.state;
  const { front } = battle;
  admitParties(world);
  if (front?.stage === "clash") callInDebts(world, front);
  if (
    front?.stage === "clash" &&
    front.turnsLeft <= LAST_TURNS &&
    countOnce(world, "lastTurns", null)
  )
    world.events.push({ type: "timeRunsOut", turns: front.turnsLeft });
  if (front?.stage === "before") warnOnce(world, front);
  if (front?.stage !== "unseen" || !level.field) return;
  if (!tilesIn(fieldAround(level.field)).some((tile) => heroSees(world, tile))) return;
  countOnce(world, "warned", null);
  announceFront(world, front);
}
