/** This level's front as the hero knows it: all but where the fighters stand. */

import type { Point } from "../../grid/point";
import { disc } from "../../grid/point";
import { fieldAround } from "../levels/field";
import { lookUp } from "../model/content";
import type { FieldChange } from "../model/goals";
import type { Contract, Front, Party, Role } from "../model/war";
import { ROLES } from "../model/war";
import type { Ask, Twist } from "../model/war-content";
import type {
  ArmyView,
  ContractView,
  FactionView,
  FrontView,
  PreparationView,
} from "../model/war-view";
import { describe } from "../rules/perception";
import { holdingsOf, twistProgress, whyNotBack } from "../war/battle/clash";
import { placeNamed, progress, SHARE, thingsNamed } from "../war/battle/goals";
import { army, fightersOf, isOnField, kindOfParty, sidesOf } from "../war/battle/parties";
import { preparationsOnOffer, priceOfPreparation, whyNotPrepare } from "../war/battle/preparations";
import { FAVOUR } from "../war/campaign/ledger";
import type { World } from "../world/world";

function viewContract(world: World, employer: Party, contract: Contract, asks: Ask): ContractView {
  const { state, gold, experience, picks, amnesty, isDemand } = contract;
  const kind = lookUp(world.content.contracts, contract.kind);
  const [subject] = kind.subject ? thingsNamed(world, employer, kind.subject) : [];
  return {
    kind,
    state,
    gold,
    experience,
    picks,
    amnesty,
    isDemand,
    progress: progress(world, employer, kind.goal),
    conflict: kind.pulls[asks] ?? null,
    subject: subject ? { id: subject.id, name: describe(world, subject).name } : null,
    forfeit: { failed: -FAVOUR.contractBroken, deserted: -FAVOUR.deserted },
  };
}

function viewArmy(
  world: World,
  front: Front,
  role: Role,
  factions: readonly FactionView[],
): ArmyView {
  const party = army(world, role);
  const standing = fightersOf(world, party);
  const { aim, asks, goal } = sidesOf(world, front)[role];
  const { contract } = front.camps[role];
  return {
    role,
    faction: lookUp(world.content.factions, party.faction),
    relations: factions.find(({ kind }) => kind.id === party.faction) ?? null,
    camp: front.places[`${role}Camp`] ?? world.state.level.up,
    aim,
    asks,
    holdings: holdingsOf(world, front, role),
    progress: goal ? progress(world, party, goal) : null,
    mustered: party.size,
    reserve: party.reserve,
    standing: standing.length,
    elites: standing.filter(({ elite }) => elite).length,
    contract: contract && viewContract(world, party, contract, asks),
    refusal: whyNotBack(world, party.faction),
  };
}

function viewTwist(world: World, front: Front, { changes }: Twist): FrontView["twist"] {
  if (front.hasTurned || front.stage === "after") return null;
  const { figure, isNear } = twistProgress(world, front);
  const tilesOf = (role: Role, change: FieldChange): Point[] => {
    const at = isNear && "at" in change ? placeNamed(world, army(world, role), change.at) : null;
    return at ? disc(at, change.kind === "ground" ? change.radius : 0) : [];
  };
  return {
    figure,
    tiles: ROLES.flatMap((role) => changes[role]?.flatMap((change) => tilesOf(role, change)) ?? []),
  };
}

function viewPreparations(world: World, front: Front): PreparationView[] {
  if (front.stage !== "before") return [];
  return preparationsOnOffer(world).map((kind) => ({
    kind,
    price: priceOfPreparation(world, kind),
    turns: front.preparationTurns,
    isBought: front.preparations.some(({ id }) => id === kind.id),
    refusal: whyNotPrepare(world, kind),
  }));
}

/** None once the battle is over, or a twist has changed what it is about. */
function ownProps(world: World, front: Front): number[] {
  const { side, stage } = front;
  if (stage === "after" || sidesOf(world, front) !== lookUp(world.content.fronts, front.kind).sides)
    return [];
  return world.state.battle.parties.flatMap((party) => {
    const kind = kindOfParty(world, party);
    return kind?.side === side && "prop" in kind.cast ? party.members : [];
  });
}

export function viewFront(world: World, factions: readonly FactionView[]): FrontView | null {
  const { battle, level, hero } = world.state;
  const { front } = battle;
  if (!front || front.stage === "unseen" || !level.field) return null;
  const { stage, turnsLeft, favourite, side, winner, isAlone } = front;
  const kind = lookUp(world.content.fronts, front.kind);
  const [name] = Object.keys(kind.parties);
  const [thing] = name ? thingsNamed(world, army(world, "holder"), name) : [];
  return {
    kind,
    stage,
    turnsLeft,
    favourite,
    side,
    winner,
    isAlone,

    isTruce: sidesOf(world, front).isTruce === true,
    work: Math.floor((100 * front.work) / SHARE),
    prize: lookUp(world.content.prizes, front.prize),
    field: fieldAround(level.field),
    centre: level.field,
    isHeroOnField: isOnField(world, hero),
    ownProps: ownProps(world, front),
    armies: {
      holder: viewArmy(world, front, "holder", factions),
      attacker: viewArmy(world, front, "attacker", factions),
    },
    twist: viewTwist(world, front, kind.twist),
    preparations: viewPreparations(world, front),
    objective: thing ? { id: thing.id, x: thing.x, y: thing.y } : null,
  };
}
