/** What a faction's strength and favour make of the army that it sends to a front. */

import { pick } from "../../../grid/random";
import type { Site } from "../../levels/site";
import { wayToField } from "../../levels/ways";
import { lookUp } from "../../model/content";
import type { Contract, Role, Standing } from "../../model/war";
import { bandOf, opposite } from "../../model/war";
import type { CaptainKind } from "../../model/war-content";
import type { World } from "../../world/world";
import { percentOf } from "../../world/world";
import type { ArmySetup, FrontSetup } from "../battle/muster";
import { forDepth } from "../battle/rewards";
import type { Sign } from "./signs";
import {
  byStrength,
  captainOf,
  favourOf,
  fortuneOf,
  isHostile,
  isSworn,
  standingOf,
  strengthOf,
  wasBetrayed,
} from "./standing";

const LARGEST_ARMY = 6;
const FIRST_CONTRACTS = 2;
/** On the first level the countdown begins at the field's edge, so there is less to wait for. */
const FIRST_COUNTDOWN = 20;

function usualSize(world: World, faction: string): number {
  return 3 + Math.floor(strengthOf(world, faction) / 3);
}

/** Even a hero whom everyone hates is offered one way back, by a side that has not been betrayed. */
function offersAmnesty(world: World, sign: Sign, role: Role): boolean {
  const isHatedByAll = byStrength(world).every(({ id }) => isHostile(world, id));
  const forgiving = [opposite(sign.favourite), sign.favourite].find(
    (side) => !wasBetrayed(world, sign[side]),
  );
  return isHatedByAll && role === forgiving;
}

/** One that pulls against its side's goal, and one that its captain likes if there is any such. The favourite can pay double. */
function draftContract(site: Site, sign: Sign, role: Role, captain: CaptainKind): Contract | null {
  const { world, rng } = site;
  const { contracts, tuning } = world.content;
  const amnesty = offersAmnesty(world, sign, role);
  const side = sign.kind.sides[role];
  const pulling =
    side.contracts ??
    [...contracts.values()].filter(({ pulls }) => pulls[side.asks]).map((kind) => kind.id);
  const id =
    pick(
      rng,
      pulling.filter((each) => captain.contracts.includes(each)),
    ) ?? pick(rng, pulling);
  const isHunted = bandOf(favourOf(world, sign[role])) === "hunted";
  if (!id || site.rank < FIRST_CONTRACTS || (isHunted && !amnesty)) return null;

  const times = role === sign.favourite ? 2 : 1;
  const fee = percentOf(forDepth(world, tuning.war.gold.contract), lookUp(contracts, id).pay);
  return {
    kind: id,
    state: "offered",
    gold: times * percentOf(fee, captain.temper.pay),
    experience: forDepth(world, tuning.war.experience.contract),
    picks: 1,
    amnesty,
  };
}

/** The favourite brings more. But an underdog that must face a sworn hero as well calls up all that it has. */
function armyFor(site: Site, sign: Sign, role: Role, standing: Standing): ArmySetup {
  const { world } = site;
  const { favouriteHealth, underdogHealth, desperateHealth } = world.content.tuning.war;
  const fortune = fortuneOf(world, standing.id);
  const { kind, name } = captainOf(world, standing);
  const isFavourite = role === sign.favourite;
  const isCornered = !isFavourite && isSworn(world, sign[sign.favourite]);
  const own = usualSize(world, standing.id);
  const outnumbering = Math.min(
    LARGEST_ARMY,
    Math.max(own, usualSize(world, sign[opposite(role)]) + 1),
  );
  // What is left of a desperate army is its veterans.
  const underdogs = fortune === "desperate" ? desperateHealth : underdogHealth;
  const guards = fortune === "ascendant" ? 2 : 1;
  return {
    faction: standing.id,
    captain: { kind: kind.id, name },
    size: isFavourite ? outnumbering : own + Number(isCornered),
    toughness: isFavourite ? favouriteHealth : underdogs,
    hasElite: fortune === "ascendant" || isCornered,
    chestGuards: site.rank < FIRST_CONTRACTS ? 0 : guards,
    contract: draftContract(site, sign, role, kind),
  };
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
  return { ...sign, countdown, holder: raise("holder"), attacker: raise("attacker") };
}
