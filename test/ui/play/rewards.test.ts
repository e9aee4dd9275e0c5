import { expect, test } from "vitest";
import { click, history, mount, press, text } from "./mount";

const ROOM = "#####\n#@..#\n#####";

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
