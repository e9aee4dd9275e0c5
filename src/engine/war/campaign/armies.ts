/** What a faction's holdings and favour make of the army that it sends to a front. */

import { pick } from "../../../grid/random";
import type { Site } from "../../levels/site";
import { wayToField } from "../../levels/ways";
import { lookUp } from "../../model/content";
import { LAST_DEPTH } from "../../model/state";
import type { Contract, Front, Role, Standing } from "../../model/war";
import { bandOf, opposite } from "../../model/war";
import type { CaptainKind } from "../../model/war-content";
import { forDepth } from "../../rules/scaling";
import type { World } from "../../world/world";
import { percentOf } from "../../world/world";
import { contractsFor } from "../battle/contracts";
import type { ArmySetup, FrontSetup } from "../battle/muster";
import { record } from "./ledger";
import { frontsWonBy } from "./road";
import type { Sign } from "./signs";
import {
  byStrength,
  captainOf,
  favourOf,
  historyOf,
  isFriend,
  isHostile,
  standingOf,
  wasBetrayed,
} from "./standing";

/** How many each side brings, with its captain. The first battle is a little closer than the rest, and the last is the closest. */
const ARMIES = {
  first: { underdog: 4, favourite: 7 },
  usual: { underdog: 4, favourite: 8 },
  last: { underdog: 6, favourite: 8 },
};
/** How many more each side keeps in its camp. */
const RESERVE = 4;
/** For so many levels after the hero has killed its captain, a faction makes no offer. */
const MOURNING = 2;
const FIRST_CONTRACTS = 2;
/** On the first level the countdown begins at the field's edge, so there is less to wait for. */
const FIRST_COUNTDOWN = 20;

/** The favourite brings more fighters, and tougher ones. */
export function oddsOf(
  { content, state }: World,
  isFavourite: boolean,
): Pick<ArmySetup, "size" | "reserve" | "toughness"> {
  const { depth } = state.level;
  const later = depth === LAST_DEPTH ? ARMIES.last : ARMIES.usual;
  const { underdog, favourite } = depth === 1 ? ARMIES.first : later;
  if (!isFavourite) return { size: underdog, reserve: RESERVE, toughness: 100 };
  return {
    size: favourite,
    reserve: RESERVE,
    toughness: content.tuning.war.favouriteHealth,
  };
}

/** Even a hero whom everyone hates is offered one way back, by a side that has not been betrayed. */
function offersAmnesty(world: World, sign: Sign, role: Role): boolean {
  const isHatedByAll = byStrength(world).every(({ id }) => isHostile(world, id));
  const forgiving = [opposite(sign.favourite), sign.favourite].find(
    (side) => !wasBetrayed(world, sign[side]),
  );
  return isHatedByAll && role === forgiving;
}

export function isInMourning(world: World, faction: string): boolean {
  const since = world.state.level.depth - MOURNING;
  return historyOf(world).some(
    (fact) => fact.kind === "captainSlain" && fact.faction === faction && fact.depth >= since,
  );
}

/** One that pulls against its side's goal, and one that its captain likes if there is any such. The favourite can pay double. */
function draftContract(site: Site, sign: Sign, role: Role, captain: CaptainKind): Contract | null {
  const { world, rng } = site;
  const { contracts, tuning } = world.content;
  const amnesty = offersAmnesty(world, sign, role);
  // An army that attacks the hero on sight cannot be deceived.
  const isSuspected = isHostile(world, sign[opposite(role)]);
  const pulling = contractsFor(world, sign.kind.sides[role]).filter(
    (id) => !(isSuspected && lookUp(contracts, id).isSecret),
  );
  const hasDemanded = historyOf(world).some(
    ({ kind, name }) => kind === "demanded" && name === captain.name,
  );
  const isDemand =
    !hasDemanded && isFriend(world, sign[role]) && pulling.includes(captain.demand.contract);
  const liked = pulling.filter((each) => captain.contracts.includes(each));
  const id = isDemand ? captain.demand.contract : (pick(rng, liked) ?? pick(rng, pulling));
  const isHunted = bandOf(favourOf(world, sign[role])) === "hunted";
  if (
    !id ||
    site.rank < FIRST_CONTRACTS ||
    ((isHunted || isInMourning(world, sign[role])) && !amnesty)
  )
    return null;
  if (isDemand) record(world, "demanded", sign[role], { name: captain.name });

  const times = role === sign.favourite ? 2 : 1;
  const fee = percentOf(forDepth(world, tuning.war.gold.contract), lookUp(contracts, id).pay);
  return {
    kind: id,
    state: "offered",
    gold: times * percentOf(fee, captain.temper.pay),
    experience: forDepth(world, tuning.war.experience.contract),
    picks: 1,
    amnesty,
    isDemand,
  };
}

function armyFor(site: Site, sign: Sign, role: Role, standing: Standing): ArmySetup {
  const { world } = site;
  const { kind, name } = captainOf(world, standing);

  return {
    faction: standing.id,
    captain: { kind: kind.id, name },
    ...oddsOf(world, role === sign.favourite),
    holdings: [...new Set(frontsWonBy(world, standing.id).map(({ id }) => id))],
    hasChest: site.rank >= FIRST_CONTRACTS && !sign.kind.heldBy,
    contract: draftContract(site, sign, role, kind),
  };
}

/** The living captains whom the hero has spared, but for those who lead in this battle, and the hunter. */
function debtorsAt(world: World, sign: Sign): Front["debtors"] {
  if (!sign.kind.heldBy) return [];
  const away = byStrength(world).filter(
    ({ id }) => id !== sign.holder && id !== sign.attacker && !wasBetrayed(world, id),
  );
  return away
    .map((standing) => captainOf(world, standing))
    .filter((captain) =>
      historyOf(world).some(({ kind, name }) => kind === "spared" && name === captain.name),
    )
    .map(({ kind, name }) => ({ kind: kind.id, name }));
}

export function frontFor(site: Site, sign: Sign): FrontSetup {
  const { state, content } = site.world;
  const raise = (role: Role): ArmySetup => {
    const standing = standingOf(site.world, sign[role]);
    if (!standing) throw new Error(`${sign[role]} takes no part in the war`);
    return armyFor(site, sign, role, standing);
  };
  const walk = wayToField(state.level, state.level.up).length;
  const countdown = site.rank === 1 ? FIRST_COUNTDOWN : walk + content.tuning.war.countdown;
  return {
    ...sign,
    countdown,
    preparationTurns: content.tuning.war.preparationTurns,
    debtors: debtorsAt(site.world, sign),
    holder: raise("holder"),
    attacker: raise("attacker"),
  };
}
