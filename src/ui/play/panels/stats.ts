import type { View } from "../../../engine";
import { capitalise } from "../../../log";
import { createBar, el, setText } from "../../kit";
import { type Panel, panelOf } from "./panel";

const LOW_HEALTH = 0.35;

export function isBadlyHurt({ hero }: View): boolean {
  return hero.health <= hero.maxHealth * LOW_HEALTH;
}

function figures(view: View): [name: string, value: string, className?: string][] {
  const { hero, score } = view;
  const quiver: [string, string][] = [["Quiver", `${hero.ammo}/${hero.maxAmmo}`]];
  return [
    ["Level", `${hero.level}`],
    ["Points", `${score.total}`],
    ...(hero.fighter === "ranged" ? quiver : []),
    ["Gold", `${hero.gold}`],
    ["Damage", `${hero.damage}`, "roomy"],
    ["Armour", `${hero.armour}%`, "roomy"],
  ];
}

export function createStats({ setup, hero }: View): Panel {
  const health = createBar("Health", "health");
  const mana = createBar("Mana", "mana");
  const experience = createBar("Experience", "experience");
  const numbers = panelOf(el("div", { class: "figures" }), figures, (rows) =>
    rows.map(([name, value, className]) => [
      el("span", { class: className }, el("span", { class: "muted" }, name), " ", value),
      " ",
    ]),
  );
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
      ...hero.conditions.map(({ kind, turns }) => ({ text: `${kind} ${turns}`, kind })),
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
