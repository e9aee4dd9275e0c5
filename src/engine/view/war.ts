/** The war as the hero knows it. Its two numbers and its fronts are common knowledge. */

import { indexOf, stepsBetween } from "../../grid/point";
import { followerRoom, followersOf } from "../hero/followers";
import { fieldAround } from "../levels/field";
import type { FactionKind } from "../model/content";
import { lookUp } from "../model/content";
import type { Creature } from "../model/state";
import type { Contract, Fact, Front, Role, Standing } from "../model/war";
import { bandOf } from "../model/war";
import type {
  ArmyView,
  CaptainView,
  ContractView,
  FactionView,
  FollowerView,
  FrontView,
  OfferView,
  SignView,
  WarView,
} from "../model/war-view";
import { describe, heroSees } from "../rules/perception";
import { favourAfter, marksOf, openOffer, trophyFor } from "../war/betrayal";
import { FORFEIT } from "../war/contracts";
import { favourIfLeft, priceOfAmends, whyNoAmends, whyNoPower, whyNotSwear } from "../war/oaths";
import { whyNotBack } from "../war/sides";
import { signsFor } from "../war/signs";
import {
  captainOf,
  fortuneOf,
  isOnField,
  isSworn,
  objectiveOf,
  rivalsOf,
  routsAt,
  standingIn,
  tell,
} from "../war/standing";
import { whyNotPayToll } from "../war/toll";
import { isClimbing, kindOf, nameOf } from "../world/creatures";
import type { World } from "../world/world";

const PERSONAL: readonly Fact["kind"][] = [
  "swore",
  "left",
  "expelled",
  "assault",
  "killing",
  "rescue",
  "amends",
  "amnesty",
  "contractKept",
  "contractBroken",
  "deserted",
  "won",
  "carried",
  "lost",
  "keptPeace",
  "betrayed",
  "nemesisEscaped",
  "nemesisSlain",
];

function viewCaptain(world: World, standing: Standing): CaptainView {
  const { history, nemesis } = world.state.war;
  const { kind, name } = captainOf(world, standing);
  const own = history.filter((fact) => fact.faction === standing.id);
  const { favourReason } = standing;
  // A captain knows of these two only if the faction does, and never forgets a betrayal.
  const isFoundOut = favourReason?.kind === "theft" || favourReason?.kind === "captainSlain";
  const memory =
    own.find((fact) => fact.kind === "betrayed") ??
    (isFoundOut ? favourReason : own.findLast((fact) => PERSONAL.includes(fact.kind)));
  return {
    kind,
    monster: lookUp(world.content.monsters, kind.id),
    name,
    remembers: memory ? tell(world, memory) : null,
    escapes: nemesis?.faction === standing.id ? nemesis.escapes : null,
  };
}

function viewFaction(world: World, standing: Standing): FactionView {
  const { id, strength, favour, strengthReason, favourReason } = standing;
  const { factions } = world.content;
  const kind = lookUp(factions, id);
  if (!kind.terms) throw new Error(`${id} takes no part in the war`);
  return {
    kind,
    rivals: rivalsOf(world, id).map((rival) => lookUp(factions, rival)),
    strength,
    fortune: fortuneOf(world, id),
    strengthReason: strengthReason && tell(world, strengthReason),
    favour,
    band: bandOf(favour),
    favourReason: favourReason && tell(world, favourReason),
    sworn: isSworn(world, id),
    captain: viewCaptain(world, standing),
    oath: whyNotSwear(world, id),
    favourIfLeft: favourIfLeft(world, id),
    amends: { price: priceOfAmends(world), refusal: whyNoAmends(world, id) },
    power: { kind: kind.terms.power, refusal: whyNoPower(world, id) },
  };
}

type Factions = readonly FactionView[];

function factionIn(factions: Factions, id: string): FactionView {
  const faction = factions.find(({ kind }) => kind.id === id);
  if (!faction) throw new Error(`${id} takes no part in the war`);
  return faction;
}

function viewContract(world: World, contract: Contract): ContractView {
  const { state, gold, experience, picks, amnesty, progress, subject } = contract;
  const { contracts } = world.content;
  return {
    kind: lookUp(contracts, contract.kind),
    state,
    gold,
    picks,
    amnesty,
    progress,
    subject: subject && { id: subject.id, name: subject.name },
    experience,
    forfeit: FORFEIT,
  };
}

