import { expect, test } from "vitest";
import { click, findButton, mount, press, text } from "./mount";
import { carrying } from "./scene";

const CAMP = `
  ########
  #.|....#
  #&@..!>#
  #._..^.#
  ########`;

test("gear is compared before it is swapped, and the comparison comes true", async () => {
  const { run } = await mount(CAMP, { change: carrying("greatsword") });
  const before = run.view.hero.damage;
  await press("i");
  await click("Greatsword");
  const comparison = text("dialog");
  await click("Equip");
  expect(comparison).toContain(`${before} to ${run.view.hero.damage}`);
  expect(comparison).toContain("You would put away your sword");
  expect(text("#inventory ul")).toContain("Greatsword");
});

test("the bag says what each thing does, and points out gear for an empty slot", async () => {
  await mount(CAMP, {
    change: (state) => {
      carrying("chain_mail", "greatsword")(state);
      state.sheet.worn.armour = null;
    },
  });
  await press("i");
  expect(findButton("Light healing").textContent).toContain("220");
  expect(findButton("Chain mail").textContent).toContain("until equipped");
  expect(findButton("Greatsword").textContent).not.toContain("until equipped");
});

test("a life potion cannot be given with no ally in view", async () => {
  await mount(CAMP);
  await press("i");
  await click("Light healing");
  expect([findButton("Drink"), findButton("Give")].map(Boolean)).toEqual([true, false]);
});

test("a comparison counts a slow weapon's pace, and leaves out what would not change", async () => {
  await mount(CAMP, { change: carrying("greatsword") });
  await press("i");
  await click("Greatsword");
  expect(text("dialog .facts")).toBe("Base damagefrom 66 to 122 (+56)Per turnfrom 66 to 81 (+15)");
});

test("what is dropped can be picked up by the context button", async () => {
  await mount(CAMP, { change: carrying("greatsword") });
  await click("Greatsword");
  await click("Drop");
  expect(text("#inventory")).not.toContain("Greatsword");
  await click("Pick up");
  expect(text("#inventory")).toContain("Greatsword");
});

test("a banner states its terms first, and the favour that an oath costs", async () => {
  const { run } = await mount(CAMP);
  const { gain, price } = run.content.factions.get("wardens").terms;
  await press("ArrowUp");
  expect(text("dialog")).toContain(gain);
  expect(text("dialog")).toContain(price);
  expect(text("dialog")).toContain("Favour −2 with the Ember Cult, to hostile.");
  await click("Swear");
  expect(text("#oaths")).toContain("Lantern Wardens");
  expect(findButton("Parley")).toBeUndefined();
});

test("a betrayed faction's banner takes no oath", async () => {
  const change = ({ campaign: war }) => {
    war.history.push({
      kind: "betrayed",
      depth: 1,
      faction: "wardens",
      other: "cult",
      name: "Odile",
      front: null,
    });
  };
  await mount(CAMP, { change });
  await press("ArrowUp");
  expect(text("dialog")).toContain("never deal with a traitor");
  expect(findButton("Swear")).toBeUndefined();
});

test("a trader sells, and stays open for more", async () => {
  const change = ({ level }) => {
    level.props.find(({ kind }) => kind === "stall").stock = [{ item: "plate_armour", count: 1 }];
  };
  const { run } = await mount(CAMP, { gold: 5000, factions: ["wardens"], change });
  await press("ArrowLeft");
  await click("Plate armour");
  await click("Buy for");
  expect(text("dialog")).toContain(`You have ${run.view.hero.gold} gold. Everything is sold.`);
  expect(text("#inventory")).toContain("Plate armour");
});

test.each([
  ["chain_mail", /Your armour goes from \d+% to \d+%\./],
  ["plate_armour", /It would do nothing for you now\./],
])("a ward says what it would add to a rogue's %s", async (suit, words) => {
  const change = ({ sheet }) => Object.assign(sheet.worn, { armour: suit });
  await mount(CAMP, { heroClass: "rogue", gold: 5000, factions: ["wardens"], change });
  await press("ArrowLeft");
  await click("Strengthen your ward");
  expect(text("dialog")).toMatch(words);
});

test("a trader's gear is compared with the hero's, even if it is too dear", async () => {
  const change = ({ level }) => {
    level.props.find(({ kind }) => kind === "stall").stock = [{ item: "plate_armour", count: 1 }];
  };
  const { run } = await mount(CAMP, { factions: ["wardens"], change });
  await press("ArrowLeft");
  await click("Plate armour");
  expect(text("dialog .facts")).toContain(`Base armourfrom ${run.view.hero.armour}% to `);
  expect(findButton("Buy for")).toBeUndefined();
});

test("a shrine heals for gold", async () => {
  const { run } = await mount(CAMP, { gold: 5000, health: 500 });
  await press("ArrowDown");
  await click("Pray");
  expect(run.view.hero.health).toBeGreaterThan(500);
});

test("a shrine promises only what it would restore", async () => {
  await mount(CAMP, { gold: 5000, health: 880, lost: false });
  await press("ArrowDown");
  expect(text("dialog dd")).toBe("120 health");
});

test("a talent waits until no foe is in view, and can be put off", async () => {
  const { run } = await mount("########\n#.+@..r#\n########", { level: 2 });
  expect(text("dialog")).toBeNull();
  await press("ArrowLeft", "ArrowLeft");
  expect(text("dialog h2")).toBe("Choose a talent");
  await click("Later");
  await press(".");
  expect(text("dialog")).toBeNull();
  const [offer] = run.view.hero.talentOffers;
  await click("Talent");
  document.querySelector("dialog .option").click();
  expect(run.view.hero.talents).toEqual([offer]);
});

test("what is nearby is listed by bearing, and can be travelled to", async () => {
  const { run } = await mount(CAMP);
  await press("l");
  expect(text("dialog")).toContain("Spike trap, 1 south, 3 east");
  expect(text("dialog")).toContain("Stairs down, 4 east");
  await click("A mana potion, 3 east");
  expect(run.view.hero).toMatchObject({ x: 5, y: 2 });
  await press("l");
  await click("Banner");
  expect(text("dialog h2")).toBe("Swear to the Lantern Wardens?");
});

test("what is nearby lists services before scenery, and alike scenery once", async () => {
  const change = ({ level }) => {
    level.props.find(({ kind }) => kind === "shrine").kind = "powder_keg";
  };
  await mount("######\n#@.3.#\n#._.&#\n######", { change });
  await press("l");
  expect(text("dialog")).toMatch(
    /ServicesTrader.*FeaturesPowder keg, [^,]+, 1 east The nearest of 2\.$/,
  );
});

test("a staircase in the endless depths offers to retire, and asks again if put off", async () => {
  const change = (state) => Object.assign(state, { won: true, phase: "crossroads" });
  const { run } = await mount(CAMP, { change });
  await click("×");
  await press("ArrowRight");
  await click("Retire");
  expect(run.view.phase).toBe("retired");
});

test("a hero's name is shown as text", async () => {
  await mount(CAMP, { change: ({ setup }) => Object.assign(setup, { name: "<b>Ada</b>" }) });
  await press("c");
  expect(text("dialog h2")).toMatch(/^<b>Ada<\/b>/);
  expect(text("#stats")).toContain("<b>Ada</b>");
});
