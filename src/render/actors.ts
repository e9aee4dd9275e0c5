/** Creatures are elements over the rows, so that they can glide and carry badges. */

import { threatsOn } from "../assist";
import {
  type CreatureView,
  type Glyph,
  HERO_ID,
  type HeroView,
  type Role,
  type View,
} from "../engine";
import { type Point, pointOf, samePoint } from "../grid/point";
import { div, setData } from "./dom";
import { glide } from "./effects";
import { characterOf, HERO_GLYPH, INTENT_BADGES } from "./glyphs";

/** All that the style sheet needs to draw a creature. */
export interface Appearance {
  readonly glyph: string;
  readonly colour: string;
  readonly factionColour?: string;
  /** As a percentage. */
  readonly health?: number;
  readonly data: Readonly<Record<string, string>>;
}

/** The plain outer element moves, so that a step never restyles the ornate one inside it. */
export interface Actor {
  readonly element: HTMLElement;
  readonly figure: HTMLElement;
  at?: Point;
  appearance?: Appearance;
}

export interface Actors {
  readonly element: HTMLElement;
  draw(view: View, glides: boolean): void;
  /** A creature that is on the map, or that the last `draw` took off it. */
  find(id: number): Actor | undefined;
}

/** The health bar moves by this percentage, and is never quite empty or full in between. */
const BAR_STEP = 5;

function vitals({ health, maxHealth, conditions }: HeroView | CreatureView): {
  health: number;
  conditions: string;
} {
  return {
    health: BAR_STEP * Math.max(1, Math.floor((100 * health) / maxHealth / BAR_STEP)),
    conditions: conditions.map(({ kind }) => kind).join(" "),
  };
}

function heroAppearance(view: View): Appearance {
  const { hero } = view;
  const threatened = threatsOn(view, hero).length > 0 ? "yes" : "";
  const { health, conditions } = vitals(hero);
  return {
    glyph: HERO_GLYPH,
    colour: hero.heroClass.colour,
    health,
    data: { side: "hero", conditions, threatened, badge: threatened && "!" },
  };
}

const RANKS = ["boss", "captain", "elite"] as const;

function badgeOf({ army, side, intent }: CreatureView): Glyph {
  // In a clash everyone is fighting, and only a threat to the hero is worth a badge.
  if (army && (intent === "fighting" || side !== "foe")) return "";
  return side === "ally" && intent === "fighting" ? "" : (INTENT_BADGES[intent] ?? "");
}

function creatureAppearance(
  creature: CreatureView,
  heroArmy: Role | null,
  pictures: boolean,
): Appearance {
  const { kind, side, faction, intent } = creature;
  const { health, conditions } = vitals(creature);
  const data = {
    side,
    intent,
    conditions,
    badge: characterOf(badgeOf(creature), pictures),

    army: creature.army ? (creature.army === heroArmy ? "own" : "other") : "",
    mark: faction?.terms ? characterOf(faction.mark, pictures) : "",
    rank: RANKS.find((rank) => creature[rank]) ?? "",
    guard: creature.guarded ? "up" : "",
  };
  return { glyph: kind.glyph, colour: kind.colour, factionColour: faction?.colour, health, data };
}

/** Touches only what differs from how the figure looked `before`. */
export function dress(figure: HTMLElement, look: Appearance, before?: Appearance): void {
  const { glyph, colour, factionColour, health = 100, data } = look;
  if (glyph !== before?.glyph) figure.textContent = glyph;
  if (colour !== before?.colour) figure.style.setProperty("--colour", colour);
  if (factionColour !== before?.factionColour) {
    figure.style.setProperty("--faction", factionColour ?? null);
  }
  if (health !== (before?.health ?? 100)) {
    figure.style.setProperty("--health", `${health}%`);
    figure.classList.toggle("wounded", health < 100);
  }
  setData(figure, data, before?.data);
}

export function createActors(pictures: boolean): Actors {
  const element = div("actors");
  let current = new Map<number, Actor>();
  let previous = current;

  const create = (): Actor => {
    const outer = element.appendChild(div("cell actor"));
    return { element: outer, figure: outer.appendChild(div("figure")) };
  };

  const show = (id: number, at: Point, appearance: Appearance, glides: boolean): void => {
    const actor = previous.get(id) ?? create();
    current.set(id, actor);
    if (!actor.at || !samePoint(actor.at, at)) {
      actor.element.style.transform = `translate(${at.x * 100}%, ${at.y * 100}%)`;
      if (actor.at && glides) {
        glide(actor.element, { x: (at.x - actor.at.x) * 100, y: (at.y - actor.at.y) * 100 }, "%");
      }
      setData(actor.element, { x: at.x, y: at.y }, { ...actor.at });
      actor.at = pointOf(at);
    }
    dress(actor.figure, appearance, actor.appearance);
    actor.appearance = appearance;
  };

  return {
    element,
    draw(view, glides) {
      previous = current;
      current = new Map();
      show(HERO_ID, view.hero, heroAppearance(view), glides);
      const heroArmy = view.war.front?.side ?? null;
      for (const creature of view.creatures)
        show(creature.id, creature, creatureAppearance(creature, heroArmy, pictures), glides);
      for (const [id, actor] of previous) if (!current.has(id)) actor.element.remove();
    },
    find: (id) => current.get(id) ?? previous.get(id),
  };
}
