import { hazardAt } from "../../assist";
import type { Outlook, View } from "../../engine";
import { DIRECTIONS, type Direction, indexOf, samePoint, stepFrom } from "../../grid/point";
import { hazardName } from "../refusals";
import { frontStatus } from "../war";
import { conditionLabel, TERRAIN_NAMES } from "../words";
import { sentences } from "./caption";
import { dangerText } from "./plans";

export function heroStatus({ hero, score }: View): string {
  return sentences(
    `Health ${hero.health} of ${hero.maxHealth}, mana ${hero.mana} of ${hero.maxMana}.`,
    hero.fighter === "ranged" && `Quiver ${hero.ammo} of ${hero.maxAmmo}.`,
    `Level ${hero.level}, ${hero.gold} gold, ${score.total} points.`,
  ).join(" ");
}

function nextTo(view: View, direction: Direction): string {
  const point = stepFrom(view.hero, direction);
  const hazard = hazardAt(view, point);
  return (
    view.creatures.find((creature) => samePoint(creature, point))?.name ??
    view.props.find((prop) => samePoint(prop, point))?.kind.name ??
    (hazard ? hazardName(hazard) : TERRAIN_NAMES[view.terrain[indexOf(view, point)] ?? "wall"])
  );
}

/** All that a glance at the screen would tell. */
export function fullStatus(view: View, { danger }: Outlook): string {
  const hazard = hazardAt(view, view.hero);
  const sides = DIRECTIONS.map((direction) => `${direction} ${nextTo(view, direction)}`);
  return sentences(
    hazard && `You stand in ${hazardName(hazard)}.`,
    heroStatus(view),
    dangerText(danger, view.hero.health),
    ...view.hero.conditions.map((condition) => `You are ${conditionLabel(condition)}.`),
    `Dungeon level ${view.depth}.`,
    view.war.front && frontStatus(view.war.front),
    `Next to you: ${sides.join(", ")}.`,
  ).join(" ");
}
