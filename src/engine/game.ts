import { isAlive } from "../combat";
import { battleLevel, concludeBattle, setUpBattle } from "./battle-quest";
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
import type { Foresight } from "./model/foresight";
import type { GameState, Setup } from "./model/state";
import type { StepResult, View } from "./model/view";
import { watchGuards } from "./rules/guards";
import { addTo } from "./rules/stacks";
import { passTurn } from "./time";
import { foresee } from "./view/foresight";
import { observe } from "./view/observe";
import { advanceBattle } from "./war/battle/turn";
import { considerOffer } from "./war/campaign/betrayal";
import { teachChampion } from "./war/campaign/oaths";
import { occupyLevel } from "./war/campaign/occupation";
import { watchForge } from "./war/campaign/road";
import { signsFor } from "./war/campaign/signs";
import { blankState } from "./world/blank-state";
import { beginStep, createWorld, type World } from "./world/world";

/** Freeze the rules and raise it before the first change after a release: see docs/saves.md. */
export const RULES_VERSION = 3;

function outfit(world: World): void {
  const { sheet, hero } = world.state;
  for (const id of lookUp(world.content.classes, hero.kind).items) {
    const item = lookUp(world.content.items, id);
    addTo(sheet.pack, id);
    if (item.type === "gear" && sheet.worn[item.slot] === null) wear(world, item.slot, id);
  }
}

function setUpDescent(world: World, layout: Layout): void {
  openBase(world, buildBase(world.state.setup, layout, 1, world.content));
  placeParty(world, []);
  occupyLevel(world, signsFor(world, 1)[0]);
}

export function createGame(setup: Setup, layout: Layout, content: Content): GameState {
  if (!isSoundLayout(layout)) throw new Error("The first level's layout is not sound");
  const isBattle = setup.quest === "battle";
  const level = isBattle ? battleLevel(setup, layout, content) : bareLevel(layout, 1, content);
  const world = createWorld(blankState(setup, level, content), content);
  outfit(world);
  if (isBattle) setUpBattle(world);
  else setUpDescent(world, layout);
  world.state.sheet.mana = maxMana(world);
  world.state.sheet.ammo = maxAmmo(world);
  lookAround(world);
  return world.state;
}

/** What a new run has to tell before its first command. */
export function openingEvents(state: GameState, content: Content): GameEvent[] {
  const { quest } = state.setup;
  const arrival = quest === "battle" ? [] : [arrivalEvent(createWorld(state, content), null, 0)];
  return [...arrival, { type: "setOut", quest }];
}

export function layoutNeeded(
  state: GameState,
  content: Content,
): { depth: number; style: LayoutStyle } | null {
  if (state.phase !== "needsLayout") return null;
  const depth = nextDepth(state);
  return { depth, style: layoutStyleAt(depth, content) };
}

function carryOut(world: World, command: Command, built?: Base): StepResult {
  const { state } = world;
  const plan = planTravel(world, command, built) ?? planPlay(world, command);
  if (typeof plan !== "function") return { ok: false, refusal: plan };

  beginStep(world);
  const reportGuards = watchGuards(world);
  const reportForge = watchForge(world);
  const time = plan();
  settle(world);
  if (time !== NO_TIME) state.turn += 1;
  if (time !== NO_TIME && isAlive(state.hero) && !takeStairs(world)) {
    gather(world);
    passTurn(world, time);
    if (isAlive(state.hero)) {
      advanceBattle(world);
      considerOffer(world);
    }
  }
  teachChampion(world);
  concludeBattle(world);
  reportGuards();
  reportForge();
  lookAround(world);
  return { ok: true, events: world.events };
}

/** A game in play, for the page, the bots and replays alike. From here on its state must change only through `step`. */
export class Game {
  readonly #world: World;
  #view: View | null = null;
  #foresight: Foresight | null = null;

  constructor(state: GameState, content: Content) {
    this.#world = createWorld(state, content);
  }

  /** Good until the next command. */
  get view(): View {
    this.#view ??= observe(this.#world);
    return this.#view;
  }

  /** Good as long as the view is. */
  get foresight(): Foresight {
    this.#foresight ??= foresee(this.#world);
    return this.#foresight;
  }

  /**
   * Carries out one command, changing the state in place. A refusal changes nothing. `built` only
   * saves time: it must be what `buildBase` gives for the layout being entered, and is used up.
   */
  step(command: Command, built?: Base): StepResult {
    const result = carryOut(this.#world, command, built);
    if (result.ok) {
      this.#view = null;
      this.#foresight = null;
    }
    return result;
  }
}
