/**
 * Brings the state inside a save from format 2 to format 3, which splits the war into a campaign
 * and this level's battle. Like every migration it holds its own values, and calls no rule of today's.
 */

import * as v from "valibot";
import {
  type Creature,
  HERO,
  isFollower,
  LAST_DEPTH,
  type Level,
  oldState,
  type State,
} from "./format-2";
import { battleOf, type Party } from "./migrate-battle-to-3";

/** Release 2 did not note who killed a hunter. */
const FACTS: Readonly<Record<string, string>> = {
  nemesisEscaped: "hunterEscaped",
  nemesisSlain: "captainFell",
};
const DEATHS = ["captainSlain", "captainFell", "nemesisSlain"];
/** Rewards that are now part of a front's prize. */
const WAGES = ["contract", "chest"];
const ENDINGS_WITH_TWO_ARMIES = ["two_crowns", "uneasy", "war_goes_on"];

function culpritOf({ level, war }: State, id: number | null | undefined): object | null {
  if (id === null || id === undefined) return null;
  const creature = level.monsters.find((each) => each.id === id);
  const party = creature && isFollower(creature) ? HERO : (creature?.group ?? id);
  return { id, party, side: war.here.front?.side ?? null };
}

function migrateCreature(state: State, creature: Creature, parties: readonly Party[]): object {
  const { x, y, mind, duty } = creature;
  const isSignalling = mind.kind === "signalling";

  const isWaiting = duty.kind === "bound" && state.war.here.front?.stage !== "clash";
  const hasOrders =
    duty.kind !== "leaving" &&
    !isWaiting &&
    parties.some(({ members }) => members.includes(creature.id));
  const newDuty = hasOrders ? { kind: "underOrders" } : { kind: "holding", post: { x, y } };
  return {
    ...creature,
    conditions: creature.conditions.map((each) => ({
      ...each,
      culprit: culpritOf(state, each.maker?.id),
    })),
    mind: isSignalling ? { kind: "guarding" } : mind,
    duty: ["marching", "leaving", "bound"].includes(duty.kind) ? newDuty : duty,
  };
}

/** The beaten who were still running are gone. A toll's guards stay, as ordinary members of their faction. */
function migrateLevel(state: State, level: Level, parties: readonly Party[]): object {
  return {
    ...level,
    monsters: level.monsters
      .filter(({ duty }) => duty.fights !== false)
      .map((each) => migrateCreature(state, each, parties)),
    fallen: [],
    clouds: level.clouds.map((cloud) => ({ ...cloud, culprit: culpritOf(state, cloud.culprit) })),
  };
}

function campaignOf({ war }: State): object {
  const { ending } = war;
  const rename = (old: { kind: string } | null): object | null =>
    old && { ...old, kind: FACTS[old.kind] ?? old.kind, front: null };
  const armies = ENDINGS_WITH_TWO_ARMIES.includes(ending?.id ?? "") ? "twoArmies" : "oneArmy";
  return {
    ...war,
    factions: war.factions.map((each) => ({
      ...each,
      strengthReason: rename(each.strengthReason),
      favourReason: rename(each.favourReason),
    })),
    fought: war.lastFront ? [war.lastFront] : [],
    passedUp: null,
    captives: [],
    holdings: war.holdings.map((holding) => ({ ...holding, front: null })),
    hunter: war.nemesis?.faction ?? null,
    history: war.history.map(rename),
    ending: ending && { ...ending, truths: [ending.victor === null ? "noArmy" : armies] },
  };
}

/** Release 2 passed a hunt on to the successor of a sold captain. Now it ends with that captain's death. */
function withoutInheritedHunt(state: State): State {
  const { war } = state;
  const sold = war.history.find(({ kind }) => kind === "betrayed")?.name;
  const isDead = war.history.some(({ kind, name }) => DEATHS.includes(kind) && name === sold);
  if (!isDead) return state;
  const coming = state.level.depth === LAST_DEPTH ? war.here.coming : [];
  return { ...state, war: { ...war, nemesis: null, here: { ...war.here, coming } } };
}

/** What it gives is then checked against today's schema, which also drops the retired fields. */
export function stateToFormat3(old: unknown): unknown {
  const state = withoutInheritedHunt(v.parse(oldState, old));
  const battle = battleOf(state);
  return {
    ...state,
    sheet: {
      ...state.sheet,
      picks: state.sheet.picks.map((pick) =>
        WAGES.includes(pick.from) ? { ...pick, from: "prize" } : pick,
      ),
    },
    campaign: campaignOf(state),
    battle,
    hero: migrateCreature(state, state.hero, []),
    level: migrateLevel(state, state.level, battle.parties),
    above: state.above.map((level) => migrateLevel(state, level, [])),
  };
}
