import type { GameEvent, View } from "../engine";
import { inBounds, type Point, type Size } from "../grid/point";
import { type Camera, cellSize, centreOf, follow, overview, tileUnder } from "./camera";
import { div, refill, setData } from "./dom";
import { edgeMarks, placeMarkedAt } from "./edges";
import { glide, halt, nudge, quake, redden } from "./effects";
import { createLife, type Life } from "./life";
import { overlayMarks } from "./marks";
import { motionOf } from "./motion";
import type { Scene } from "./scene";
import { stirringIn } from "./stirring";
import type { MapOptions, MapView } from "./types";
import { createWorld, type World } from "./world";

/** Below this share of health the map's edges stay red. */
const PERIL = 0.3;

export function createMapView(element: HTMLElement, initial: MapOptions): MapView {
  const [frame, overlay, veil, edges] = [div("frame"), div("overlay"), div("veil"), div("edges")];
  frame.ariaHidden = "true";
  // A browser's translation would swap the rows' text for its own, which nothing updates.
  frame.setAttribute("translate", "no");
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
  let life: Life | null = null;

  const isAnimated = (): boolean => !options.reducedMotion && "animate" in element;

  const aim = (glides = isAnimated()): void => {
    if (!view || !world) return;
    const cell = cellSize(viewport, options.zoom);
    const before = camera;
    camera = showsAll ? overview(view, viewport, cell) : follow(view, target, viewport, cell);
    const { left, top, tile } = camera;
    world.element.style.transform = `translate(${left}px, ${top}px) scale(${tile / cell})`;
    if (glides && before?.tile === tile) {
      glide(world.element, { x: left - before.left, y: top - before.top }, "px");
    }
    refill(edges, viewport.width > 0 ? edgeMarks(view, camera, viewport, options.pictures) : []);
  };

  /** A change of size or zoom snaps into place: a glide would show the map in the wrong spot. */
  const refit = (): void => {
    frame.style.setProperty("--cell", `${cellSize(viewport, options.zoom)}px`);
    frame.classList.toggle("still", options.reducedMotion);
    frame.classList.toggle("contrast", options.highContrast);
    aim(false);
    if (world) halt(world.element);
  };

  const enter = (key: string, level: View): World => {
    const entered = createWorld(key, level, options, overlay);
    frame.replaceChildren(entered.element, veil, edges);
    if (isAnimated()) life ??= createLife();
    life?.clear(level);
    if (life) entered.ground.element.after(life.element);
    return entered;
  };

  const animate = (
    shown: View,
    scene: Scene,
    { actors }: World,
    events: readonly GameEvent[],
  ): void => {
    const appearanceOf = (id: number) => actors.find(id)?.appearance;
    const motion = motionOf(events, { hero: shown.hero, appearanceOf });
    life?.show(stirringIn(shown, scene, options.highContrast), motion.bursts);
    for (const [id, { by, delay }] of motion.nudges) {
      const actor = actors.find(id);
      if (actor) nudge(actor.element, by, delay);
    }
    if (motion.hurt > 0) redden(veil, motion.hurt);
    if (motion.quake !== null) quake(frame, motion.quake);
  };

  const draw = (next: View, events: readonly GameEvent[] = []): void => {
    // A replay can be wound back, and then what is drawn must be forgotten.
    const rewound = view !== null && next.turn < view.turn;
    const { highContrast, pictures, reducedMotion } = options;
    const key = [
      next.setup.seed,
      next.depth,
      next.width,
      next.height,
      highContrast,
      pictures,
      reducedMotion,
    ].join();
    view = next;
    const isNew = world?.key !== key || rewound;
    if (!world || isNew) world = enter(key, view);

    const { hero, turn, depth, source } = view;
    const place = { turn, depth, source, x: hero.x, y: hero.y };
    setData(element, place, shownPlace);
    shownPlace = place;
    // What happened on the level that the hero has just left has no place on this one.
    const here = isNew ? [] : events;
    const scene = world.draw(view, here, isAnimated());
    veil.classList.toggle("peril", hero.health < hero.maxHealth * PERIL);
    aim(isAnimated() && !isNew);
    if (isAnimated()) animate(view, scene, world, here);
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
    setOverlay(next) {
      refill(overlay, next ? overlayMarks(next) : []);
      if (view) world?.showForecast(view, next?.hits ?? []);
    },
    setIntents(next) {
      if (view) world?.showIntents(view, next);
    },
    tileAt(clientX, clientY) {
      if (!view || !camera) return null;
      const { left, top } = frame.getBoundingClientRect();
      const tile = tileUnder(camera, { x: clientX - left, y: clientY - top });
      return inBounds(view, tile) ? tile : null;
    },
    pinAt: (x, y) => view && placeMarkedAt(view, edges, { x, y }),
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
      if (options.reducedMotion) {
        life?.destroy();
        life = null;
      }
      if (view) draw(view);
      refit();
    },
    destroy() {
      observer?.disconnect();
      life?.destroy();
      frame.remove();
    },
  };
}
