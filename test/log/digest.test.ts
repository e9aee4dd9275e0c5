import fc from "fast-check";
import { expect, test } from "vitest";
import type { GameEvent } from "../../src/engine";
import { announce, describeEvents, digest, line, momentOf, withoutOldSteps } from "../../src/log";
import { describeDeeds } from "../../src/log/deeds";
import { rowsFor } from "../../src/log/digest";
import { describeLoss, woundsIn } from "../../src/log/wounds";

const HERO = { id: 0, side: "hero", kind: "fighter", name: "Ada", x: 1, y: 1 };
const foe = (name: string, id: number) => ({ id, side: "foe", kind: name, name, x: 2, y: 1 });

function wound(amount: number, by, means = { kind: "weapon", verb: "bites" }): GameEvent {
  const rest = { element: "physical", healthLeft: 500, guarded: false };
  return { type: "damaged", who: HERO, by, means, amount, ...rest };
}

const POISON = wound(4, null, { kind: "poison" });
const MAULING = [
  wound(11, foe("rat", 1)),
  wound(63, foe("ogre", 2)),
  wound(11, foe("rat", 3)),
  POISON,
];

function newsOf(events: GameEvent[], ...more) {
  return { lines: [...describeEvents(events), ...more], events, isFinal: false };
}

const textsOf = ({ lines, shown }) => lines.flatMap((each) => shown.get(each) ?? []);

test("with room to spare, the news shows as it is, under as many older lines as fit whole", () => {
  const older = [line("Too old."), line("This one would take two rows of the log."), line("Old.")];
  const told = digest(older, newsOf([POISON]), { columns: 30, rows: 3 });
  expect([...told.shown.values()].sort()).toEqual(["Old.", "Poison hurts you for 4."]);
  expect(told).toMatchObject({ more: 0 });
});

test("short of room, the wounds become one sentence, and a warning comes before other news", () => {
  const [find, warning] = [line("You find gold.", "good"), line("Hunters are near.", "warning")];
  const told = digest([], newsOf(MAULING, warning, find), { columns: 42, rows: 3 });
  expect(textsOf(told)[0]).toBe(
    "You lose 89 health: 63 to the ogre, 22 to 2 rats and 4 to poison.",
  );
  expect(textsOf(told).slice(1)).toEqual([warning.text]);
  expect(told.more).toBe(1);
});

const act = (who, action) => ({ type: "acted", who, action, target: who, path: [], area: [] });
const hit = (who, amount, healthLeft, means = { kind: "weapon", verb: "slashes" }) => ({
  ...wound(amount, HERO, means),
  who,
  healthLeft,
});
const [OGRE, HAG] = [foe("ogre", 2), { ...foe("hag", 9), side: "ally" }];
const MELEE = [
  act(HERO, { kind: "attack" }),
  hit(OGRE, 40, 100),
  { type: "manaChanged", amount: 3 },
  act(OGRE, { kind: "attack" }),
  ...MAULING,
  { type: "healed", who: HERO, by: HAG, amount: 310 },
];

test("however little room there is, the hero's blow and healing show, and trivia does not", () => {
  const told = digest([], newsOf(MELEE), { columns: 44, rows: 2 });
  expect(textsOf(told)).toEqual([
    "You slash the ogre for 40.",
    "You lose 89 health: 63 to the ogre, 22 to 2 rats and 4 to poison.",
    "Your hag heals you for 310.",
  ]);
  expect(told).toMatchObject({ more: 1, vitalRows: 4 });
});

test("news of the war shows in the busiest turn, before trivia", () => {
  const war = line("By the other stairs, the Lantern Wardens beat the Gilded Hand.", "story");
  const shown = (rows) => [...digest([], newsOf(MELEE, war), { columns: 44, rows }).shown.values()];
  expect(shown(2)).toContain(war.text);
  expect([...shown(5), ...shown(6)]).not.toContain("You recover 3 mana.");
});

test("each piece of news gets a sentence before any gets two", () => {
  const lines = [
    "You descend. It is dark, and it is very cold.",
    "The Cult win.",
    "A gate is barred.",
  ];
  const news = newsOf([], ...lines.map((text) => line(text, "story")));
  const told = digest([], news, { columns: 30, rows: 3 });
  expect([...told.shown.values()]).toEqual(["You descend.", lines[1], lines[2]]);
});

