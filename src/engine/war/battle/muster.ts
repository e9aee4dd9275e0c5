/** Puts parties on the map: a front with its field, camps and armies, and whoever comes later. */

import { MAX_HEALTH } from "../../../combat";
import { distanceMap } from "../../../grid/paths";
import type { Point } from "../../../grid/point";
import { pointAt, signed } from "../../../grid/point";
import { chance, pick } from "../../../grid/random";
import { furnish } from "../../levels/decor";
import { campBeside, FIELD } from "../../levels/field";
import {
  isFrontRank,
  memberKind,
  packOf,
  settleGroup,
  settleMonster,
  wildKind,
} from "../../levels/residents";
import { layDrawing, realise } from "../../levels/set-pieces";
import type { Site } from "../../levels/site";
import { isBossKind, lookUp } from "../../model/content";
import type { Name, PartyKind } from "../../model/goals";
import type { Creature, Duty, Prop } from "../../model/state";
import { TURN } from "../../model/state";
import { isWalkable } from "../../model/terrain";
import type { Contract, Front, Party, Role } from "../../model/war";
import { opposite, ROLES } from "../../model/war";
import type { FrontKind, PrizeKind } from "../../model/war-content";
import { addProp } from "../../rules/presence";
import { damagePercent, healthAt } from "../../rules/scaling";
import { canMarch, isClimbing } from "../../world/creatures";
import { tilesNear } from "../../world/tiles";
import type { World } from "../../world/world";
import { percentOf } from "../../world/world";
import { isSworn } from "../campaign/standing";
import { acceptContract } from "./contracts";
import { healthOf } from "./goals";
import { UNDER_ORDERS } from "./orders";
import { HERO_PARTY, isActive, setStance } from "./parties";

const CAMP_TILES = 28;
const LOCKS = 3;
const CAPTAIN_LEAD = 1;
/** Within sight of the fight, but with no free blow at the hero. */
const ENTRANCE_STEPS = 8;

export interface ArmySetup {
  readonly faction: string;
  readonly captain: NonNullable<Party["captain"]>;
  /** With the captain. */
  readonly size: number;
  readonly reserve: number;
  /** A percentage of its fighters' usual health. */
  readonly toughness: number;
  readonly holdings: string[];
  readonly hasChest: boolean;
  readonly contract: Contract | null;
}

/** All that a level needs to be given, to have a front. */
export interface FrontSetup extends Readonly<Record<Role, ArmySetup>> {
  readonly kind: FrontKind;
  readonly prize: PrizeKind;
  readonly favourite: Role;
  readonly debtors: Front["debtors"];
  /** Turns until the clash. */
  readonly countdown: number;
  readonly preparationTurns: number;
}

/** It is on the map once it has entered. */
export function addParty(
  { state }: World,
  name: string,
  faction: string | null,
  captain: Party["captain"] = null,
): Party {
  const party = {
    name,
    group: state.nextId++,
    faction,
    captain,
    members: [],
    size: 0,
    health: 0,
    reserve: 0,
    points: 0,
    movesCalled: 0,
    nextMoveAt: 0,
  };
  state.battle.parties.push(party);
  return party;
}

function enrol(party: Party, members: readonly (Creature | Prop)[]): void {
  Object.assign(party, {
    members: members.map(({ id }) => id),
    size: members.length,
    health: healthOf(members),
    points: 0,
  });
}

function settleCaptain(
  site: Site,
  { captain }: Party,
  at: Point,
  details: Partial<Creature>,
  toughness = 100,
): Creature[] {
  if (!captain) return [];
  const kind = lookUp(site.world.content.monsters, captain.kind);
  const rank = site.rank + CAPTAIN_LEAD;
  return [
    settleMonster({ ...site, rank }, kind, at, {
      name: captain.name,
      maxHealth: Math.min(MAX_HEALTH, percentOf(healthAt(site.world, kind, rank), toughness)),
      ...details,
    }),
  ];
}

