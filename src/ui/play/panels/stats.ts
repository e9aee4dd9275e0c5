import { LAST_DEPTH, type View } from "../../../engine";
import { armourText, capitalise, conditionName } from "../../../log";
import { createBar, el, setText } from "../../kit";
import type { ComingTurn } from "../coming-turn";
import type { Play } from "../play";
import { glyph, type Panel, panelOf } from "./panel";

const LOW_HEALTH = 0.35;

export function isBadlyHurt({ hero }: View): boolean {
  return hero.health <= hero.maxHealth * LOW_HEALTH;
}

interface Figure {
  readonly name: string;
  readonly className?: string;
  readonly read: (view: View, turn: ComingTurn) => string | number;
}

const QUIVER: Figure = { name: "Quiver", read: ({ hero }) => `${hero.ammo}/${hero.maxAmmo}` };
const FIGURES: readonly Figure[] = [
  QUIVER,
  { name: "Gold", read: ({ hero }) => hero.gold },
  { name: "Points", read: ({ score }) => score.total },
  {
    name: "Damage",
    className: "roomy",
    read: ({ hero }, { target }) => target?.damageFromHero ?? hero.damageNow,
  },
  { name: "Armour", className: "roomy", read: ({ hero }) => armourText(hero.armourNow) },
];

/** Only the numbers are rewritten, as they change in the busiest frames of a fight. */
function createFigures({ comingTurn }: Play): Panel {
  const rows = FIGURES.map((figure) => {
    const value = el("span", { translate: "no" });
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
        setText(value, String(figure.read(view, comingTurn())));
      }
    },
  };
}

/** The part of the health bar that can be gone by the hero's next turn, and its figure. */
function createDanger({ cursor, comingTurn }: Play, bar: HTMLElement): Panel["update"] {
  const stripes = el("span", { class: "danger-share" });
  const figure = el("span", { id: "danger", role: "img" });
  bar.lastElementChild?.before(stripes, figure, " ");
  let shown = "";
  return ({ hero: { health, maxHealth } }) => {
    const danger = cursor.danger ?? comingTurn().danger;
    const key = danger > 0 ? `${danger} ${health}` : "none";
    if (key === shown) return;
    shown = key;
    figure.hidden = danger === 0;
    figure.ariaLabel = `up to ${danger} at risk`;
    figure.title = `You can lose up to ${danger} health before your next turn.`;
    setText(figure, danger > 0 ? `−${danger}` : "");
    bar.classList.toggle("fatal", danger > 0 && danger >= health);
    stripes.style.left = `${(100 * (health - danger)) / maxHealth}%`;
    stripes.style.width = `${(100 * danger) / maxHealth}%`;
  };
}

export function createStats(play: Play): Panel {
  const { setup, hero } = play.run.view;
  const health = createBar("Health", "health");
  const mana = createBar("Mana", "mana");
  const experience = createBar("Level", "experience");
  const numbers = createFigures(play);
  const showDanger = createDanger(play, health.element);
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
      showDanger(view);
      mana.set(hero.mana, hero.maxMana);
      setText(experience.name, `Level ${hero.level}`);
      if (hero.experienceNeeded === null) experience.set(1, 1, "full");
      else experience.set(hero.experience, hero.experienceNeeded);
      numbers.update(view);
    },
  };
}

/** The hero's conditions and burden. */
export function createBadges(): Panel {
  return panelOf(
    el("ul", { class: "badges plain", "aria-label": "Conditions" }),
    ({ hero }) => [
      ...hero.conditions.map(({ kind, turns }) => ({
        text: `${conditionName(kind)} ${turns}`,
        kind,
      })),
      ...(hero.hasRelic ? [{ text: "relic", kind: "relic" }] : []),
    ],
    (badges) => badges.map(({ text, kind }) => el("li", { class: kind }, text)),
  );
}

/** The factions that the hero is sworn to. Where room is short, their marks stand for them. */
function createOaths(): Panel {
  return panelOf(
    el("ul", { id: "oaths", class: "plain", "aria-label": "Sworn to" }),
    ({ war }) =>
      war.factions
        .filter(({ sworn }) => sworn)
        .map(({ kind: { mark, colour, name, shortName } }) => ({ mark, colour, name, shortName })),
    (factions) =>
      factions.map(({ mark, colour, name, shortName }) =>
        el(
          "li",
          { "data-short": shortName },
          glyph({ glyph: mark, colour }),
          el("span", { class: "long" }, name),
        ),
      ),
  );
}

/** In place of the depth: which battle this is, and the score to beat. */
export function createPar({ run, par }: Play): HTMLElement {
  const { setup, region } = run.view;
  const score = el("span", { id: "par" }, "…");
  void par?.then((found) => setText(score, found === undefined ? "unknown" : String(found)));
  const title = el(
    "h2",
    { id: "depth" },
    el("span", { class: "long" }, `Battle ${setup.seed} · `),
    "Par ",
    score,
  );
  const place = el("span", { class: "region" }, capitalise(region.name));
  return el("div", { class: "place" }, title, place);
}

export function createDepth(): Panel {
  const figure = el("span");
  const depth = el("h2", { id: "depth" }, el("span", { class: "long" }, "Dungeon level "), figure);
  const oaths = createOaths();
  const region = el("span", { class: "region" });
  const source = el("span", { class: "source" });
  return {
    element: el("div", { class: "place" }, depth, oaths.element, region, source),
    update(view) {
      setText(figure, view.depth > LAST_DEPTH ? `${view.depth}` : `${view.depth} of ${LAST_DEPTH}`);
      oaths.update(view);
      const name = capitalise(view.region.name);
      const where = view.climbing ? `${name}, climbing` : name;
      setText(region, view.phase === "needsLayout" ? "Descending…" : where);
      setText(source, view.source === "api" ? "Web API map" : "local map");
    },
  };
}
