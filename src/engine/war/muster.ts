/** Lays a front over a level's field and camps: scenery, armies, chests and contracts. */

import type { Point } from "../../grid/point";
import { signed } from "../../grid/point";
import { chance } from "../../grid/random";
import { furnish } from "../levels/decor";
import { campBeside, FIELD, wayToField } from "../levels/field";
import { memberKind, settleMonster } from "../levels/residents";
import { layDrawing, realise } from "../levels/set-pieces";
import type { Site } from "../levels/site";
import type { MonsterKind } from "../model/content";
import { lookUp } from "../model/content";
import type { Creature } from "../model/state";
import type { Army, Front, Role } from "../model/war";
import { opposite, ROLES } from "../model/war";
import type { FieldMarker, FrontKind } from "../model/war-content";
import { report } from "../rules/perception";
import { addProp, removeMonster } from "../rules/presence";
import { damagePercent, healthAt } from "../rules/scaling";
import { tilesNear } from "../world/tiles";
import type { World } from "../world/world";
import { percentOf } from "../world/world";
import { settleCaptain } from "./captains";
import { draftContract } from "./contracts";
import type { Sign } from "./signs";
import { ASCENDANT, fortuneOf, isSworn, standingIn, standingOf, strengthOf } from "./standing";

const LARGEST_ARMY = 6;
const CAMP_TILES = 28;
const LOCKS = 3;
const FIRST_CONTRACTS = 2;
/** On the first level the countdown begins at the field's edge, so there is less to wait for. */
const FIRST_COUNTDOWN = 20;
/** The percentage of its usual health that an objective has, by whether its holders are favoured. */
const OBJECTIVE_HEALTH = { holder: 170, attacker: 80 };

/** The favourite has drawn first blood: this percentage of the beast counts for it from the start. */
const HUNT_LEAD = 18;

type Places = Partial<Record<Extract<FieldMarker, { kind: "place" }>["place"], Point>>;

/** `east` is 1 if the drawing lies as it is written, and -1 if it is mirrored. */
function dressField(site: Site, kind: FrontKind, centre: Point, east: number): Places {
  const places: Places = {};
  for (const [row, text] of kind.rows.entries()) {
    for (const [column, glyph] of [...text].entries()) {
      const x = centre.x + signed(east, column - Math.floor(FIELD.width / 2));
      const at = { x, y: centre.y + row - Math.floor(FIELD.height / 2) };
      const marker = kind.legend[glyph];
      if (marker?.kind === "place") places[marker.place] = at;
      else if (marker) realise(site, marker, at, 0);
    }
  }
  return places;
}

function usualSize(world: World, faction: string): number {
  return 3 + Math.floor(strengthOf(world, faction) / 3);
}

/** An underdog that must face a sworn hero as well calls up all that it has. */
function isCornered(world: World, sign: Sign, role: Role): boolean {
  return role !== sign.favourite && isSworn(world, sign[sign.favourite]);
}

/** The favourite brings more, unless its enemy is cornered. */
function sizeOf(world: World, sign: Sign, role: Role): number {
  const own = usualSize(world, sign[role]);
  const other = usualSize(world, sign[opposite(role)]);
  if (role === sign.favourite) return Math.min(LARGEST_ARMY, Math.max(own, other + 1));
  return isCornered(world, sign, role) ? own + 1 : own;
}

/** What is left of a desperate army is its veterans. */
function toughnessOf(world: World, sign: Sign, role: Role): number {
  const { favouriteHealth, underdogHealth, desperateHealth } = world.content.tuning.war;
  if (role === sign.favourite) return favouriteHealth;
  return fortuneOf(world, sign[role]) === "desperate" ? desperateHealth : underdogHealth;
}

/** Those that stand apart come first, so that no one blast takes an army in its camp. */
function postsIn(world: World, camp: Point): Point[] {
  const isApart = ({ x, y }: Point): boolean =>
    [x - camp.x, y - camp.y].every((offset) => offset === 0 || Math.abs(offset) === 2);
  const tiles = tilesNear(world, camp, CAMP_TILES);
  return [...tiles.filter(isApart), ...tiles.filter((tile) => !isApart(tile))];
}

/** `outward` is the direction, along a row, from the field to this camp. */
function pitchCamp(site: Site, faction: string, camp: Point, outward: number): void {
  const { roles, camps } = site.world.content;
  const at = (out: number, south: number): Point => ({
    x: camp.x + signed(outward, out),
    y: camp.y + south,
  });
  const look = camps.get(faction);
  if (look) layDrawing(site, look, { x: camp.x - 2, y: camp.y - 3 }, outward > 0);
  addProp(site.world, roles.banner, camp, { patron: faction });
  furnish(site, roles.stall, at(2, 3), faction);
  if (site.rank < FIRST_CONTRACTS) return;
  addProp(site.world, roles.warChest, at(2, -3), { patron: faction, charges: LOCKS });
  postGuards(site, faction, at(1, -3), strengthOf(site.world, faction) >= ASCENDANT ? 2 : 1);
}

