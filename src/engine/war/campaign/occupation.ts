/** The campaign hands each level its parties when the hero arrives, and settles it when the hero leaves. */

import type { Point } from "../../../grid/point";
import { samePoint } from "../../../grid/point";
import { pick } from "../../../grid/random";
import { loseCompanion } from "../../hero/companions";
import { nextDepth } from "../../levels/base";
import { bossAt } from "../../levels/regions";
import type { Site } from "../../levels/site";
import { siteFor } from "../../levels/site";
import { lookUp } from "../../model/content";
import { LAST_DEPTH } from "../../model/state";
import type { Campaign, Standing } from "../../model/war";
import { ROLES } from "../../model/war";
import { isClimbing } from "../../world/creatures";
import type { World } from "../../world/world";
import { announceFront } from "../battle/clash";
import { holdsCaptive } from "../battle/deeds";
import { addParty, postGuards, setUpFront } from "../battle/muster";
import { abandonFront, proclaim, unattendedWinner } from "../battle/outcome";
import { emptyBattle, HERO_PARTY, roleOf, setStance } from "../battle/parties";
import { frontFor } from "./armies";
import { decideEnding } from "./ending";
import type { Sign } from "./signs";
import { lastBattleOf, signsFor } from "./signs";
import {
  ASCENDANT,
  byStrength,
  captainOf,
  isBroken,
  isFriend,
  openCampaign,
  standingOf,
  strengthOf,
} from "./standing";

/** The front behind the staircase that the hero stands on, and the one passed up. */
function choiceOf(world: World): { taken?: Sign; passedUp?: Sign } {
  const { hero, level } = world.state;
  const signs = isClimbing(world.state) ? [] : signsFor(world, nextDepth(world.state));
  const isFork = level.fork !== null && samePoint(hero, level.fork);
  const [taken, other] = isFork ? signs.reverse() : signs;
  return { taken, passedUp: level.fork ? other : undefined };
}

/**
 * All that taking the stairs does to the war. Gives the front below, which is read before anything
 * is settled, so that the hero gets what its sign said.
 */
export function settleLevel(world: World): Sign | undefined {
  const { level, battle, campaign } = world.state;
  const { taken, passedUp } = choiceOf(world);
  const { front } = battle;
  if (front && front.stage !== "after") abandonFront(world, front);
  for (const fallen of level.fallen) loseCompanion(world, fallen);
  for (const standing of campaign?.factions.filter(({ id }) => campaign.captives.includes(id)) ??
    []) {
    world.events.push({ type: "captiveLeft", captain: captainOf(world, standing).name });
  }
  if (campaign) campaign.captives = [];
  if (campaign && passedUp) {
    campaign.passedUp = passedUp.kind.id;
    const winner = unattendedWinner(passedUp.kind.sides, passedUp.favourite);
    proclaim(world, {
      ...passedUp,
      winner,
      how: "passedUp",
      side: null,
      didShare: false,
      isGoalMet: true,
      depth: level.depth + 1,
    });
  }
  if (level.depth === LAST_DEPTH) decideEnding(world);
  world.state.battle = emptyBattle();
  return nextDepth(world.state) === LAST_DEPTH ? (lastBattleOf(world) ?? undefined) : taken;
}

function sendCaptain(world: World, visitor: string, standing: Standing): void {
  const { kind, name } = captainOf(world, standing);
  addParty(world, visitor, standing.id, { kind: kind.id, name });
}

/** A hunter whose faction is at this level's front is in its army, and a boss's level is left to the boss. */
function sendHunter(world: World): void {
  const { state, content } = world;
  const standing = standingOf(world, openCampaign(world)?.hunter ?? null);
  if (!standing || bossAt(state.level.depth, content) !== null) return;
  world.events.push({ type: "hunterNear", captain: captainOf(world, standing).name });
  if (roleOf(world, standing.id)) return;
  sendCaptain(world, isClimbing(state) ? content.visits.climb : content.visits.descent, standing);
}

/** While King Anvil has the forge the two strongest come for it, and the hunter for the hero. */
function stormForge(world: World, campaign: Campaign): void {
  const { claimants, uninvited } = world.content.visits;
  const strongest = world.state.battle.front ? [] : byStrength(world).slice(0, claimants.length);
  for (const [index, standing] of strongest.entries())
    sendCaptain(world, claimants[index] ?? "", standing);
  const hunter = standingOf(world, campaign.hunter);
  if (hunter && !strongest.includes(hunter) && !roleOf(world, hunter.id))
    sendCaptain(world, uninvited, hunter);
}

/** Captives belong to the factions of the other war, who have their own accounts with the hero. */
function nameCaptives(site: Site, { holder, attacker }: Sign): void {
  const { world, rng } = site;
  const { level } = world.state;
  const outsiders = byStrength(world).filter(({ id }) => id !== holder && id !== attacker);
  // A contract's prisoner is one of its own side.
  const prisoners = ROLES.map((role) => world.state.battle.front?.camps[role].prisoner);
  for (const prop of level.props.filter(({ id }) => !prisoners.includes(id))) {
    if (holdsCaptive(lookUp(world.content.props, prop.kind)))
      prop.patron = pick(rng, outsiders)?.id ?? null;
  }
}

export function occupyLevel(world: World, sign: Sign | undefined): void {
  const { level } = world.state;
  const campaign = openCampaign(world);
  if (!campaign) return;
  if (sign && level.field) {
    const site = siteFor(world, "occupation");
    const front = setUpFront(site, frontFor(site, sign), level.field);
    campaign.fought = [...campaign.fought, sign.kind.id];
    nameCaptives(site, sign);
    if (level.depth > 1) announceFront(world, front);
  }
  if (level.depth === LAST_DEPTH) stormForge(world, campaign);
  sendHunter(world);
}

/** On the climb each level is held by whoever the war left holding it, or else by the strongest. */
export function garrisonLevel(site: Site, entrance: Point, exit: Point): void {
  const { world } = site;
  const { level, campaign } = world.state;
  const holder =
    campaign?.holdings.findLast(({ depth }) => depth === level.depth)?.faction ??
    byStrength(world)[0]?.id;
  if (holder && !isBroken(world, holder)) {
    const isEscort = isFriend(world, holder);
    const count = !isEscort && strengthOf(world, holder) >= ASCENDANT ? 2 : 1;
    const group = postGuards(site, holder, isEscort ? entrance : exit, count);
    if (!isEscort) setStance(world, HERO_PARTY, group, "war");
  }
  sendHunter(world);
}
