import { expect, test } from "vitest";
import { contentFor } from "../../src/content";
import { decode } from "../../src/saves/decode";
import { unpack } from "../../src/saves/packing";
import { RELEASE_2 } from "./old-players";
import { RETIRED_TALENTS } from "./retired";
import { storageKey } from "./storage";

const content = contentFor([]);

/** A hero of the release-2 player, before and after the migration. */
function opened(name, change = () => {}) {
  const { id } = RELEASE_2.heroes.find((hero) => hero.name === name);
  const envelope = JSON.parse(new Map(RELEASE_2.storage).get(storageKey("run", id)));
  const old = unpack(envelope.parts);
  change(old.state);
  const { state, log } = decode("run", envelope, structuredClone(old));
  return { old: old.state, state, news: log.slice(old.log.length).map(({ text }) => text) };
}

test("the hero at the forge keeps each talent that is left, and is told what became of the rest", () => {
  const { old, state, news } = opened("Forge");
  const kept = old.sheet.talents.filter((id) => content.talents.has(id));
  expect(kept.length).toBeLessThan(old.sheet.talents.length);
  expect(state.sheet.talents).toEqual(expect.arrayContaining(kept));
  expect(news.filter((text) => text.startsWith("Your talent"))).toHaveLength(
    old.sheet.talents.length - kept.length,
  );
});

test.each(RETIRED_TALENTS)("%s has a successor, which the log names", (id) => {
  const { state, news } = opened("Bound", ({ sheet }) => Object.assign(sheet, { talents: [id] }));
  const { name } = content.talents.get(state.sheet.talents[0]);
  expect(news).toContain(`Your talent ${id.replaceAll("_", " ")} is now part of ${name}.`);
});

test("a worn trinket and a spare one both go to work", () => {
  const { state, news } = opened("Bound", ({ sheet }) => {
    sheet.worn.trinket = "owl_charm";
    sheet.pack = [{ item: "war_horn", count: 1 }];
  });
  expect(state.sheet).toMatchObject({ trinkets: ["owl_charm", "war_horn"], pack: [] });
  expect(news.join()).toContain("Trinkets no longer take a slot");
});

test("scrolls of sharpening and warding become gold: in the bag, in a reward and on the floor", () => {
  const scrolls = ["scroll_of_sharpening", "scroll_of_warding"].map((item) => ({ item, count: 1 }));
  const { old, state, news } = opened("Bound", ({ sheet, level, hero: { x, y } }) => {
    sheet.pack = scrolls;
    sheet.picks = [{ from: "coffer", left: 1, options: [...scrolls, { item: "mace", count: 1 }] }];
    level.items = [{ ...scrolls[0], x, y, seen: true, dropped: true }];
  });
  const gold = { item: "gold", count: 150 };
  expect(state.sheet).toMatchObject({
    gold: old.sheet.gold + 300,
    pack: [],
    picks: [{ options: [gold, { item: "mace" }] }],
  });
  expect(state.level.items).toMatchObject([gold]);
  expect(news.join()).toContain("become 300 gold");
});

test("a sworn champion knows the faction's spell at once, and nobody else does", () => {
  const taught = (favour) =>
    opened("Bound", ({ hero, war }) => {
      hero.factions.push("coven");
      war.factions.find(({ id }) => id === "coven").favour = favour;
    }).state.sheet.taughtBy;
  expect([taught(4), taught(3)]).toEqual([["coven"], []]);
});

test("the best sharpening counts for every weapon, and the log says so", () => {
  const { state, news } = opened("Bound", ({ sheet }) => {
    sheet.enchantments = {
      weapons: [
        { item: "sling", count: 4 },
        { item: "mace", count: 1 },
      ],
      armour: 2,
    };
  });
  expect(state.sheet.enchantments).toEqual({ weapon: 4, armour: 2 });
  expect(news.join()).toContain("counts for any weapon");
});
