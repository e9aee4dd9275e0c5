import type { View } from "../../../engine";
import { capitalise, conditionName } from "../../../log";
import { createBar, el, setText } from "../../kit";
import { type Panel, panelOf } from "./panel";

const LOW_HEALTH = 0.35;

export function isBadlyHurt({ hero }: View): boolean {
  return hero.health <= hero.maxHealth * LOW_HEALTH;
}

interface Figure {
  readonly name: string;
  readonly className?: string;
  readonly read: (view: View) => string | number;
}

const QUIVER: Figure = { name: "Quiver", read: ({ hero }) => `${hero.ammo}/${hero.maxAmmo}` };
const FIGURES: readonly Figure[] = [
  { name: "Level", read: ({ hero }) => hero.level },
  { name: "Points", read: ({ score }) => score.total },
  QUIVER,
  { name: "Gold", read: ({ hero }) => hero.gold },
  { name: "Damage", className: "roomy", read: ({ hero }) => hero.damage },
  { name: "Armour", className: "roomy", read: ({ hero }) => `${hero.armour}%` },
];

/** Only the numbers are rewritten, as they change in the busiest frames of a fight. */
function createFigures(): Panel {
  const rows = FIGURES.map((figure) => {
    const value = new Text();
    const name = el("span", { class: "muted" }, figure.name);
    return { figure, value, element: el("span", { class: figure.className }, name, " ", value) };
  });
  const frame = panelOf(
    el("div", { class: "figures" }),
    ({ hero }) => hero.fighter === "ranged",
    (shoots) => rows.map(({ figure, element }) => (shoots || figure !== QUIVER) && [element, " "]),
  );
  return {
    element: frame.element,
    update(view) {
      frame.update(view);
      for (const { figure, value } of rows) {
        const text = String(figure.read(view));
        if (value.data !== text) value.data = text;
      }
    },
  };
}

export function createStats({ setup, hero }: View): Panel {
  const health = createBar("Health", "health");
  const mana = createBar("Mana", "mana");
  const experience = createBar("Experience", "experience");
  const numbers = createFigures();
  const element = el(
    "section",
    { id: "stats", "aria-label": "Hero" },
    el(
      "h2",
      { class: "hero-name roomy" },
      el("bdi", {}, setup.name),
      " ",
      el("small", { class: "muted" }, capitalise(hero.heroClass.name)),
    ),
    el("div", { class: "bars" }, health.element, " ", mana.element, " ", experience.element, " "),
    numbers.element,
  );
  return {
    element,
    update(view) {
      const { hero } = view;
      health.set(hero.health, hero.maxHealth);
      health.element.classList.toggle("low", isBadlyHurt(view));
      mana.set(hero.mana, hero.maxMana);
      if (hero.experienceNeeded === null) experience.set(1, 1, "full");
      else experience.set(hero.experience, hero.experienceNeeded);
      numbers.update(view);
    },
  };
}

/** The hero's conditions, allegiances and burden. */
export function createBadges(): Panel {
  return panelOf(
    el("ul", { class: "badges plain", "aria-label": "Conditions and allegiances" }),
    ({ hero, factions }) => [
      ...hero.conditions.map(({ kind, turns }) => ({
        text: `${conditionName(kind)} ${turns}`,
        kind,
      })),
      ...(hero.hasRelic ? [{ text: "relic", kind: "relic" }] : []),
      ...factions
        .filter(({ standing }) => standing === "member")
        .map(({ kind }) => ({ text: `${kind.mark} ${kind.name}`, kind: "member roomy" })),
    ],
    (badges) => badges.map(({ text, kind }) => el("li", { class: kind }, text)),
  );
}

export function createDepth(): Panel {
  const depth = el("h2", { id: "depth" });
  const region = el("span", { class: "region" });
  const source = el("span", { class: "source" });
  return {
    element: el("div", { class: "place" }, depth, region, source),
    update(view) {
      setText(depth, `Dungeon level ${view.depth}`);
      const name = capitalise(view.region.name);
      const where = view.climbing ? `${name}, climbing` : name;
      setText(region, view.phase === "needsLayout" ? "Descending…" : where);
      setText(source, view.source === "api" ? "Web API map" : "local map");
    },
  };
}
