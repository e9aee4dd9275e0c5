import { isAlive } from "../combat";
import { settle } from "./effects/interpreter";
import { planPlay } from "./hero/commands";
import { maxAmmo, maxMana } from "./hero/figures";
import { gather, wear } from "./hero/inventory";
import { lookAround } from "./hero/knowledge";
import { NO_TIME } from "./hero/plan";
import type { Base } from "./levels/base";
import { buildBase, nextDepth, openBase } from "./levels/base";
import { bareLevel } from "./levels/generate";
import { isSoundLayout } from "./levels/layout";
import { layoutStyleAt } from "./levels/regions";
import { arrivalEvent, placeParty, planTravel, takeStairs } from "./levels/travel";
import type { Command, Layout } from "./model/commands";
import { type Content, type LayoutStyle, lookUp } from "./model/content";
import type { GameEvent } from "./model/events";
import type { GameState, Setup } from "./model/state";
import type { StepResult } from "./model/view";
import { watchGuards } from "./rules/guards";
import { addTo } from "./rules/stacks";
import { passTime } from "./time";
import { advanceWar } from "./war/advance";
import { occupyLevel } from "./war/occupation";
import { signsFor } from "./war/signs";
import { blankState } from "./world/blank-state";
import { createWorld, type World } from "./world/world";

/** Freeze the rules and raise it before the first change after a release: see docs/saves.md. */
export const RULES_VERSION = 3;

function outfit(world: World): void {
  const { sheet, hero } = world.state;
  for (const id of lookUp(world.content.classes, hero.kind).items) {
    const item = lookUp(world.content.items, id);
    addTo(sheet.pack, id);
    if (item.type === "gear" && sheet.worn[item.slot] === null) wear(world, item.slot, id);
  }
  sheet.mana = maxMana(world);
  sheet.ammo = maxAmmo(world);
}

export function createGame(setup: Setup, layout: Layout, content: Content): GameState {
  if (!isSoundLayout(layout)) throw new Error("The first level's layout is not sound");
  const world = createWorld(blankState(setup, bareLevel(layout, 1, content), content), content);
  openBase(world, buildBase(setup, layout, 1, content));
  placeParty(world, []);
  occupyLevel(world, { taken: signsFor(world, 1)[0], passedUp: undefined });
  outfit(world);
  lookAround(world);
  return world.state;
}

/** What a new run has to tell before its first command. */
export function openingEvents(state: GameState, content: Content): GameEvent[] {
  return [
    arrivalEvent(createWorld(state, content), null, 0),
    { type: "setOut", quest: state.setup.quest },
  ];
}

export function layoutNeeded(
  state: GameState,
  content: Content,
): { depth: number; style: LayoutStyle } | null {
  if (state.phase !== "needsLayout") return null;
  const depth = nextDepth(state);
  return { depth, style: layoutStyleAt(depth, content) };
}

/**
 * Carries out one command, changing the state in place. A refusal changes nothing. `built` only
 * saves time: it must be what `buildBase` gives for the layout being entered, and is used up.
 */
export function step(
  state: GameState,
  command: Command,
  content: Content,
  built?: Base,
): StepResult {
  return stepIn(createWorld(state, content), command, built);
}

export function stepIn(world: World, command: Command, built?: Base): StepResult {
  const { state } = world;
  const plan = planTravel(world, command, built) ?? planPlay(world, command);
  if (typeof plan !== "function") return { ok: false, refusal: plan };
  const reportGuards = watchGuards(world);
  const time = plan();
  settle(world);
  if (time !== NO_TIME) state.turn += 1;
  if (time !== NO_TIME && isAlive(state.hero) && !takeStairs(world)) {
    gather(world);
    passTime(world, time);
    advanceWar(world);
  }
  reportGuards();
  lookAround(world);
  return { ok: true, events: world.events };
}
