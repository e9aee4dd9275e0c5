import type { GameEvent, View } from "../engine";
import { inBounds, type Point, type Size } from "../grid/point";
import { type Actors, createActors } from "./actors";
import { type Camera, cellSize, centreOf, follow, overview, tileUnder } from "./camera";
import { div, setData } from "./dom";
import { edgeMarks } from "./edges";
import { goalMarks } from "./goals";
import { createGround, type Ground } from "./ground";
import { intentMarks, numberMarks, overlayMarks, sealMarks, threatMarks } from "./marks";
import { animateEvents } from "./motion";
import type { MapOptions, MapView } from "./types";

/** Below this share of health the map's edges stay red. */
const PERIL = 0.3;

/** The elements of one level. A new level gets new ones, so nothing glides in from the last. */
interface World {
  readonly key: string;
  readonly element: HTMLElement;
  readonly ground: Ground;
  readonly actors: Actors;
  readonly goals: HTMLElement;
  readonly threats: HTMLElement;
  readonly intents: HTMLElement;
  readonly effects: HTMLElement;
}

function createWorld(key: string, view: View, highContrast: boolean, overlay: HTMLElement): World {
  const element = div("world");
  const [ground, actors] = [createGround(view, highContrast), createActors()];
  const [threats, intents, effects] = [div("threats"), div("intents"), div("effects")];
  const goals = div("goals");
  element.style.setProperty("--columns", String(view.width));
  element.style.setProperty("--torch", view.region.palette.light);
  element.append(ground.element, goals, threats, actors.element, intents, effects, overlay);
  return { key, element, ground, actors, goals, threats, intents, effects };
}

/** Leaves an empty layer alone, as most are on most turns. */
function refill(layer: HTMLElement, children: readonly HTMLElement[]): void {
  if (children.length > 0 || layer.firstChild) layer.replaceChildren(...children);
}

export function createMapView(element: HTMLElement, initial: MapOptions): MapView {
  const [frame, overlay, veil, edges] = [div("frame"), div("overlay"), div("veil"), div("edges")];
  frame.ariaHidden = "true";
  element.classList.add("map");
  element.append(frame);

  let options = initial;
  let view: View | null = null;
  let world: World | null = null;
  let viewport: Size = { width: element.clientWidth, height: element.clientHeight };
  let camera: Camera | null = null;
  let target: Point | null = null;
  let showsAll = false;
  let shownPlace = {};

  const aim = (): void => {
    if (!view || !world) return;
    const cell = cellSize(viewport, options.zoom);
    camera = showsAll ? overview(view, viewport, cell) : follow(view, target, viewport, cell);
    const { left, top, tile } = camera;
    world.element.style.transform = `translate(${left}px, ${top}px) scale(${tile / cell})`;
    refill(edges, viewport.width > 0 ? edgeMarks(view, camera, viewport) : []);
  };

  /** A change of size or zoom snaps into place: a glide would show the map in the wrong spot. */
  const refit = (): void => {
    frame.style.setProperty("--cell", `${cellSize(viewport, options.zoom)}px`);
    frame.classList.toggle("still", options.reducedMotion);
    frame.classList.toggle("contrast", options.highContrast);
    aim();
    for (const glide of world?.element.getAnimations?.() ?? []) {
      if (glide instanceof CSSTransition) glide.finish();
    }
  };

  const draw = (next: View, events: readonly GameEvent[] = []): void => {
    // A replay can be wound back, and then what is drawn must be forgotten.
    const rewound = view !== null && next.turn < view.turn;
    const key = [next.setup.seed, next.depth, next.width, next.height, options.highContrast].join();
    view = next;
    const isNew = world?.key !== key || rewound;
    if (!world || isNew) {
      world = createWorld(key, view, options.highContrast, overlay);
      frame.replaceChildren(world.element, veil, edges);
    }

    const { hero, turn, depth, source } = view;
    const place = { turn, depth, source, x: hero.x, y: hero.y };
    setData(element, place, shownPlace);
    shownPlace = place;
    world.ground.draw(view);
    world.actors.draw(view);
    refill(world.goals, goalMarks(view));
    refill(world.threats, [...sealMarks(view), ...threatMarks(view.threats)]);
    refill(world.intents, []);
    veil.classList.toggle("peril", hero.health < hero.maxHealth * PERIL);
    aim();

    // What happened on the level that the hero has just left has no place on this one.
    const here = isNew ? [] : events;
    if (options.reducedMotion || !element.animate) refill(world.effects, numberMarks(here, hero));
    else animateEvents(here, { layer: world.effects, veil, actors: world.actors, hero });
  };

  const observer = globalThis.ResizeObserver
    ? new ResizeObserver(() => {
        viewport = { width: element.clientWidth, height: element.clientHeight };
        refit();
      })
    : null;
  observer?.observe(element);
  refit();

  return {
    draw,
    setOverlay: (next) => refill(overlay, next ? overlayMarks(next) : []),
    setIntents(next) {
      if (world) refill(world.intents, intentMarks(next));
    },
    tileAt(clientX, clientY) {
      if (!view || !camera) return null;
      const { left, top } = frame.getBoundingClientRect();
      const tile = tileUnder(camera, { x: clientX - left, y: clientY - top });
      return inBounds(view, tile) ? tile : null;
    },
    centreOf(tile) {
      if (!camera) return null;
      const { left, top } = frame.getBoundingClientRect();
      const { x, y } = centreOf(camera, tile);
      return { x: left + x, y: top + y };
    },
    panTo(next) {
      target = next;
      aim();
    },
    setOverview(on) {
      showsAll = on;
      frame.classList.toggle("survey", on);
      aim();
    },
    configure(changes) {
      const next = { ...options, ...changes };
      if (JSON.stringify(next) === JSON.stringify(options)) return;
      options = next;
      world?.effects.replaceChildren();
      if (view) draw(view);
      refit();
    },
    destroy() {
      observer?.disconnect();
      frame.remove();
    },
  };
}
