import { expect, test } from "vitest";
import { contentFor } from "../../src/content";
import { CONDITIONS } from "../../src/engine";
import { conditionName } from "../../src/log";
import { captionText, examine } from "../../src/log/captions";
import * as describe from "../../src/log/describe";
import { corpse, dummy, item, room, stage } from "../engine/stage";

const JARGON = /metre|\d ?m\b|\bodds\b|\bbraced\b|radius|\d×/i;

/** Every `text` in the tables, however deep it lies. */
function textsIn(value): string[] {
  if (typeof value !== "object" || value === null) return [];
  return [...(value instanceof Map ? value : Object.entries(value))].flatMap(([key, each]) =>
    /text$/i.test(key) && typeof each === "string" ? each : textsIn(each),
  );
}

function examined(scene, name: string): string {
  return captionText(examine(scene.view(), scene.foresight(), scene.at(name)));
}

test("all that is described speaks in tiles and plain words", () => {
  const content = contentFor([]);
  const monsters = [...content.monsters.values()];
  const texts = [
    ...textsIn(content),
    ...CONDITIONS.map(conditionName),
    ...monsters.flatMap(describe.describeMonster),
    ...monsters.flatMap(({ abilities }) => abilities.map((each) => describe.describeAbility(each))),
    ...[...content.items.values()].flatMap(describe.describeItem),
    ...[...content.spells.values()].flatMap(describe.describeSpell),
    ...[...content.traps.values()].flatMap(describe.describeTrap),
    ...[...content.props.values()].flatMap(describe.describeProp),
  ];
  expect(texts.length).toBeGreaterThan(500);
  expect(texts.filter((text) => JARGON.test(text))).toEqual([]);
});

test("blows are counted only when few would kill", () => {
  const scene = stage(room("@ab"), { a: dummy({ health: 1 }), b: dummy() });
  expect(examined(scene, "a")).toMatch(/Your attack deals \d+: enough to kill it\./);
  expect(examined(scene, "b")).toMatch(/Your attack deals \d+\./);
  scene.get("a").health = 2 * scene.seen("a").damageFromHero;
  expect(examined(scene, "a")).toContain(": 2 of them would kill it.");
});

test("a foe's heaviest attack is told before the plain ones", () => {
  const scene = stage(room("@a"), { a: dummy() });
  const [{ ability, damage }] = scene.seen("a").abilities;
  expect(examined(scene, "a")).toContain(
    `Its worst is ${ability.name}, for ${damage}. Your attack`,
  );
});

test("a corpse examines as one, and is told of under whatever lies on it", () => {
  const scene = stage(room("@ci"), { c: corpse, i: item("mana_potion") });
  scene.state.level.corpses.push(scene.at("i"));
  expect(examined(scene, "c")).toMatch(/^A corpse, 1 east\./);
  expect(examined(scene, "i")).toMatch(/^A mana potion.*A corpse:/);
});
