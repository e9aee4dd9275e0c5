/** This level's front as the hero knows it: all but where the fighters stand. */

import { fieldAround } from "../levels/field";
import { lookUp } from "../model/content";
import type { Contract, Front, Party, Role } from "../model/war";
import type { ArmyView, ContractView, FactionView, FrontView } from "../model/war-view";
import { describe } from "../rules/perception";
import { whyNotBack } from "../war/battle/clash";
import { progress, SHARE, thingsNamed } from "../war/battle/goals";
import { army, fightersOf, isOnField, sidesOf } from "../war/battle/parties";
import { FAVOUR } from "../war/campaign/ledger";
import type { World } from "../world/world";

function viewContract(world: World, employer: Party, contract: Contract): ContractView {
  const { state, gold, experience, picks, amnesty } = contract;
  const kind = lookUp(world.content.contracts, contract.kind);
  const [subject] = kind.subject ? thingsNamed(world, employer, kind.subject) : [];
  return {
    kind,
    state,
    gold,
    experience,
    picks,
    amnesty,
    progress: progress(world, employer, kind.goal),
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
  const { aim, goal } = sidesOf(world, front)[role];
  const { contract } = front.camps[role];
  return {
    role,
    faction: lookUp(world.content.factions, party.faction),
    relations: factions.find(({ kind }) => kind.id === party.faction) ?? null,
    camp: front.places[`${role}Camp`] ?? world.state.level.up,
    aim,
    progress: goal ? progress(world, party, goal) : null,
    mustered: party.members.length,
    standing: standing.length,
    elites: standing.filter(({ elite }) => elite).length,
    contract: contract && viewContract(world, party, contract),
    refusal: whyNotBack(world, party.faction),
  };
}

export function viewFront(world: World, factions: readonly FactionView[]): FrontView | null {
  const { battle, level, hero } = world.state;
  const { front } = battle;
  if (!front || front.stage === "unseen" || !level.field) return null;
  const { stage, turnsLeft, favourite, side, winner } = front;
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
    isTruce: sidesOf(world, front).isTruce === true,
    work: Math.floor((100 * front.work) / SHARE),
    prize: lookUp(world.content.prizes, front.prize),
    field: fieldAround(level.field),
    centre: level.field,
    isHeroOnField: isOnField(world, hero),
    armies: {
      holder: viewArmy(world, front, "holder", factions),
      attacker: viewArmy(world, front, "attacker", factions),
    },
    objective: thing ? { id: thing.id, x: thing.x, y: thing.y } : null,
  };
}
