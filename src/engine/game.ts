import { isAlive } from "../combat";
import { createRng } from "../grid/random";
import { settle } from "./effects/interpreter";
import { planPlay } from "./hero/commands";
import { maxAmmo, maxMana } from "./hero/figures";
import { gather, wear } from "./hero/inventory";
import { lookAround } from "./hero/knowledge";
import { NO_TIME } from "./hero/plan";
import { bareLevel, generateLevel } from "./levels/generate";
import { isSoundLayout } from "./levels/layout";
import { nextDepth } from "./levels/prepared";
import { layoutStyleAt } from "./levels/regions";
import { arrivalEvent, placeParty, planTravel, takeStairs } from "./levels/travel";
import type { Command, Layout } from "./model/commands";
import { type Content, type LayoutStyle, lookUp } from "./model/content";
import type { GameEvent } from "./model/events";
import { type GameState, HERO_ID, type Setup } from "./model/state";
import type { StepResult } from "./model/view";
import { blankCreature } from "./rules/presence";
import { addTo } from "./rules/stacks";
import { passTime } from "./time";
import { createWorld, type World } from "./world/world";

/** Raise it at the first change of a rule after a release: see docs/saves.md. */
export const RULES_VERSION = 2;

function blankState(setup: Setup, layout: Layout, content: Content): GameState {
  return {
    setup,
    phase: "playing",
    turn: 0,
    clock: 0,
    nextId: HERO_ID + 1,
    rng: createRng(setup.seed, "play"),
    hero: blankCreature(HERO_ID, setup.heroClass, { x: 0, y: 0 }),
    sheet: {
      experience: 0,
      mana: 0,
      ammo: 0,
      gold: 0,
      pack: [],
      worn: { weapon: null, armour: null, trinket: null },
      enchantments: { weapon: 0, armour: 0 },
      talents: [],
      forsaken: [],
      uncovered: 0,
      hasRelic: false,
    },
    level: bareLevel(layout, 1, content),
    inSight: [],
    above: [],
    tally: { kills: 0, slaying: 0, goldFound: 0, deepest: 1 },
    won: false,
    killedBy: null,
  };
}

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
  const world = createWorld(blankState(setup, layout, content), content);
  generateLevel(world, layout, 1);
  placeParty(world, []);
  outfit(world);
  lookAround(world);
  return world.state;
}

/** What a new run has to tell before its first command. */
export function openingEvents(state: GameState, content: Content): GameEvent[] {
  return [arrivalEvent(createWorld(state, content), null, 0)];
}

export function layoutNeeded(
  state: GameState,
  content: Content,
): { depth: number; style: LayoutStyle } | null {
  if (state.phase !== "needsLayout") return null;
  const depth = nextDepth(state);
  return { depth, style: layoutStyleAt(depth, content) };
}

/** Carries out one command, changing the state in place. A refusal changes nothing. */
export function step(state: GameState, command: Command, content: Content): StepResult {
  const world = createWorld(state, content);
  const plan = planTravel(world, command) ?? planPlay(world, command);
  if (typeof plan !== "function") return { ok: false, refusal: plan };
  const time = plan();
  settle(world);
  if (time !== NO_TIME) state.turn += 1;
  if (time !== NO_TIME && isAlive(state.hero) && !takeStairs(world)) {
    gather(world);
    passTime(world, time);
  }
  lookAround(world);
  return { ok: true, events: world.events };
}
