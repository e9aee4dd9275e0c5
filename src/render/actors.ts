/** Creatures are elements over the rows, so that they can glide and carry badges. */
import { type ConditionView, type CreatureView, HERO_ID, type View } from "../engine";
import type { Point } from "../grid/point";
import { div, setData, tileOffset } from "./dom";
import { HERO_GLYPH, INTENT_BADGES } from "./glyphs";

export interface Actors {
  readonly element: HTMLElement;
  draw(view: View): void;
  /** A creature that is on the map, or that the last `draw` took off it. */
  find(id: number): HTMLElement | undefined;
}

interface Figure extends Point {
  readonly health: number;
  readonly maxHealth: number;
  readonly conditions: readonly ConditionView[];
}

/** The health bar moves in this many steps, and is never quite empty or full in between. */
const BAR_STEPS = 20;

function setStyle(element: HTMLElement, name: string, value: string): void {
  if (element.style.getPropertyValue(name) !== value) element.style.setProperty(name, value);
}

export function createActor(glyph: string, colour: string): HTMLElement {
  const actor = div("cell actor");
  actor.textContent = glyph;
  actor.style.setProperty("--colour", colour);
  return actor;
}

function showFigure(actor: HTMLElement, { x, y, health, maxHealth, conditions }: Figure): void {
  const steps = Math.max(1, Math.floor((BAR_STEPS * health) / maxHealth));
  setStyle(actor, "translate", tileOffset({ x, y }));
  setStyle(actor, "--health", `${(100 * steps) / BAR_STEPS}%`);
  actor.classList.toggle("wounded", health < maxHealth);
  setData(actor, { x, y, conditions: conditions.map(({ kind }) => kind).join(" ") });
}

function showCreature(actor: HTMLElement, creature: CreatureView): void {
  const { side, faction, intent } = creature;
  showFigure(actor, creature);
  setData(actor, {
    side,
    intent,
    badge: INTENT_BADGES[intent] ?? "",
    mark: faction?.terms ? faction.mark : "",
    rank: creature.boss ? "boss" : creature.elite ? "elite" : "",
  });
  actor.classList.toggle("guarded", creature.guarded);
  if (faction) setStyle(actor, "--faction", faction.colour);
}

export function createActors(): Actors {
  const element = div("actors");
  let current = new Map<number, HTMLElement>();
  let previous = current;

  const enter = (id: number, glyph: string, colour: string): HTMLElement => {
    const actor = previous.get(id) ?? element.appendChild(createActor(glyph, colour));
    current.set(id, actor);
    return actor;
  };

  return {
    element,
    draw(view) {
      previous = current;
      current = new Map();
      const hero = enter(HERO_ID, HERO_GLYPH, view.hero.heroClass.colour);
      showFigure(hero, view.hero);
      setData(hero, { side: "hero" });
      for (const creature of view.creatures) {
        showCreature(enter(creature.id, creature.kind.glyph, creature.kind.colour), creature);
      }
      for (const [id, actor] of previous) if (!current.has(id)) actor.remove();
    },
    find: (id) => current.get(id) ?? previous.get(id),
  };
}
