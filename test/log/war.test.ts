import { describe, expect, test } from "vitest";
import { ROLES } from "../../src/engine";
import { describeEvents } from "../../src/log";
import { captainsWords, chronicle, frontLine, shutOutOf } from "../../src/log/war";
import { arrive, content, viewOf } from "../ui/play/war-scene";
import { act, hero, named, ogre, otherRat, rat, squire, who, wound } from "./samples";

const [wardens, cult, coven] = ["wardens", "cult", "coven"].map((id) => content.factions.get(id));
const say = (...events) => describeEvents(events).map(({ text }) => text);
const fact = (kind, depth, faction = null, other = null, name = null) => ({
  kind,
  depth,
  faction,
  other,
  name,
});
const maud = who(7, "Maud", "ally");
const siege = {
  type: "frontEnded",
  front: named("siege"),
  winner: cult,
  loser: wardens,
  favourite: cult,
  backed: null,
  didShare: false,
};

test.each([
  [
    "The Lantern Wardens quit the field. The Ember Cult win at the siege.",
    { ...siege, how: "objective" },
  ],
  [
    "The Lantern Wardens break and run. The Ember Cult win at the siege, against the odds. You did too little for a share.",
    { ...siege, how: "rout", favourite: wardens, backed: cult },
  ],
  [
    "By the other stairs, the Ember Cult beat the Lantern Wardens at the siege.",
    { ...siege, how: "passedUp" },
  ],
  [
    "Favour −2 with the Ember Cult, now hostile: you robbed them.",
    { type: "favourChanged", faction: cult, change: -2, now: -2, reason: fact("theft", 2, cult) },
  ],
  [
    "The Ember Cult fall to strength 3: you killed Mother Cinder.",
    {
      type: "strengthChanged",
      faction: cult,
      change: -1,
      now: 3,
      reason: fact("captainSlain", 2, cult, null, "Mother Cinder"),
    },
  ],
  [
    "Your contract is kept, and pays 40 gold.",
    { type: "paid", from: "contract", gold: 40, experience: 0 },
  ],
  [
    "You tell Maud and your squire to hold here.",
    { type: "ordered", order: "hold", whom: [maud, squire] },
  ],
  ["The ogre slashes Maud for 9, a mortal blow.", wound(ogre, maud, 9, { healthLeft: 0 })],
  ["Maud dies, out of your sight.", { type: "followerFell", who: maud, seen: false }],
  ["The ogre turns on the rat: a feud!", { type: "feudBegan", who: ogre, against: rat }],
])("%s", (sentence, event) => {
  expect(say(event)).toEqual([sentence]);
});

test("one action's changes to a faction's favour are one line", () => {
  const gain = (now, reason) => ({ type: "favourChanged", faction: cult, change: 1, now, reason });
  expect(
    say(gain(1, fact("won", 2, cult, wardens, "well")), gain(2, fact("contractKept", 2, cult))),
  ).toEqual([
    "Favour +2 with the Ember Cult, now trusted: you won for them at the well and you kept their contract.",
  ]);
});

test("a battle between others is one line, and gives way to deaths and to the hero's wounds", () => {
  const din = [
    wound(rat, squire, 5),
    wound(ogre, maud, 9),
    act(otherRat, { kind: "ability", what: named("screech"), verb: "screeches" }),
    { type: "conditionBegan", who: squire, condition: "weakened", turns: 3 },
  ];
  expect(say(...din)).toEqual(["The battle rages."]);
  const blink = {
    type: "moved",
    who: ogre,
    from: { x: 9, y: 9 },
    how: "teleport",
    direction: "north",
  };
  expect(say(...din, blink)).toEqual(["The ogre blinks away."]);
  expect(say(...din, wound(maud, rat, 9, { healthLeft: 0 }), wound(ogre, hero, 30))).toEqual([
    "Maud slashes the rat for 9, killing it.",
    "The ogre slashes you for 30.",
  ]);
});

test("the front's line fits 36 characters for every kind, side and stage", () => {
  const { front } = viewOf(arrive()).war;
  const figures = [
    ...["toRout", "steps", "turns"].map((unit) => ({ unit, value: 12 })),
    ...["health", "lead"].map((unit) => ({ unit, value: -1500 })),
    { unit: "points", value: 14, of: 15 },
  ];
  const aims = [...content.fronts.values()]
    .flatMap(({ sides, twist }) => [sides, twist?.sides ?? []].flat())
    .flatMap((sides) => ROLES.map((role) => sides[role].aim));
  const armies = aims.flatMap((aim) =>
    figures.map((figure) => ({
      ...front.armies.holder,
      faction: wardens,
      aim,
      progress: { figure },
    })),
  );
  const lines = armies.flatMap((army) =>
    [null, ...ROLES].flatMap((side) =>
      ["before", "clash", "after"].flatMap((stage) =>
        [...ROLES, "both"].map((winner) =>
          frontLine({
            ...front,
            side,
            stage,
            winner,
            work: 100,
            turnsLeft: stage === "before" ? 150 : 30,
            armies: { holder: army, attacker: army },
          }),
        ),
      ),
    ),
  );
  expect(lines.filter((line) => line.length > 36 || /undefined|NaN/.test(line))).toEqual([]);
});

