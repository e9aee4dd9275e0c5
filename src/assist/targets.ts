import type { Aim, Command, CreatureView, Preview, View } from "../engine";
import { disc, inBounds, indexOf, type Point, pointOf, tilesBetween } from "../grid/point";
import { type Advice, stepTowards } from "./automation";
import { hazardFinder } from "./hazards";
import { routeTo } from "./routes";

/** Nearest first, and of two as near, the weaker. */
export function foesInView(view: View): CreatureView[] {
  const distance = (foe: CreatureView): number => tilesBetween(view.hero, foe);
  return view.creatures
    .filter(({ side }) => side === "foe")
    .sort((a, b) => distance(a) - distance(b) || a.health - b.health);
}

/** One blow or shot at the nearest foe in reach, or else one safe step towards the nearest. */
export function attackNearest(view: View, preview: (command: Command) => Preview): Advice {
  const foes = foesInView(view);
  for (const foe of foes) {
    const command: Command = { type: "attack", target: pointOf(foe) };
    if (preview(command).ok) return { command };
  }
  for (const foe of foes) {
    const next = routeTo(view, foe)?.[0];
    if (next) return stepTowards(view, next);
  }
  return { stop: { reason: foes.length > 0 ? "noRoute" : "noFoe" } };
}

/** As far as any power reaches, in tiles. */
const LONGEST_RANGE = 10;

/** Harmless tiles in sight, the furthest from any foe first. None if there is nobody to flee. */
function refuges(view: View): Point[] {
  const foes = foesInView(view);
  if (foes.length === 0) return [];
  const hazardOn = hazardFinder(view);
  const room = (tile: Point): number => Math.min(...foes.map((foe) => tilesBetween(foe, tile)));
  return disc(view.hero, LONGEST_RANGE)
    .filter((tile) => inBounds(view, tile))
    .filter((tile) => view.visible[indexOf(view, tile)] && !hazardOn(indexOf(view, tile)))
    .sort((a, b) => room(b) - room(a));
}

/** The tiles that an aiming cursor visits in turn, likeliest first. */
export function aimTargets(view: View, aim: Aim): Point[] {
  if (aim === "self") return [pointOf(view.hero)];
  if (aim === "ally") {
    const allies = view.creatures.filter(({ side }) => side === "ally");
    return [view.hero, ...allies]
      .sort((a, b) => b.maxHealth - b.health - (a.maxHealth - a.health))
      .map(pointOf);
  }
  if (aim === "freeTile") return refuges(view);
  const props = view.props.filter(
    (prop) => prop.service === null && view.visible[prop.y * view.width + prop.x] === 1,
  );
  props.sort((a, b) => tilesBetween(view.hero, a) - tilesBetween(view.hero, b));
  return [...foesInView(view), ...props].map(pointOf);
}