function viewArmy(world: World, front: Front, role: Role, factions: Factions): ArmyView {
  const army = front.armies[role];
  const standing = standingIn(world, army);
  return {
    role,
    faction: factionIn(factions, army.faction),
    camp: army.camp,
    mustered: army.fighters.length,
    standing: standing.length,
    elites: standing.filter(({ elite }) => elite).length,
    routsAt: routsAt(front, army),
    points: army.points,
    work: Math.floor((100 * army.work) / army.share),
    contract: army.contract && viewContract(world, army.contract),
    refusal: whyNotBack(world, army.faction),
  };
}

function viewFront(world: World, factions: Factions): FrontView | null {
  const { war, level, hero } = world.state;
  const { front } = war.here;
  if (!front?.announced || !level.field) return null;
  const { stage, turnsLeft, talking, favourite, side, winner, place } = front;
  const thing = objectiveOf(world, front);
  return {
    stage,
    turnsLeft,
    talking,
    favourite,
    side,
    winner,
    kind: lookUp(world.content.fronts, front.kind),
    prize: lookUp(world.content.prizes, front.prize),
    field: fieldAround(level.field),
    centre: level.field,
    isHeroOnField: isOnField(world, hero),
    armies: {
      holder: viewArmy(world, front, "holder", factions),
      attacker: viewArmy(world, front, "attacker", factions),
    },
    place,
    objective: thing
      ? {
          id: thing.id,
          x: thing.x,
          y: thing.y,
          health: thing.health,
          maxHealth: thing.maxHealth,
          steps: Math.max(0, stepsBetween(thing, place) - 1),
        }
      : null,
  };
}

function viewSigns(world: World, factions: Factions): SignView[] {
  const { level } = world.state;
  if (isClimbing(world.state) || level.known[indexOf(level, level.down)] === null) return [];
  const stairs = level.fork ? [level.down, level.fork] : [level.down];
  const signs = signsFor(world, level.depth + 1);
  return stairs.flatMap(({ x, y }, index) => {
    const sign = signs[index];
    if (!sign) return [];
    const { kind, favourite, prize } = sign;
    const holder = factionIn(factions, sign.holder);
    const attacker = factionIn(factions, sign.attacker);
    return { x, y, kind, holder, attacker, favourite, prize };
  });
}

function viewOffer(world: World): OfferView | null {
  const offer = openOffer(world);
  if (!offer) return null;
  const { factions } = world.content;
  return {
    from: lookUp(factions, offer.from),
    against: lookUp(factions, offer.against),
    trophy: trophyFor(world, offer.against),
    favour: favourAfter(world, offer.from),
    marks: marksOf(world)
      .filter(({ act, thing }) => act !== "captain" || heroSees(world, thing))
      .map(({ act, thing }) => ({
        x: thing.x,
        y: thing.y,
        act,
        name: describe(world, thing).name,
      })),
  };
}

function viewFollower(world: World, follower: Creature): FollowerView {
  const { id, health, maxHealth, birthFaction, duty } = follower;
  return {
    id,
    name: nameOf(world, follower),
    kind: kindOf(world, follower),
    faction: birthFaction === null ? null : lookUp(world.content.factions, birthFaction),
    health,
    maxHealth,
    holding: duty.kind === "following" && duty.post !== null,
  };
}

export function viewWar(world: World, earlier?: WarView): WarView {
  const { state, content } = world;
  const { isOver, rivalries, history, ending, here } = state.war;
  const { toll } = here;
  const kindOfFaction = (id: string): FactionKind => lookUp(content.factions, id);
  const factions =
    earlier?.factions ?? state.war.factions.map((standing) => viewFaction(world, standing));
  const isOwed = toll && state.level.monsters.some(({ group }) => group === toll.group);
  return {
    isOver,
    factions,
    rivalries:
      earlier?.rivalries ??
      rivalries.map(({ sides, grievance }) => ({
        sides: [kindOfFaction(sides[0]), kindOfFaction(sides[1])],
        grievance: grievance === null ? content.ambition : (content.grievances[grievance] ?? ""),
      })),
    front: viewFront(world, factions),
    signs: earlier?.signs.length ? earlier.signs : viewSigns(world, factions),
    toll: isOwed
      ? { faction: kindOfFaction(toll.faction), price: toll.price, refusal: whyNotPayToll(world) }
      : null,
    offer: viewOffer(world),
    followers: followersOf(world).map((follower) => viewFollower(world, follower)),
    followerRoom: followerRoom(world),
    history: earlier?.history ?? history.map((fact) => tell(world, fact)),
    ending: ending && {
      kind: lookUp(content.endings, ending.id),
      victor: ending.victor === null ? null : kindOfFaction(ending.victor),
    },
  };
}
