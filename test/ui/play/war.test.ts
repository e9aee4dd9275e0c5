import { describe, expect, test } from "vitest";
import { bringCompanion } from "../../../src/engine/effects/summons";
import { createWorld } from "../../../src/engine/world/world";
import { directionTowards, samePoint, stepsBetween } from "../../../src/grid/point";
import { all, click, history, mount, persist, press, text } from "./mount";
import { atPeace } from "./scene";
import {
  arrive,
  content,
  factionOf,
  fightersOf,
  lull,
  send,
  standBy,
  standingOf,
  tempted,
} from "./war-scene";

describe("the web", () => {
  test("it shows each faction's rival, strength and favour, with the reason for a change", async () => {
    const state = tempted();
    const [own, rival] = [factionOf(state, "holder"), factionOf(state, "attacker")];
    await mount(state);
    await press("p");
    expect(all("#war [data-faction]")).toHaveLength(4);
    const card = document.querySelector<HTMLElement>(`#war [data-faction="${rival.id}"]`);
    expect({ ...card.dataset }).toMatchObject({
      rival: own.id,
      strength: String(standingOf(state, "attacker").strength),
      favour: "-2",
    });
    expect(card.textContent).toContain(
      `hostile (−2) You had sworn to their enemy, the ${own.name}, on level 4.`,
    );
  });

  test("leaving states its whole cost first", async () => {
    const change = ({ campaign: war }) => {
      war.factions.find(({ id }) => id === "wardens").favour = 3;
    };
    const { run } = await mount("####\n#@.#\n####", { factions: ["wardens"], change });
    const wardens = () => run.view.war.factions.find(({ kind }) => kind.id === "wardens");
    await press("p");
    await click("Terms, or leave");
    await click("Leave the");
    expect(wardens().sworn).toBe(true);
    expect(text("dialog .costs")).toContain("Favour −4 with the Lantern Wardens, to stranger.");
    await click("Give back the oath");
    expect(wardens()).toMatchObject({ sworn: false, favour: -1 });
  });

  test("a faction at its last point is marked, and so is the verdict that would break it", async () => {
    const state = arrive();
    standingOf(state, "holder").strength = 1;
    const [captain] = fightersOf(state, "holder");
    captain.health = 1;
    // Out of the camp, where there may be no room beside them.
    standBy(state, state.level.field, 0);
    Object.assign(captain, { x: state.hero.x, y: state.hero.y });
    standBy(state, captain);
    state.level.props = state.level.props.filter((prop) => stepsBetween(prop, state.hero) > 1);
    await mount(state);
    expect(text("dialog")).toContain("it breaks for good");
    await click("Keep out");
    await press(
      "t",
      `Arrow${{ north: "Up", south: "Down", east: "Right", west: "Left" }[directionTowards(state.hero, captain)]}`,
    );
    await press("Enter");
    expect(text("dialog")).toContain(
      `It would break the ${factionOf(state, "holder").name} for good.`,
    );
  });

  test("blood money is paid from it", async () => {
    const change = ({ campaign: war }) => {
      war.factions[0].favour = -3;
    };
    const { run } = await mount("####\n#@.#\n####", { gold: 5000, change });
    await press("p");
    await click("Terms and blood money");
    await click("Pay");
    expect(run.view.war.factions[0].favour).toBe(-2);
    expect(text("dialog")).toContain("You paid blood money");
  });
});

describe("the way down", () => {
  test("> stops at the two signs, and a second > takes the one selected", async () => {
    const state = arrive({ depth: 4 });
    standBy(state, { x: state.level.down.x + 2, y: state.level.down.y + 1 }, 0);
    const { run } = await mount(state);
    await click("Keep out");
    await press(">");
    expect(run.view.depth).toBe(4);
    expect(document.activeElement).toBe(all("#stairs [data-choice]")[0]);
    const second = run.view.war.signs[1];
    expect(text('[data-choice="2"]')).toContain(second.prize.name);
    await press("ArrowRight", ">");
    await expect.poll(() => run.view.depth).toBe(5);
    expect(run.view.war.front.kind).toEqual(second.kind);
    expect(history(run)).toMatch(/By the other stairs|come to terms/);
  });
});

