/**
 * The battle quest: one front on a small map, with a ready-made hero and no campaign behind it. The seed
 * deals the depth, the front, the armies and the hero's build. From there on the rules are a descent's.
 */

import type { Point } from "../grid/point";
import { indexOf, pointOf, stepsBetween, tilesIn } from "../grid/point";
import { between, chance, createRng, pick, type Rng, shuffled } from "../grid/random";
import { TileSet } from "../grid/tile-set";
import { talentOffers } from "./hero/learning";
import { furnish, growPatch, obstruct } from "./levels/decor";
import { carveField, FIELD, isWithinField } from "./levels/field";
import { bareLevel } from "./levels/generate";
import { joinUp } from "./levels/joining";
import { fitted } from "./levels/layout";
import { draw } from "./levels/loot";
import { regionAt, spans } from "./levels/regions";
import type { Site } from "./levels/site";
import { openSpots, siteFor } from "./levels/site";
import { placeParty } from "./levels/travel";
import type { Layout } from "./model/commands";
import type { Content } from "./model/content";
import { joinableFactions, lookUp } from "./model/content";
import type { Goal } from "./model/goals";
import type { Level, Setup } from "./model/state";
import type { Front } from "./model/war";
import { ROLES } from "./model/war";
import type { SideKind } from "./model/war-content";
import { forDepth } from "./rules/scaling";
import { addTo } from "./rules/stacks";
import { announceFront } from "./war/battle/clash";
import { contractsFor } from "./war/battle/contracts";
import { hasWon, isMet, SHARE } from "./war/battle/goals";
import type { ArmySetup, FrontSetup } from "./war/battle/muster";
import { setUpFront } from "./war/battle/muster";
import { army } from "./war/battle/parties";
import { oddsOf } from "./war/campaign/armies";
import type { World } from "./world/world";
import { occupancyOf } from "./world/world";

/** The depths of the descent that have a front, after the first. Each brings its region's ground. */
const DEPTHS = [2, 4, 5, 7, 8, 9];
/** The field and its camps, with a way round. */
const SIZE = { width: 29, height: 19 };
const PATCHES = { count: 2, tiles: 7 };
const PROPS = 2;
/** In turns. With the hero's gold, it allows one preparation. */
const COUNTDOWN = 9;
const PREPARATION_TURNS = 5;
/** Times the depth plus one. */
const GOLD = 16;
const FLASKS = ["life", "mana"] as const;
const UNPAID = {
  state: "offered",
  gold: 0,
  experience: 0,
  picks: 0,
  amnesty: false,
  isDemand: false,
} as const;
const ROBBERY: Goal = { kind: "killed", who: "theirChest", count: 1 };

function rngFor({ seed }: Setup, purpose: string): Rng {
  return createRng(seed, "battle", purpose);
}

export function battleLevel(setup: Setup, layout: Layout, content: Content): Level {
  const depth = pick(rngFor(setup, "depth"), DEPTHS) ?? 1;
  return bareLevel(fitted(layout, SIZE), depth, content);
}

/** There are no stairs. The hero starts at the field's edge, as far from one army as from the other. */
function layField(site: Site): Point {
  const { level } = site.world.state;
  const centre = { x: Math.floor(SIZE.width / 2), y: Math.floor(SIZE.height / 2) };
  carveField(site, centre);
  joinUp(site);
  level.up = { x: centre.x, y: centre.y + Math.floor(FIELD.height / 2) };
  level.down = level.up;
  return centre;
}

/** The region's own grass, water, oil and kegs, so that one front is seldom fought on the same ground twice. */
function weatherField(site: Site, front: Front, centre: Point): void {
  const { world, rng } = site;
  const { level } = world.state;
  const { patches, props } = regionAt(level.depth, world.content);
  const places = [level.up, ...Object.values(front.places)];
  const isOpen = (tile: Point): boolean =>
    isWithinField(centre, tile) && places.every((place) => stepsBetween(place, tile) > 1);
  const closed = tilesIn({ x: 0, y: 0, ...SIZE }).filter((tile) => !isOpen(tile));
  const field = {
    ...site,
    reserved: new TileSet(
      level,
      closed.map((tile) => indexOf(level, tile)),
    ),
  };
  for (const spot of openSpots(field).slice(0, PATCHES.count)) {
    growPatch(field, spot, pick(rng, patches)?.terrain ?? "floor", PATCHES.tiles);
  }
  obstruct(field, PROPS, (at) => furnish(field, pick(rng, props)?.prop ?? "", at));
}

