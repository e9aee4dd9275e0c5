/** Who is left in the forge, and what the hero is to them, gives the ending. */

import { lookUp } from "../../model/content";
import type { EndingView } from "../../model/events";
import { LAST_DEPTH } from "../../model/state";
import type { Campaign, Ending, Party, Truth } from "../../model/war";
import { bandOf, ROLES, TRUTHS } from "../../model/war";
import { named } from "../../rules/perception";
import type { World } from "../../world/world";
import { isMet } from "../battle/goals";
import { army, briefOf } from "../battle/parties";
import {
  betrayalOf,
  byStrength,
  factionNamed,
  favourOf,
  historyOf,
  isFriend,
  isHostile,
  isSworn,
  openCampaign,
} from "./standing";

const ARMIES: readonly Truth[] = ["noArmy", "oneArmy", "twoArmies"];

function tiesTo(world: World, victor: string): Truth[] {
  const isChampion = bandOf(favourOf(world, victor)) === "champion";
  if (isSworn(world, victor)) return isChampion ? ["sworn", "champion"] : ["sworn"];
  const hasHelped = historyOf(world).some(
    ({ kind, depth, faction }) =>
      (kind === "won" || kind === "carried") && depth === LAST_DEPTH && faction === victor,
  );
  if (hasHelped || isFriend(world, victor)) return ["friend"];
  return [isHostile(world, victor) ? "foe" : "stranger"];
}

function endingFor(
  world: World,
  campaign: Campaign,
  victor: string | null,
  armies: Truth,
): Ending | null {
  const betrayal = betrayalOf(world);
  const isTrue: Partial<Record<Truth, boolean>> = {
    bought: victor !== null && betrayal?.other === victor,
    swornToAny: campaign.factions.some(({ id }) => isSworn(world, id)),
    neverSwore: campaign.history.every(({ kind }) => kind !== "swore"),
    hunted: campaign.hunter !== null,
    hunterDead: betrayal !== undefined && campaign.hunter === null,
    brokeAFaction: campaign.history.some(({ kind }) => kind === "broke"),
  };
  const truths = [
    armies,
    ...(victor ? tiesTo(world, victor) : []),
    ...TRUTHS.filter((truth) => isTrue[truth]),
  ];
  const kind = [...world.content.endings.values()].find(({ when }) =>
    when.every((truth) => truths.includes(truth)),
  );
  return kind ? { id: kind.id, victor, truths } : null;
}

/** The ending that the hero would get by leaving the forge now. Null anywhere else. */
export function endingNow(world: World): Ending | null {
  const campaign = openCampaign(world);
  if (!campaign || world.state.level.depth !== LAST_DEPTH) return null;
  const { front } = world.state.battle;
  if (front?.winner === null) return null;
  if (front) {
    const role = ROLES.find((each) => each === front.winner);
    return role
      ? endingFor(world, campaign, army(world, role).faction, "oneArmy")
      : endingFor(world, campaign, null, "noArmy");
  }
  // Those who are still on their way have lost nobody.
  const stands = (party: Party): boolean => {
    const { goal } = briefOf(world, party);
    return goal !== undefined && (party.members.length === 0 || isMet(world, party, goal));
  };
  const present = world.state.battle.parties.filter(stands).map(({ faction }) => faction);
  const left = byStrength(world).filter(({ id }) => present.includes(id));
  const victor = left.find(({ id }) => isFriend(world, id)) ?? left[0];
  return endingFor(world, campaign, victor?.id ?? null, ARMIES[left.length] ?? "twoArmies");
}

export function viewEnding(world: World, { id, victor, truths }: Ending): EndingView {
  const kind = lookUp(world.content.endings, id);
  const closing = kind.closing.filter(({ when }) => when.every((truth) => truths.includes(truth)));
  return {
    ...named(kind),
    text: [kind, ...closing].map(({ text }) => text).join(" "),
    victor: victor === null ? null : factionNamed(world, victor),
  };
}

function setEnding(world: World, campaign: Campaign, ending: Ending | null): void {
  const isNews = ending?.id !== campaign.ending?.id;
  campaign.ending = ending;
  if (ending && isNews) world.events.push({ type: "warEnded", ending: viewEnding(world, ending) });
}

/** As the hero leaves the forge. */
export function decideEnding(world: World): void {
  const campaign = openCampaign(world);
  if (campaign) setEnding(world, campaign, endingNow(world));
}

/** At the victory. The climb changes nothing in the forge, but it can change what the hero is to everyone. */
export function endCampaign(world: World): void {
  const campaign = openCampaign(world);
  if (!campaign) return;
  const { ending } = campaign;
  const armies = ARMIES.find((truth) => ending?.truths.includes(truth));
  if (ending && armies)
    setEnding(world, campaign, endingFor(world, campaign, ending.victor, armies));
  campaign.isOver = true;
}
