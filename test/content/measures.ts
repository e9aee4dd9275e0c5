/** Small measurements of a hero, for comparing one who has a talent or item with one who has not. */
import { expect } from "vitest";
import { bruiser, dummy, foe, room, spot, stage } from "../engine/stage";

export const dealt =
  (row = "@a", legend = {}) =>
  (hero) =>
    stage(room(row), { a: dummy(), ...legend }, hero)
      .attack("a")
      .damageTo("a");

export const taken =
  (row = ".@a", legend = {}) =>
  (hero) =>
    stage(room(row), { a: bruiser(), ...legend }, hero)
      .wait()
      .damageTo("@");

export const shotFromAfar = taken("@....a", { a: foe("goblin_archer") });

export const manaLeft = (hero) =>
  stage(room("@.a"), { a: dummy() }, { ...hero, mana: 50 }).cast("smite", "a").state.sheet.mana;

export const healed = (hero) =>
  stage(room("@"), {}, { ...hero, health: 100 })
    .use("healing_potion")
    .healingOf("@");

export const followers = (hero) =>
  stage(room("@..."), {}, hero).cast("guardian").refresh().cast("guardian").view().creatures.length;

export const figure = (name) => (hero) => stage(room("@"), {}, hero).view().hero[name];

/** How near the hero gets before a guard notices. */
export function sneaked(hero) {
  const scene = stage(room("@.........a"), { a: bruiser({ mind: { kind: "guarding" } }) }, hero);
  while (scene.count("noticed") === 0) scene.move("east");
  return scene.hero.x;
}

export const afterKill = (hero) =>
  stage(room("@ab"), { a: dummy({ health: 1 }), b: dummy() }, hero).attack("a");
export const afterHit = (hero, row = "@a...") => stage(room(row), { a: dummy() }, hero).attack("a");
export const afterStruck = (hero) => stage(room("@a"), { a: bruiser() }, hero).wait();

/** Compares a measure for a hero with and without `extra`, both on top of `base`. */
export function comparer(extra) {
  const both = (measure, base) => [
    Number(measure({ ...base, ...extra, worn: [...(base.worn ?? []), ...(extra.worn ?? [])] })),
    Number(measure(base)),
  ];
  return {
    raises(measure, base = {}) {
      const [having, lacking] = both(measure, base);
      expect(having).toBeGreaterThan(lacking);
    },
    lowers(measure, base = {}) {
      const [having, lacking] = both(measure, base);
      expect(having).toBeLessThan(lacking);
    },
    leaves(measure, base = {}) {
      const [having, lacking] = both(measure, base);
      expect(having).toBe(lacking);
    },
  };
}

/** Dummies `a` and `b`, and whatever else the legend adds, in an open room. */
export const play = (row, legend, hero) =>
  stage(room(row), { a: dummy(), b: dummy(), x: spot(), ...legend }, hero);
export const under = (kind, details = {}, strength = 0) =>
  dummy({ conditions: [{ kind, turns: 9, strength, maker: null }], ...details });
export const unaware = (details = {}) => dummy({ mind: { kind: "asleep" }, ...details });
export const distracted = () =>
  dummy({ mind: { kind: "hunting", quarry: 99, lastSeen: { x: 1, y: 1 } } });
export const frail = () => dummy({ health: 1 });
/** One blow from being under half health. */
export const halfway = () => dummy({ health: 501 });
export const afterHalving = (hero, row = "@a") =>
  play(row, { a: bruiser() }, { ...hero, health: 501 }).wait();
export const waitFor = (scene, spell) =>
  scene.view().hero.spells.find(({ kind }) => kind.id === spell).refusal?.needed ?? 0;
