import { describe, expect, test } from "vitest";
import { stepsBetween } from "../../../src/grid/point";
import { all, click, findButton, mount, persist, press, text } from "./mount";
import { aboutToWin, arrive, factionOf, fightersOf, send, standBy, viewOf } from "./war-scene";

describe("the front", () => {
  test("its card opens once on arrival, says what each captain offers, and can be declined", async () => {
    const { run } = await mount(arrive());
    const { armies, prize, turnsLeft, favourite, kind } = run.view.war.front;
    for (const { relations: faction, contract } of Object.values(armies)) {
      const card = text(`dialog [aria-label="${faction.kind.name}"]`);
      expect(card).toContain(
        `${faction.captain.name}: “${faction.captain.kind.greetings.stranger}”`,
      );
      expect(card).toContain(`Pays ${contract.gold} gold`);
      expect(card.includes("likely winner")).toBe(faction === armies[favourite].relations);
    }
    expect(text("dialog")).toContain(`Begins in ${turnsLeft} turns`);
    expect(text("dialog")).toContain(prize.name);

    await click("Keep out");
    await press(".");
    expect([text("dialog"), run.view.war.front.side]).toEqual([null, null]);
    expect({ ...document.getElementById("front").dataset }).toEqual({
      kind: kind.id,
      stage: "before",
    });
    expect(text("#front")).toMatch(new RegExp(`begins in ${turnsLeft - 1}$`));
  });

  test("a contract is taken with no turn spent, and one input goes to the field", async () => {
    const { run } = await mount(arrive());
    const { turn } = run.view;
    await click("Take contract");
    expect(run.view.turn).toBe(turn);
    expect(run.view.war.front.armies.holder.contract.state).toBe("accepted");
    expect(document.activeElement).toBe(findButton("Go to the field"));
    await persist(["q"], ["Go to the field"], () => run.view.war.front.isHeroOnField);
    await click("Start");
    await click("Start it now");
    expect(text('#front[data-stage="clash"]')).toContain(run.view.war.front.armies.holder.aim);
    expect(text(".share")).toMatch(/^Share \d+%$/);
  });

  test.each([2, 5, 9])(
    "on level %i one input goes as near to the puzzle's key as is safe",
    async (depth) => {
      const state = arrive({ depth });
      state.level.monsters = state.level.monsters.filter(({ id }) =>
        state.battle.parties.some(({ members }) => members.includes(id)),
      );
      const { run } = await mount(state);
      const key = run.view.items.find(({ kind }) => kind.type === "lever");
      const isNear = () => stepsBetween(run.view.hero, key) <= 4;
      await click("Just fight");
      await click("Close");
      expect(isNear()).toBe(false);
      await persist(["q"], ["Prepare", `Go to the ${key.kind.name}`], isNear);
      expect(isNear()).toBe(true);
      expect(run.view.hero.health).toBe(run.view.hero.maxHealth);
    },
  );

  test("on level 1 it waits until the field is seen, and asks only for a side", async () => {
    const state = arrive({ depth: 1 });
    expect(viewOf(state).war.front).toBeNull();
    standBy(state, state.level.field, 2);
    const { run } = await mount(state);
    expect([text("#front"), text("dialog")]).toEqual([null, null]);
    await press(".");
    expect(all("dialog .answers button").map((button) => button.textContent)).toEqual(
      Object.values(run.view.war.front.armies).map(
        ({ faction }) => `Fight for the ${faction.shortName}`,
      ),
    );
  });

  test("a sworn hero, who arrives with a side, is still shown the contract", async () => {
    const state = arrive({ depth: 4 });
    send(state, { type: "swear", faction: factionOf(state, "holder").id });
    state.level.monsters = [];
    standBy(state, state.level.down, 2);
    const { run } = await mount(state);
    await press(">");
    const own = factionOf(state, "holder").name;
    all("#stairs [data-choice]")
      .find((sign) => sign.textContent.includes(own))
      .click();
    await expect.poll(() => findButton("Take contract")).toBeDefined();
    expect(run.view.war.front.side).not.toBeNull();
  });

  test("winning it offers a pick of three, which can wait", async () => {
    const { run } = await mount(aboutToWin(arrive({ front: "bridge" })));
    await click("Just fight");
    await click("Start it now");
    for (let turn = 0; turn < 40 && !text("dialog"); turn++) await press("f", ".");
    expect(text("dialog")).toContain("You won it for the");
    expect(all("dialog .pick")).toHaveLength(3);
    await click("Later");
    const [{ kind }] = run.view.hero.pick.options;
    await click("Reward");
    await click("Take");
    expect(run.view.hero.pack.map((stack) => stack.kind)).toContainEqual(kind);
  });

  test("no hint is spent behind its card", async () => {
    const { settings } = await mount(arrive());
    expect(settings.get().hintsSeen).toEqual([]);
    await click("Keep out");
    expect(text("#hint")).not.toBe("");
  });

  test("a reward that was put off says that it stands before a newer one", async () => {
    const state = aboutToWin(arrive({ front: "bridge" }));
    state.sheet.picks.push({ from: "coffer", left: 1, options: [{ item: "net", count: 1 }] });
    await mount(state);
    expect(text("dialog .warn")).toBeNull();
    for (const label of ["Later", "Just fight", "Start it now"]) await click(label);
    for (let turn = 0; turn < 40 && !text("dialog"); turn++) await press("f", ".");
    expect(text("dialog .warn")).toContain("Your new reward comes after it.");
  });

  test("a pick compares gear with what is worn, and can equip it", async () => {
    const change = ({ sheet }) =>
      sheet.picks.push({ from: "coffer", left: 1, options: [{ item: "plate_armour", count: 1 }] });
    const { run } = await mount("####\n#@.#\n####", { change });
    expect(text("dialog .facts")).toContain(`from ${run.view.hero.armour}% to `);
    await click("Take and equip");
    expect(run.view.hero.worn.armour.id).toBe("plate_armour");
  });

  test("exploring fetches the supplies, shows the puzzle, stops at the field and takes no side", async () => {
    const { run } = await mount(arrive());
    await click("Keep out");
    const isThere = () => text("#log li:last-child").includes("This is the field.");
    for (let tries = 0; tries < 12 && !isThere(); tries++) await press("e");
    expect(run.view.war.front).toMatchObject({ side: null, stage: "before", isHeroOnField: true });
    expect(run.view.puzzles).toHaveLength(1);
    expect(run.view.hero.gold).toBeGreaterThan(0);
  });

  test("the map marks captains, armies and what is fought over", async () => {
    const state = arrive({ front: "siege" });
    standBy(state, fightersOf(state, "attacker")[0]);
    await mount(state);
    expect(all('#map [data-rank="captain"][data-army]')[0].dataset.mark).toBe(
      factionOf(state, "attacker").mark.ascii,
    );
    expect(all("#map .goal")).toHaveLength(1);
  });
});