test("a sign warns a hero whom neither side would have", () => {
  const hunting = { band: "hunted", oath: { reason: "disliked" } };
  const rival = { band: "stranger", oath: { reason: "rivalMember" } };
  expect(shutOutOf({ holder: hunting, attacker: rival })).toMatch(/^Neither side/);
  expect(shutOutOf({ holder: hunting, attacker: { band: "stranger", oath: null } })).toBeNull();
});

test("a captain who remembers the hero does not greet a stranger", () => {
  const kind = { greetings: { stranger: "We have not met." } };
  const captain = { kind, remembers: fact("assault", 2, cult) };
  expect(captainsWords({ captain, band: "stranger", sworn: false }, 4)).toBe(
    "“You drew our blood on level 2.”",
  );
});

describe("the chronicle", () => {
  const start = viewOf(arrive({ depth: 1 }));
  const tell = (history, end, ending = null) =>
    chronicle({ ...start, ...end, war: { ...start.war, history, ending } });
  const killedBy = { monster: "ogre", name: "ogre", hazard: null };

  test("tells the rarest facts in order, with a companion and a captain among them", () => {
    const history = [
      fact("swore", 1, wardens),
      fact("won", 1, wardens, cult, "ford"),
      fact("assault", 1, cult),
      fact("victory", 2, coven, cult, "well"),
      fact("carried", 2, wardens, cult, "siege"),
      fact("theft", 4, coven),
      fact("followerFell", 4, wardens, null, "Maud"),
      fact("betrayed", 5, wardens, cult, "Marshal Aldith"),
      fact("hunterEscaped", 7, wardens, null, "Marshal Aldith"),
      fact("captainSlain", 10, wardens, null, "Marshal Aldith"),
    ];
    const ending = { ...named("The Turncoat's Seat"), victor: cult };
    expect(tell(history, { won: true }, ending)).toMatchInlineSnapshot(`
      [
        "On level 1, the Lantern Wardens and I won at the ford, against the Ember Cult.",
        "One level down, the Wardens were the underdogs, but with me they won at the siege.",
        "Then, on level 4, I robbed the war chest of the Bog Coven.",
        "I lost Maud.",
        "On level 5, I sold the Wardens, after winning them 2 fronts, to the Cult, and Marshal Aldith swore to hunt me down.",
        "Then, on level 7, Marshal Aldith got away alive, and kept the grudge.",
        "On level 10, I killed Marshal Aldith, whom I had sold, and that ended the hunt.",
        "In the forge the Cult were left with the anvil: “The Turncoat's Seat”.",
      ]
    `);
  });

  test("reaches the last boss, and tells a repeated deed once", () => {
    const upsets = [1, 2, 4, 5, 7].map((depth) => fact("carried", depth, wardens, cult, "ford"));
    const history = [...upsets, fact("bossSlain", 10, null, null, "King Anvil")];
    const lines = tell(history, { won: true }, { ...named("The Empty Forge"), victor: null });
    expect(lines.at(-1)).toMatch(/^In the forge I slew King Anvil/);
    expect(lines.filter((line) => line.includes("ford"))).toHaveLength(1);
  });

  test("a short life is a story too", () => {
    const lines = tell([], { killedBy });
    expect(lines).toHaveLength(2);
    expect(lines[0]).toMatch(
      /^I came down to find the [\w ]+ at war with the [\w ]+, and the [\w ]+ with the [\w ]+\.$/,
    );
    expect(lines[1]).toBe("I died on level 1, sworn to nobody, killed by an ogre.");
  });

  test("has eight lines at most, with both an ending and a death", () => {
    const history = Array.from({ length: 30 }, (_, index) => fact("theft", index + 1, coven));
    const lines = tell(history, { killedBy }, { ...named("Outlaw"), victor: cult });
    expect(lines).toHaveLength(8);
    expect(lines.slice(-2).join(" ")).toMatch(/Outlaw.*killed by an ogre/);
  });
});
