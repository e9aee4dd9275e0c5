/** A preview runs the real command on a copy of the world that holds only what the hero knows. */
import { indexOf, type Point } from "../../grid/point";
import { createRng } from "../../grid/random";
import { settle } from "../effects/interpreter";
import { planPlay } from "../hero/commands";
import { loadoutOf } from "../hero/figures";
import { sightMask } from "../hero/knowledge";
import { planTravel } from "../levels/travel";
import type { Command } from "../model/commands";
import type { Content } from "../model/content";
import type { GameEvent, Who } from "../model/events";
import type { Creature, GameState, Level } from "../model/state";
import type { Preview } from "../model/view";
import { createWorld, type World } from "../world/world";
import { knownProps } from "./observe";

const copies = <T extends object>(list: readonly T[]): T[] => list.map((each) => ({ ...each }));

function copyOf(creature: Creature): Creature {
  const { factions, conditions, loot } = creature;
  return {
    ...creature,
    factions: [...factions],
    conditions: copies(conditions),
    loot: copies(loot),
  };
}

function imaginedLevel(real: World): Level {
  const { level, inSight } = real.state;
  const visible = sightMask(level, inSight);
  const isVisible = (point: Point): boolean => visible[indexOf(level, point)] === 1;
  const seen = level.monsters.filter((each) => each.mood !== "disguised" && isVisible(each));
  return {
    ...level,
    tiles: level.known.map((terrain) => terrain ?? "wall"),
    known: [...level.known],
    monsters: seen.map((monster) => ({ ...copyOf(monster), loot: [] })),
    props: knownProps(real).map((prop) => ({ ...prop, stock: copies(prop.stock) })),
    items: copies(level.items.filter((item) => item.seen)),
    traps: copies(level.traps.filter((trap) => trap.seen)),
    clouds: copies(level.clouds.filter(isVisible)),
    corpses: level.corpses.filter(isVisible),
    arrivals: [],
  };
}

function imagine(real: World): World {
  const { state, content } = real;
  const { sheet } = state;
  const imagined: GameState = {
    ...state,
    // Its own stream, so that a preview can neither move nor foretell the real one.
    rng: createRng("preview"),
    hero: copyOf(state.hero),
    sheet: {
      ...sheet,
      pack: copies(sheet.pack),
      worn: { ...sheet.worn },
      enchantments: { ...sheet.enchantments },
      talents: [...sheet.talents],
      forsaken: [...sheet.forsaken],
    },
    level: imaginedLevel(real),
    tally: { ...state.tally },
  };
  return createWorld(imagined, content);
}

type Hit = { who: Who; damage: number; healing: number; lethal: boolean };

function hitsOf(events: readonly GameEvent[], { hero, level }: GameState): Hit[] {
  const hits = new Map<number, Hit>();
  for (const event of events) {
    if (event.type !== "damaged" && event.type !== "healed") continue;
    const { x, y } = [hero, ...level.monsters].find(({ id }) => id === event.who.id) ?? event.who;
    const blank = { who: { ...event.who, x, y }, damage: 0, healing: 0, lethal: false };
    const hit = hits.get(event.who.id) ?? blank;
    hits.set(event.who.id, hit);
    if (event.type === "healed") {
      hit.healing += event.amount;
    } else {
      hit.damage += event.amount;
      hit.lethal = event.healthLeft === 0;
    }
  }
  return [...hits.values()];
}

export function preview(state: GameState, command: Command, content: Content): Preview {
  const real = createWorld(state, content);
  const travel = planTravel(real, command);
  // The real world gives the verdict, so that a preview and its command never disagree.
  const verdict = travel ?? planPlay(real, command);
  if (typeof verdict !== "function") return { ok: false, refusal: verdict };
  const world = imagine(real);
  const deed = travel ? null : planPlay(world, command);
  if (typeof deed === "function") deed();
  settle(world);
  const { events } = world;
  const action = events.find((event) => event.type === "acted");
  const bursts = events.flatMap((event) => (event.type === "burst" ? event.area : []));
  return {
    ok: true,
    path: action?.path ?? [],
    area: [...(action?.area ?? []), ...bursts],
    hits: hitsOf(events, state),
    events,
    loadout: loadoutOf(world),
  };
}