function dealArmy(site: Site, faction: string, side: SideKind, isFavourite: boolean): ArmySetup {
  const { world, rng } = site;
  const { captains, fronts } = world.content;
  const [captain] = shuffled(
    rng,
    [...captains.values()].filter((each) => each.faction === faction),
  );
  if (!captain) throw new Error(`${faction} has no captain`);
  const holdings = [...fronts.values()].filter(({ holding }) => holding).map(({ id }) => id);
  const contract = pick(rng, contractsFor(world, side));
  return {
    faction,
    captain: { kind: captain.id, name: captain.name },
    ...oddsOf(world, isFavourite),
    holdings: shuffled(rng, holdings).slice(0, between(rng, 0, 1)),
    hasChest: true,
    contract: contract ? { ...UNPAID, kind: contract } : null,
  };
}

function dealFront(site: Site): FrontSetup {
  const { world, rng, rank } = site;
  const { fronts, prizes } = world.content;
  const kind = pick(
    rng,
    [...fronts.values()].filter(({ depths }) => spans(depths, rank)),
  );
  const [holder, attacker] = shuffled(rng, joinableFactions(world.content));
  const [prize] = prizes.values();
  if (!kind || !holder || !attacker || !prize)
    throw new Error(`No front is fought at depth ${rank}`);
  const favourite = chance(rng, 50) ? "holder" : "attacker";
  return {
    kind,
    prize,
    favourite,
    debtors: [],
    countdown: COUNTDOWN,
    preparationTurns: PREPARATION_TURNS,
    holder: dealArmy(site, holder.id, kind.sides.holder, favourite === "holder"),
    attacker: dealArmy(site, attacker.id, kind.sides.attacker, favourite === "attacker"),
  };
}

/** Much as a descent would have left them at this depth, with every choice made. */
function trainHero(site: Site): void {
  const { world, rng, rank } = site;
  const { hero, sheet } = world.state;
  const build = pick(rng, lookUp(world.content.classes, hero.kind).builds);
  hero.level = 2 * Math.ceil((rank + 1) / 2);
  sheet.spells = [...(build?.spells ?? [])];
  for (let offers = talentOffers(world); offers[0]; offers = talentOffers(world)) {
    sheet.talents.push(offers[0].id);
  }
  const improvements = Math.floor(rank / 5);
  sheet.enchantments = { weapon: improvements, armour: improvements };
  const flasks = [...FLASKS.flatMap((sort) => draw(site, sort)), ...draw(site, "fire", "poison")];
  for (const { item } of flasks) addTo(sheet.pack, item);
  sheet.gold = forDepth(world, GOLD);
}

/** Fills the bare level that `battleLevel` gave. The hero has their class's gear already. */
export function setUpBattle(world: World): void {
  const { state } = world;
  const site = siteFor(world, "battle");
  state.campaign = null;
  world.on = occupancyOf(state.level);
  const centre = layField(site);
  const front = setUpFront(siteFor(world, "armies"), dealFront(site), centre);
  weatherField(site, front, centre);
  placeParty(world, []);
  // The field's own drawing may have put a wall on the tile that was meant.
  state.level.up = pointOf(state.hero);
  state.level.down = state.level.up;
  trainHero(site);
  announceFront(world, front);
}

function hasRobbedBoth(world: World): boolean {
  return ROLES.every((role) => isMet(world, army(world, role), ROBBERY));
}

/** The quest is over with its front. It is won by a share in a victory, or with no side by robbing both armies. */
export function concludeBattle(world: World): void {
  const { state } = world;
  const { front } = state.battle;
  if (state.setup.quest !== "battle" || state.phase !== "playing" || !front) return;
  const isThief = front.side === null && hasRobbedBoth(world);
  if (!isThief && front.stage !== "after") return;
  state.won = front.side ? hasWon(front, front.side) && front.work >= SHARE : isThief;
  state.phase = "retired";
  world.events.push(state.won ? { type: "won", quest: "battle" } : { type: "battleLost" });
}