/** They keep to their posts, but will go and look into a noise. Returns their group. */
export function postGuards(site: Site, faction: string, near: Point, count: number): number {
  const group = site.world.state.nextId++;
  for (const post of tilesNear(site.world, near, count)) {
    const kind = memberKind(site, faction);
    if (kind) settleMonster(site, kind, post, { group, duty: { kind: "holding", post } });
  }
  return group;
}

function entranceOf(site: Site, at: Name): Point {
  const { hero, level, battle } = site.world.state;
  const stairs = isClimbing(site.world.state) ? level.down : level.up;
  if (at !== "nearHero") return battle.front?.places[at] ?? stairs;
  const steps = distanceMap(level, hero, (index) => isWalkable(level.tiles[index]), ENTRANCE_STEPS);
  const index = pick(
    site.rng,
    [...steps.keys()].filter((each) => steps[each] === ENTRANCE_STEPS),
  );
  return index === undefined ? stairs : pointAt(level, index);
}

function castOf(site: Site, party: Party, kind: PartyKind, at: Point): (Creature | Prop)[] {
  const { world, rank } = site;
  const { content, state } = world;
  const { cast } = kind;
  const percent = kind.health?.[state.battle.front?.favourite ?? "holder"] ?? 100;
  if ("prop" in cast) {
    const usual = percentOf(lookUp(content.props, cast.prop).health, damagePercent(world, rank));
    const health = percentOf(usual, percent);
    return [addProp(world, cast.prop, at, { health, maxHealth: health, healthSeen: health })];
  }
  const duty: Duty = isActive(world, party) ? UNDER_ORDERS : { kind: "holding", post: at };
  const details = { group: party.group, duty, readyAt: state.clock + TURN };
  if ("wildPacks" in cast) {
    const packs = Array.from({ length: cast.wildPacks }, () => packOf(wildKind(site, canMarch)));
    return settleGroup(site, packs.flat(), at, details);
  }
  if ("monster" in cast) {
    const monster = lookUp(content.monsters, cast.monster);
    const maxHealth = isBossKind(monster)
      ? MAX_HEALTH
      : percentOf(healthAt(world, monster, rank), percent);
    const birthFaction = party.faction ?? content.roles.wild;
    const holdsRelic = kind.isGreatFoe && state.setup.quest === "escape";
    const loot = holdsRelic ? [{ item: content.roles.relic, count: 1 }] : [];
    return settleGroup(site, [monster], at, { ...details, maxHealth, birthFaction, loot });
  }
  return tilesNear(world, at, 1 + cast.escort).flatMap((spot, index) => {
    if (index === 0) return settleCaptain(site, party, spot, details);
    const fighter = memberKind(site, party.faction ?? "");
    return fighter ? settleMonster(site, fighter, spot, details) : [];
  });
}

export function bringIn(site: Site, party: Party, kind: PartyKind): void {
  enrol(
    party,
    kind.at.flatMap((at) => castOf(site, party, kind, entranceOf(site, at))),
  );
}

/** `east` is 1 if the drawing lies as it is written, and -1 if it is mirrored. */
function dressField(site: Site, kind: FrontKind, centre: Point, east: number): Front["places"] {
  const places = { holderCamp: campBeside(centre, -east), attackerCamp: campBeside(centre, east) };
  for (const [row, text] of kind.rows.entries()) {
    for (const [column, glyph] of [...text].entries()) {
      const x = centre.x + signed(east, column - Math.floor(FIELD.width / 2));
      const at = { x, y: centre.y + row - Math.floor(FIELD.height / 2) };
      const marker = kind.legend[glyph];
      if (marker?.kind === "place") Object.assign(places, { [marker.place]: at });
      else if (marker) realise(site, marker, at, 0);
    }
  }
  return places;
}