test("a summary gives the hero no kill of somebody whom they did not strike", () => {
  const blows = [71, 19].map((amount) => hit(foe("ogre", 1), amount, 500));
  const events = [act(HERO, { kind: "attack" }), ...blows, { type: "died", who: foe("rat", 2) }];
  expect(describeDeeds(events).summary.text).toBe("You deal 90 to the ogre.");
});

test.each([
  ["fangs", "hit"],
  ["marsh gas", "hits"],
  ["fan of knives", "hits"],
])("the verb agrees with %s", (name, verb) => {
  const [{ text }] = describeEvents([wound(9, foe("ogre", 1), { kind: "ability", name })]);
  expect(text).toBe(`The ogre's ${name} ${verb} you for 9.`);
});

test("a spell that strikes many is summed up", () => {
  const spell = { kind: "spell", name: "whirlpool" };
  const blows = [30, 50, 70].map((amount, id) => hit(foe(`beast${id}`, id + 1), amount, id, spell));
  const events = [
    act(HERO, { kind: "cast", what: spell }),
    ...blows,
    { type: "died", who: blows[0].who },
  ];
  const told = digest([], newsOf(events), { columns: 40, rows: 2 });
  expect(textsOf(told)).toEqual(["You deal 150 to 3 foes, killing 1."]);
});

test("a screen reader hears the hero's own blow in the busiest turn", () => {
  const said = announce(describeEvents(MELEE), { hero: { health: 500 } }, MELEE);
  expect(said).toContain("You slash the ogre for 40.");
});

test("many sources of harm are named heaviest first, and the rest are counted", () => {
  expect(describeLoss(woundsIn(MAULING), 1)).toBe(
    "You lose 89 health: 63 to the ogre and 26 to 2 others.",
  );
  expect(describeLoss(woundsIn([POISON, POISON]))).toBe("You lose 8 health to poison.");
});

test("a death shows before any warning", () => {
  const death = line("You die, killed by an ogre.", "hurt");
  const news = { ...newsOf(MAULING, line("A rat notices you.", "warning"), death), isFinal: true };
  expect(textsOf(digest([], news, { columns: 42, rows: 1 })).slice(1)).toEqual([death.text]);
});

test("a line too long for the log is cut between sentences, and counts as more", () => {
  const story = line(
    "You enter level 1. Old storerooms, smelling of oil and rats. Find the way down.",
    "story",
  );
  const told = digest([], newsOf([], story), { columns: 36, rows: 2 });
  expect(told.shown.get(story)).toBe(
    "You enter level 1. Old storerooms, smelling of oil and rats.",
  );
  expect(told.more).toBe(1);
});

test("whatever the room, what shows fits in it and accounts for all the health lost", () => {
  const attacker = fc
    .integer({ min: 1, max: 9 })
    .map((id) => foe(`${"long ".repeat(id % 3)}beast${id % 6}`, id));
  const blows = fc.array(fc.tuple(fc.integer({ min: 1, max: 299 }), attacker), { maxLength: 12 });
  const room = fc.record({
    columns: fc.integer({ min: 26, max: 120 }),
    rows: fc.integer({ min: 2, max: 8 }),
  });
  const property = fc.property(blows, room, (blows, room) => {
    const told = digest([], newsOf(blows.map(([amount, by]) => wound(amount, by))), room);
    const texts = textsOf(told);
    const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);
    const losses = texts.map((text) => {
      const [, amount, times = 1] = text.match(/(?:lose|you for) (\d+).*?(?:×(\d+))?$/);
      return Number(amount) * Number(times);
    });
    expect(sum(losses)).toBe(sum(blows.map(([amount]) => amount)));
    const rows = sum(texts.map((text) => rowsFor(text, room.columns)));
    expect(rows).toBeLessThanOrEqual(Math.max(room.rows, told.vitalRows));
  });
  fc.assert(property, { seed: 1 });
});

test("walking takes one line, whatever happens on the way", () => {
  const walk = [line("You move West.", "step"), line("Gold."), line("You move North.", "step")];
  expect(withoutOldSteps(walk)).toEqual(walk.slice(1));
});

test("a front is a moment only for a hero who took a side in it", () => {
  const [winner, loser] = ["Ember Cult", "Bog Coven"].map((name) => ({ id: name, name }));
  const ended = { type: "frontEnded", how: "rout", front: { name: "ford" }, winner, loser };
  const titles = [winner, loser, null].map((backed) => momentOf({ ...ended, backed })?.title);
  expect(titles).toEqual(["Front won", "Front lost", undefined]);
});