function raiseArmy(site: Site, sign: Sign, role: Role, camp: Point, rally: Point): Army {
  const { world } = site;
  const faction = sign[role];
  const standing = standingOf(world, faction);
  const toughness = toughnessOf(world, sign, role);
  const group = world.state.nextId++;
  const hasElite = fortuneOf(world, faction) === "ascendant" || isCornered(world, sign, role);
  const spots = postsIn(world, camp).slice(0, sizeOf(world, sign, role));
  const fighters = spots.flatMap((post, index) => {
    const details = { group, duty: { kind: "holding", post } } as const;
    if (index === 0 && standing) return settleCaptain(site, standing, post, details);
    // The first rank is always of those who close in, so that no army is all drummers and healers.
    const kind = memberKind(site, faction, index <= 2 ? isFrontRank : undefined);
    if (!kind) return [];
    const elite = index === 1 && hasElite;
    const maxHealth = percentOf(healthAt(world, kind, site.rank), toughness);
    return settleMonster(site, kind, post, { ...details, elite, maxHealth });
  });
  const ids = fighters.map(({ id }) => id);
  return {
    faction,
    group,
    fighters: ids,
    camp,
    rally,
    points: 0,
    work: 0,
    share: 1,
    contract: null,
  };
}

function isFrontRank({ fighter, tactics, timid }: MonsterKind): boolean {
  return fighter === "melee" && tactics === "brawler" && !timid;
}

function placeObjective(site: Site, front: Front, at: Point): number | null {
  const { world, rank } = site;
  const { objective } = lookUp(world.content.fronts, front.kind);
  const edge = OBJECTIVE_HEALTH[front.favourite];
  if (objective.kind === "rout") return null;
  if ("prop" in objective) {
    const usual = percentOf(
      lookUp(world.content.props, objective.prop).health,
      damagePercent(world, rank),
    );
    const health = percentOf(usual, objective.kind === "breach" ? edge : 100);
    return addProp(world, objective.prop, at, { health, maxHealth: health, healthSeen: health }).id;
  }
  const kind = lookUp(world.content.monsters, objective.monster);
  const duty = { kind: "bound" } as const;
  if (objective.kind === "hunt") {
    const beast = settleMonster(site, kind, at, { group: front.wildGroup, duty });
    front.armies[front.favourite].points = percentOf(beast.maxHealth, HUNT_LEAD);
    return beast.id;
  }
  const { faction, group } = front.armies.holder;
  const maxHealth = percentOf(healthAt(world, kind, rank), edge);
  return settleMonster(site, kind, at, { birthFaction: faction, group, duty, maxHealth }).id;
}

function setTerms(site: Site, front: Front, role: Role): void {
  const { world } = site;
  const army = front.armies[role];
  const { share, ascendantShare } = world.content.tuning.war;
  const enemies = standingIn(world, front.armies[opposite(role)]);
  const health = enemies.reduce((sum, enemy) => sum + enemy.health, 0);
  const asked = fortuneOf(world, army.faction) === "ascendant" ? ascendantShare : share;
  army.share = Math.max(1, percentOf(health, asked));
  if (site.rank >= FIRST_CONTRACTS) army.contract = draftContract(site, front, role);
  if (isSworn(world, army.faction)) front.side = role;
}

export function muster(site: Site, sign: Sign, centre: Point): Front {
  const { world, rng } = site;
  const { state, content } = world;
  const east = chance(rng, 50) ? 1 : -1;
  const places = dressField(site, sign.kind, centre, east);
  const raise = (role: Role, outward: number): Army => {
    const camp = campBeside(centre, outward);
    pitchCamp(site, sign[role], camp, outward);
    return raiseArmy(site, sign, role, camp, places[role] ?? centre);
  };
  const walk = wayToField(state.level, state.level.up).length;
  const front: Front = {
    kind: sign.kind.id,
    prize: sign.prize.id,
    stage: "before",
    announced: false,
    turnsLeft: site.rank === 1 ? FIRST_COUNTDOWN : walk + content.tuning.war.countdown,
    nextTurnAt: 0,
    warned: false,
    talking: false,
    favourite: sign.favourite,
    side: null,
    armies: { holder: raise("holder", -east), attacker: raise("attacker", east) },
    objective: null,
    place: places.exit ?? places.objective ?? centre,
    wildGroup: state.nextId++,
    winner: null,
  };
  front.objective = placeObjective(site, front, places.objective ?? centre);
  for (const role of ROLES) setTerms(site, front, role);
  return front;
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

/** A deserter never mustered, so the army routs as a smaller one would. */
export function desert(world: World, army: Army, deserter: Creature): void {
  report(world, deserter, (who) => ({ type: "departed", who }));
  army.fighters = army.fighters.filter((id) => id !== deserter.id);
  removeMonster(world, deserter);
}
