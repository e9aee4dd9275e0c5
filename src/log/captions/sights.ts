import type { Foresight, StairsView, Terrain, View } from "../../engine";
import { indexOf, nearest, type Point, pointAt, tilesBetween } from "../../grid/point";
import { CLOUD_NAMES } from "../describe";
import { partsPlayed, sideName, signAt } from "../war";
import { conditionLabel, some, TERRAIN_NAMES } from "../words";
import { describePlan } from "./plans";

export const SIGHT_GROUPS = [
  "Foes",
  "Hazards",
  "Exits",
  "Services",
  "Items",
  "Others",
  "Features",
] as const;

/** Something that the hero knows the place of. */
export interface Sight extends Point {
  readonly group: (typeof SIGHT_GROUPS)[number];
  readonly name: string;
  readonly note: string;
}

function sight(group: Sight["group"], { x, y }: Point, name: string, note = ""): Sight {
  return { group, x, y, name, note };
}

export function stairsName(terrain: Terrain, { refusal }: StairsView): string {
  return refusal ? `sealed ${TERRAIN_NAMES[terrain]}` : TERRAIN_NAMES[terrain];
}

/** A hazard that covers many tiles is listed once, by the nearest of them. */
function spreadHazards(view: View): Sight[] {
  const webs = view.terrain.flatMap((terrain, index) =>
    terrain === "web" && view.visible[index] ? pointAt(view, index) : [],
  );
  const harmful = view.clouds.filter(({ damage }) => damage > 0);
  const spreads = [
    ...view.threats
      .filter(({ hostile }) => hostile)
      .map(({ ability, tiles }) => ({ name: `announced ${ability.name}`, tiles })),
    ...Object.entries(CLOUD_NAMES).map(([kind, name]) => ({
      name,
      tiles: harmful.filter((cloud) => cloud.kind === kind),
    })),
    { name: "web", tiles: webs },
  ];
  return spreads.flatMap(({ name, tiles }) => {
    const closest = nearest<Point>(view.hero, tiles);
    return closest ? sight("Hazards", closest, name) : [];
  });
}

/** Group by group, and nearest first within each. */
export function sightsIn(view: View, foresight: Foresight): Sight[] {
  const { plans } = foresight.outlook();
  const { hero, stairsDown, stairsFork, stairsUp } = view;
  const isInSight = (point: Point): boolean => view.visible[indexOf(view, point)] === 1;
  const props = view.props.filter(
    (prop) => prop.service || isInSight(prop) || partsPlayed(view, prop).length > 0,
  );
  const sights = [
    ...view.creatures.map((creature) => {
      const { side, name, health, conditions } = creature;
      const notes = [
        sideName(view, creature),
        ...partsPlayed(view, creature),
        `health ${health}`,
        describePlan(creature, plans.get(creature.id)),
        ...conditions.map(conditionLabel),
      ];
      return sight(side === "foe" ? "Foes" : "Others", creature, name, notes.join(", "));
    }),
    ...spreadHazards(view),
    ...view.traps.filter(isInSight).map((trap) => sight("Hazards", trap, trap.kind.name)),
    ...[stairsDown, stairsFork].flatMap((stairs) =>
      stairs
        ? sight(
            "Exits",
            stairs,
            stairsName("stairsDown", stairs),
            signAt(view, foresight, stairs).join(" "),
          )
        : [],
    ),
    ...(stairsUp && hero.hasRelic
      ? [sight("Exits", stairsUp, stairsName("stairsUp", stairsUp))]
      : []),
    ...view.items.map((item) => sight("Items", item, some(item.count, item.kind.name))),
    ...props.map((prop) =>
      sight(
        prop.service ? "Services" : "Features",
        prop,
        prop.kind.name,
        partsPlayed(view, prop).join(", "),
      ),
    ),
  ];
  return sights.sort(
    (a, b) =>
      SIGHT_GROUPS.indexOf(a.group) - SIGHT_GROUPS.indexOf(b.group) ||
      tilesBetween(hero, a) - tilesBetween(hero, b),
  );
}