/** `outward` is the direction, along a row, from the field to this camp. Gives the war chest's id. */
function pitchCamp(site: Site, setup: ArmySetup, camp: Point, outward: number): number | null {
  const { faction, hasChest } = setup;
  const { roles, camps } = site.world.content;
  const at = (out: number, south: number): Point => ({
    x: camp.x + signed(outward, out),
    y: camp.y + south,
  });
  const look = camps.get(faction);
  if (look) layDrawing(site, look, { x: camp.x - 2, y: camp.y - 3 }, outward > 0);
  addProp(site.world, roles.banner, camp, { patron: faction });
  furnish(site, roles.stall, at(2, 3), faction);
  if (!hasChest) return null;
  const chest = addProp(site.world, roles.warChest, at(2, -3), { patron: faction, charges: LOCKS });
  postGuards(site, faction, at(1, -3), 1);
  return chest.id;
}

/** Those that stand apart come first, so that no one blast takes an army in its camp. */
function postsIn(world: World, camp: Point): Point[] {
  const isApart = ({ x, y }: Point): boolean =>
    [x - camp.x, y - camp.y].every((offset) => offset === 0 || Math.abs(offset) === 2);
  const tiles = tilesNear(world, camp, CAMP_TILES);
  return [...tiles.filter(isApart), ...tiles.filter((tile) => !isApart(tile))];
}

function raiseArmy(site: Site, role: Role, setup: ArmySetup, camp: Point): void {
  const { world } = site;
  const party = addParty(world, role, setup.faction, setup.captain);
  const posts = postsIn(world, camp).slice(0, setup.size);
  const fighters = posts.flatMap((post, index) => {
    const details = { group: party.group, duty: { kind: "holding", post } } as const;
    if (index === 0) return settleCaptain(site, party, post, details, setup.toughness);
    // The first rank is always of those who close in, so that no army is all drummers and healers.
    const kind = memberKind(site, setup.faction, index <= 2 ? isFrontRank : undefined);
    if (!kind) return [];
    const maxHealth = percentOf(healthAt(world, kind, site.rank), setup.toughness);

    return settleMonster(site, kind, post, { ...details, maxHealth });
  });
  enrol(party, fighters);
  party.reserve = setup.reserve;
}

export function setUpFront(site: Site, setup: FrontSetup, centre: Point): Front {
  const { world, rng } = site;
  const east = chance(rng, 50) ? 1 : -1;
  const places = dressField(site, setup.kind, centre, east);
  const encamp = (role: Role, outward: number): Front["camps"][Role] => {
    const camp = campBeside(centre, outward);
    const chest = pitchCamp(site, setup[role], camp, outward);
    raiseArmy(site, role, setup[role], camp);
    const wanted = world.content.contracts.get(setup[opposite(role)].contract?.kind ?? "")?.subject;
    const [cell] =
      wanted === "theirPrisoner" ? tilesNear(world, { x: camp.x + outward, y: camp.y + 2 }, 1) : [];
    const prisoner = cell ? addProp(world, world.content.roles.cage, cell).id : null;
    return { chest, prisoner, contract: setup[role].contract, holdings: setup[role].holdings };
  };
  const front: Front = {
    kind: setup.kind.id,
    prize: setup.prize.id,
    stage: "unseen",
    turnsLeft: setup.countdown,
    preparationTurns: setup.preparationTurns,
    hasTurned: false,
    favourite: setup.favourite,
    side: null,
    work: 0,
    camps: { holder: encamp("holder", -east), attacker: encamp("attacker", east) },
    isAlone: false,
    debtors: setup.debtors,
    preparations: [],
    places,
    winner: null,
  };
  world.state.battle.front = front;
  for (const [name, kind] of Object.entries(setup.kind.parties)) {
    const isEnlisted = kind.side && "monster" in kind.cast;
    const party = addParty(world, name, isEnlisted ? setup[kind.side].faction : null);
    if (!kind.enters) bringIn(site, party, kind);
    if (kind.isPassive && !kind.side) setStance(world, HERO_PARTY, party.group, "peace");
  }
  const sworn = ROLES.find((role) => isSworn(world, setup[role].faction));
  front.side = sworn ?? null;
  const demand = sworn && front.camps[sworn].contract;
  if (sworn && demand?.isDemand) acceptContract(world, demand, setup[sworn].faction);
  return front;
}