describe("deeds", () => {
  test("betrayal states its cost, walks to the mark, and pays a trophy", async () => {
    const { run } = await mount(tempted());
    const { trophy, against } = run.view.war.offer;
    await press("q");
    await click("The offer");
    expect(text("dialog .costs")).toContain(`Favour with the ${against.name} falls to −4, hunted.`);
    expect(text("dialog .costs")).toContain("will hunt you");
    await click("Keep faith");
    await persist(["q"], ["The offer", "Fell the banner"], () => run.view.hero.trophies.length > 0);
    expect(text("#log")).toContain("will hunt you.");
    await press("c");
    expect(text("dialog")).toContain(trophy.text);
  });

  test("robbing a war chest asks at the first lock, and at the last, which has a price", async () => {
    const state = arrive();
    const chest = state.level.props.find(({ kind }) => kind === content.roles.warChest);
    lull(state);
    // Its guards may fill both tiles beside it.
    state.level.monsters = state.level.monsters.filter((each) => stepsBetween(each, chest) > 1);
    standBy(state, chest);
    const { run } = await mount(state);
    await click("Keep out");
    await click("Rob");
    await click("Break a lock");
    for (let locks = chest.charges - 1; locks > 0; locks--) await click("Rob");
    expect(text("dialog .costs")).toMatch(/strength/i);
    await click("Break a lock");
    expect(run.view.props.some((prop) => samePoint(prop, chest))).toBe(false);
    expect(run.view.hero.gold).toBeGreaterThan(state.sheet.gold);
  });

  test("a blow off the field is foretold to cost favour", async () => {
    const change = (state) => {
      atPeace(state, state.level.monsters[0]);
      Object.assign(state.level.monsters[0], { mind: { kind: "guarding" } });
    };
    await mount("#####\n#@O.#\n#####", { change });
    await press("f");
    expect(text("#log li:last-child")).toBe("There is no foe in view.");
    await press("t", "ArrowRight");
    expect(text("#forecast p")).toBe("Favour −1 with the Lantern Wardens.");
    await press("Enter");
    expect(text("#log")).toContain("Favour −1 with the Lantern Wardens: you drew their blood.");
  });

  test("a stone shows its reach and who would hear it, and its key confirms", async () => {
    await mount("#########\n#@....r.#\n#########");
    await press("r");
    expect(text("#forecast")).toContain("Heard by the rat.");
    expect(all("#map .area").length).toBeGreaterThan(3);
    await press("r");
    expect(text("#log")).toContain("Your stone clatters");
  });

  test("a companion is told to hold, and dismissed only after a question", async () => {
    const change = (state) => bringCompanion(createWorld(state, content), state.hero);
    const { run } = await mount("#####\n#@..#\n#####", { change });
    await press("o");
    const [{ name }] = run.view.war.followers;
    await click("All hold here");
    expect(text("#log li:last-child")).toBe(`You tell ${name} to hold here.`);
    await click("Orders");
    await click("Dismiss");
    expect(run.view.war.followers).toHaveLength(1);
    await click("Dismiss");
    expect(run.view.war.followers).toEqual([]);
  });

  test("a faction's spell is on 0, and behind the War button too", async () => {
    const change = ({ sheet }) => sheet.taughtBy.push("wardens");
    await mount("#####\n#...#\n#@..#\n#...#\n#####", { factions: ["wardens"], change });
    document.querySelector<HTMLElement>(".war-button.ready").click();
    await click("Wall of shields, 20 mana");
    await press("ArrowRight", "ArrowRight", "0");
    expect(text(".badges")).toContain("shielded");
    await press("0");
    expect(text("#log li:last-child")).toBe("That spell is ready in 25 turns.");
  });
});

test("a hero who has sworn on an earlier level is remembered by the captain", async () => {
  const state = arrive();
  send(state, { type: "swear", faction: factionOf(state, "holder").id });
  state.campaign.history.at(-1).depth = 1;
  await mount(state);
  await press("q");
  expect(text("dialog .speech")).toContain("You gave us your oath on level 1.");
});

test("the only staircase asks before the hero walks out on a contract, and states the cost", async () => {
  const state = arrive();
  send(state, { type: "back", faction: factionOf(state, "holder").id, contract: true });
  state.level.known = [...state.level.tiles];
  standBy(state, state.level.down);
  const { run } = await mount(state);
  await press(">");
  expect(text("dialog h2")).toBe("Walk out on your contract?");
  expect(text("dialog")).toMatch(/2 favour|−2/);
  expect(run.view.depth).toBe(2);
  await click("Go down");
  await expect.poll(() => run.view.depth).toBe(3);
});
