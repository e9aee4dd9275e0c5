/** A preview runs the real command on a copy of the world that holds only what the hero knows. */
import { settle } from "../effects/interpreter";
import { planPlay } from "../hero/commands";
import { loadoutOf, refit } from "../hero/figures";
import { planTravel } from "../levels/travel";
import type { Command } from "../model/commands";
import type { Content, Gear } from "../model/content";
import type { GameEvent, Who } from "../model/events";
import type { GameState } from "../model/state";
import type { Loadout, Preview } from "../model/view";
import { createWorld } from "../world/world";
import { imagine } from "./imagine";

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

/** The hero's figures in a piece of gear, carried or not. */
export function tryOn(state: GameState, gear: Gear, content: Content): Loadout {
  const world = imagine(createWorld(state, content));
  world.state.sheet.worn[gear.slot] = gear.id;
  refit(world);
  return loadoutOf(world);
}
