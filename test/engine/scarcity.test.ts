import { describe, expect, test } from "vitest";
import { isBossKind } from "../../src/engine";
import { play } from "../content/measures";
import { levelOf } from "./level-checks";
import { content, foe, INERT, item, prop } from "./stage";

const packOf = (scene) => scene.state.sheet.pack.map((stack) => stack.item);
const optionsOf = (scene) => scene.view().hero.pick.options.map(({ kind }) => kind);

describe("picks", () => {
  test("a coffer opens into a weapon of the hero's kind, armour and a trinket, and gives one", () => {
    const scene = play("@c", { c: item("coffer") }, { worn: ["short_bow"] }).move("east");
    const options = optionsOf(scene);
    expect(options).toMatchObject([
      { weapon: { fighter: "ranged" } },
      { slot: "armour" },
      { type: "trinket" },
    ]);
    scene.send({ type: "choose", item: options[1].id });
    expect([packOf(scene), scene.view().hero.pick]).toEqual([[options[1].id], null]);
  });

  test.each([...content.monsters.values()].filter(isBossKind))(
    "$name gives a pick of trophies not yet held",
    ({ id }) => {
      const kill = (trophies) =>
        play("@a", { a: foe(id, { health: 1, phase: 9, ...INERT }) }, { trophies }).attack("a");
      const scene = kill([]);
      const ids = optionsOf(scene).map((kind) => kind.id);
      expect(optionsOf(scene).map(({ type }) => type)).toEqual(["trophy", "trophy", "trophy"]);
      expect(scene.send({ type: "choose", item: ids[0] }).state.sheet).toMatchObject({
        trophies: [ids[0]],
        pack: [],
      });
      expect(optionsOf(kill([ids[0]])).map((kind) => kind.id)).not.toContain(ids[0]);
    },
  );

  test("no gear lies on a new level's floor", () => {
    const floors = [2, 3, 5, 6, 9].flatMap((depth) => levelOf("scarce", depth).level.items);
    expect(floors.length).toBeGreaterThan(10);
    expect(floors.filter((lying) => content.items.get(lying.item).type === "gear")).toEqual([]);
  });
});

describe("the bag", () => {
  test("a third spare leaves the cheapest behind", () => {
    const scene = play("@g", { g: item("flail") })
      .give("mace")
      .give("greatsword")
      .send({ type: "equip", item: "mace" })
      .move("east");
    expect(packOf(scene)).toEqual(["greatsword", "flail"]);
    expect(scene.view().items).toMatchObject([{ kind: { id: "sword" }, dropped: true }]);
  });

  test("dropping puts down one of a stack", () => {
    const scene = play("@").give("net", 3).send({ type: "drop", item: "net" });
    expect([scene.state.sheet.pack[0].count, scene.view().items[0].count]).toEqual([2, 1]);
  });

  test("an empty slot makes room for one more piece, and no more", () => {
    const suits = [...content.items.values()].filter(({ slot }) => slot === "armour");
    const legend = Object.fromEntries([..."abcd"].map((name, at) => [name, item(suits[at].id)]));
    expect(packOf(play("@abcd", legend).move("east", "east", "east", "east"))).toHaveLength(3);
  });

  test("trinkets all work at once and take no room, and a second of one is salvaged", () => {
    const legend = { q: item("deep_quiver"), s: item("ring_of_focus"), t: item("ring_of_focus") };
    const scene = play("@qst", legend).move("east", "east", "east");
    expect(scene.view().hero).toMatchObject({
      maxAmmo: 16,
      pack: [],
      gold: 19,
    });
    expect(scene.view().hero.spells[0].mana).toBe(7);
  });
});

describe("traders", () => {
  const stall = (hero) => play("@s", { s: prop("stall", "wardens") }, hero);
  const offers = (scene) => scene.view().props[0].service;

  test("buy for less than they sell, even to a member", () => {
    const scene = stall({ factions: ["wardens"] }).give("flail");
    const [{ price }] = offers(scene).bids;
    const deal = (type) => scene.refusal({ type, item: "flail", target: scene.at("s") });
    expect([deal("sell"), scene.state.sheet.gold, deal("sell"), deal("buy")]).toEqual([
      null,
      price,
      "notCarried",
      "noGold",
    ]);
  });

  test("do not sell a second piece of the same gear", () => {
    const scene = stall({ gold: 999 }).give("flail");
    scene.get("s").stock = [{ item: "flail", count: 1 }];
    expect(scene.refusal({ type: "buy", item: "flail", target: scene.at("s") })).toBe("noEffect");
  });
});
