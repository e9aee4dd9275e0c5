import { expect, test } from "vitest";
import { offerPick } from "../../../src/engine/hero/picks";
import { createWorld } from "../../../src/engine/world/world";
import { content, prop, stage } from "../../engine/stage";
import { click, history, mount, press, text } from "./mount";

const ROOM = "#####\n#@..#\n#####";
const WHETSTONE = "scroll_of_sharpening";

function reward({ sheet }) {
  const options = ["mana_potion", "net"].map((item) => ({ item, count: 1 }));
  sheet.picks.push({ from: "coffer", left: 1, options });
}

test("a reward is given up only after a question, and the log tells of it", async () => {
  const { run } = await mount(ROOM, { change: reward });
  await click("Leave them all");
  await click("Cancel");
  expect(run.view.hero.pick.options).toHaveLength(2);
  await click("Leave them all");
  await click("Give it up");
  expect([run.view.hero.pick, text("dialog")]).toEqual([null, null]);
  expect(history(run)).toContain("You leave a mana potion and a net.");
});

test("the Reward button reopens it, also beside the hero's own banner", async () => {
  await mount("#####\n#@|.#\n#####", { factions: ["wardens"], change: reward });
  await click("Later");
  await click("Reward");
  expect(text("dialog h2")).toBe("The coffer");
});

test("the menu reopens it while a trader has the button", async () => {
  await mount("#####\n#@&.#\n#####", { change: reward });
  await click("Later");
  await press("Escape");
  await click("Reward");
  expect(text("dialog h2")).toBe("The coffer");
});

test("no more whetstones are offered than the weapon in hand can take", () => {
  const offered = (scene) => {
    const world = createWorld(scene.state, content);
    for (const serial of [1, 2, 3]) offerPick(world, "coffer", [["weaponUpgrade", 1]], serial);
    const options = scene.state.sheet.picks.flatMap((pick) => pick.options);
    return options.filter(({ item }) => item === WHETSTONE).length;
  };
  expect(offered(stage(ROOM))).toBe(3);
  expect(offered(stage(ROOM, {}, { sharpened: 5 }))).toBe(1);
  expect(offered(stage(ROOM, {}, { sharpened: 5 }).give(WHETSTONE))).toBe(0);
});

test("a trader sells none for a weapon that can take no more", () => {
  const refusal = (sharpened) => {
    const scene = stage(
      "####\n#@T#\n####",
      { T: prop("stall", "wardens") },
      { sharpened, gold: 999 },
    );
    scene.get("T").stock = [{ item: WHETSTONE, count: 1 }];
    return scene.refusal({ type: "buy", item: WHETSTONE, target: scene.at("T") });
  };
  expect([refusal(5), refusal(6)]).toEqual([null, "noEffect"]);
});
