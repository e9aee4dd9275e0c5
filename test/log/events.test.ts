import { describe, expect, test } from "vitest";
import { announce, appendLine, describeEvents, line, lineText } from "../../src/log";
import {
  act,
  at,
  boss,
  hero,
  move,
  named,
  ogre,
  otherRat,
  rat,
  squire,
  urn,
  wound,
} from "./samples";

const say = (...events) => describeEvents(events).map(lineText);
const fireball = { means: { kind: "spell", name: "fireball" }, element: "fire" };
const smash = {
  type: "announced",
  who: ogre,
  ability: named("smash"),
  tiles: [],
  threatensHero: true,
  avoidable: true,
};
const arrival = { type: "arrived", depth: 2, climbing: false, region: null, followers: 0 };

test.each([
  ["You move West.", move(hero, "west")],
  ["The ogre readies Smash, and you have no sure way clear.", { ...smash, avoidable: false }],
  ["Fire bursts out.", { type: "burst", area: [], tint: "fire" }],
  ["Gas billows out.", { type: "burst", area: [], tint: "poison" }],
  ["You are flung North.", move(hero, "north", "push")],
  ["You are dragged West.", move(hero, "west", "pull")],
  ["You slash the rat for 30.", wound(hero, rat, 30)],
  ["The rat slashes you for 30.", wound(rat, hero, 30)],
  ["Something slashes you for 30.", wound(null, hero, 30)],
  ["You slash Old Gnaw for 5 (guarded).", wound(hero, boss, 5, { guarded: true })],
  ["You slash the urn for 30, destroying it.", wound(hero, urn, 30, { healthLeft: 0 })],
  [
    "You lunge at the rat for 9.",
    wound(hero, rat, 9, { means: { kind: "weapon", verb: "lunges at" } }),
  ],
  ["The rat is immune to fire.", wound(hero, rat, 0, fireball)],
  ["Poison hurts you for 8.", wound(null, hero, 8, { means: { kind: "poison" } })],
  ["You throw an oil potion.", act(hero, { kind: "throw", what: named("oil potion") })],
  ["The ogre roars.", act(ogre, { kind: "ability", what: named("roar"), verb: "roars" })],
  ["Your squire heals you for 80.", { type: "healed", who: hero, by: squire, amount: 80 }],
  ["You recover 80 health.", { type: "healed", who: hero, by: hero, amount: 80 }],
  ["A rat is summoned.", { type: "appeared", who: rat, how: "summoned" }],
  ["Old Gnaw: “Mine!”", { type: "phaseBegan", who: boss, cry: "Mine!" }],
  ["You swear to the Ember Cult.", { type: "joined", faction: named("Ember Cult") }],
  ["The boss dies out of your sight, and the seal on the stairs breaks.", { type: "unsealed" }],
  ["You lose 5 mana.", { type: "manaChanged", amount: -5 }],
  [
    "Reaching a new depth restores 40 health.",
    { type: "recovered", from: "depth", health: 40, mana: 0 },
  ],
  ["You are burning.", { type: "conditionBegan", who: hero, condition: "burning", turns: 3 }],
  ["You are no longer stuck.", { type: "conditionEnded", who: hero, condition: "webbed" }],
  ["The rat steals 20 gold!", { type: "stole", who: rat, item: named("gold"), count: 20 }],
  ["You set off an alarm trap!", { type: "trapSprung", who: hero, trap: named("alarm trap"), at }],
  ["You pick up 3 darts.", { type: "pickedUp", item: named("dart"), count: 3 }],
  [
    "You pick up a light healing potion (220 health).",
    {
      type: "pickedUp",
      item: { id: "light_healing_potion", name: "light healing potion" },
      count: 1,
    },
  ],
  [
    "You are weakened: −35% damage dealt.",
    { type: "conditionBegan", who: hero, condition: "weakened", turns: 3 },
  ],
  [
    "You salvage the spare chain mail for 9 gold.",
    { type: "salvaged", item: named("chain mail"), gold: 9 },
  ],
  ["The rat slashes another rat for 30.", wound(rat, otherRat, 30)],
  ["Your rat slashes the rat for 30.", wound({ ...otherRat, side: "ally" }, rat, 30)],
  ["You descend to level 2 with 2 allies.", { ...arrival, followers: 2 }],
  ["You climb to level 2.", { ...arrival, climbing: true }],
  ["Victory! You reach the last staircase.", { type: "won", quest: "descent" }],
  [
    "You die, killed by an ogre.",
    { type: "defeated", killedBy: { monster: "ogre", name: "ogre", hazard: null } },
  ],
])("%s", (sentence, event) => {
  expect(say(event)).toEqual([sentence]);
});

describe("a busy fight", () => {
  test("a killing blow is one line", () => {
    const events = [
      act(hero, { kind: "attack" }),
      wound(hero, rat, 90, { healthLeft: 0 }),
      { type: "died", who: rat, experience: 5 },
    ];
    expect(say(...events)).toEqual(["You slash the rat for 90, killing it."]);
  });

  test("the same news of several creatures is one sentence", () => {
    const noticing = [rat, ogre, otherRat].map((who) => ({ type: "noticed", who }));
    expect(say(...noticing)).toEqual(["2 rats and the ogre notice you."]);
  });

  test("a blast tells the dead from the living", () => {
    const lethal = { ...fireball, healthLeft: 0 };
    expect(
      say(
        wound(hero, rat, 80, lethal),
        wound(hero, ogre, 80, fireball),
        wound(hero, otherRat, 80, lethal),
      ),
    ).toEqual([
      "Your fireball hits 2 rats for 80 each, killing them.",
      "Your fireball hits the ogre for 80.",
    ]);
  });

  test("an ability that wounds is one line, and a long push is one more", () => {
    const slam = act(ogre, { kind: "ability", what: named("slam"), verb: "slams the ground" });
    const hit = wound(ogre, hero, 90, { means: { kind: "ability", name: "slam" } });
    const pushes = [
      { x: 1, y: 0 },
      { x: 1, y: 1 },
      { x: 2, y: 1 },
    ].map((to) => move({ ...hero, ...to }, "south", "push"));
    expect(say(slam, hit, ...pushes)).toEqual([
      "The ogre's slam hits you for 90.",
      "You are flung East.",
    ]);
  });

  test("mana from several kills is added up", () => {
    const mana = { type: "manaChanged", amount: 6 };
    expect(say(mana, mana)).toEqual(["You recover 12 mana."]);
  });

  test("healing from several sources is added up", () => {
    const healed = { type: "healed", who: hero, by: hero, amount: 6 };
    expect(say(healed, healed)).toEqual(["You recover 12 health."]);
  });

  test("an ability that heals another is one line", () => {
    const lick = act(rat, { kind: "ability", what: named("lick"), verb: "licks a wound" });
    const healed = { type: "healed", who: otherRat, by: rat, amount: 9 };
    expect(say(lick, healed)).toEqual(["The rat heals another rat for 9."]);
  });

  test("a counter is told apart from a burst that follows a kill", () => {
    const reaction = wound(hero, rat, 9, { means: { kind: "reaction" } });
    expect(say(wound(rat, hero, 4), reaction).at(-1)).toBe("You strike back at the rat for 9.");
    expect(say(reaction)).toEqual(["You wound the rat for 9."]);
    expect(say(reaction, wound(rat, hero, 4))[0]).toBe("You wound the rat for 9.");
  });

  test("allies are counted apart from foes of their kind", () => {
    const tame = [7, 8].map((id) => ({ ...rat, id, side: "ally" }));
    const fleeing = [...tame, rat, { ...otherRat, side: "neutral" }];
    expect(say(...fleeing.map((who) => ({ type: "fled", who })))).toEqual([
      "Your 2 rats and 2 rats flee.",
    ]);
  });

  test("factions that take the same stance share a line", () => {
    const takes = (name, stance) => ({ type: "factionReacted", faction: named(name), stance });
    expect(
      say(takes("Hand", "blockade"), takes("Cult", "escort"), takes("Coven", "blockade")),
    ).toEqual(["The Hand and the Coven will bar your way.", "The Cult will see you out."]);
  });

  test("spreading fire gives way to wounds", () => {
    const fire = { type: "caughtFire", at };
    expect(say(fire, fire)).toEqual(["Fire spreads."]);
    expect(say(wound(rat, hero, 4), fire)).toEqual(["The rat slashes you for 4."]);
  });

  test("two who blink to each other's tiles change places", () => {
    const there = { x: 3, y: 0 };
    const goes = move({ ...hero, ...there }, "east", "teleport");
    const comes = { ...move(rat, "west", "teleport"), from: there };
    expect(say(goes, comes)).toEqual(["You and the rat change places."]);
    expect(say(goes)).toEqual(["You land to the East."]);
  });

  test("equal healing of several allies is one sentence", () => {
    const band = [squire, { ...rat, side: "ally" }];
    expect(say(...band.map((who) => ({ type: "healed", who, by: hero, amount: 48 })))).toEqual([
      "You heal your squire and your rat for 48 each.",
    ]);
  });

  test("gear that is salvaged as it is picked up is one line", () => {
    const item = named("sling");
    const found = { type: "pickedUp", item, count: 1 };
    expect(say(found, { type: "salvaged", item, gold: 9 })).toEqual([
      "You salvage the spare sling for 9 gold.",
    ]);
  });

  test("a trap laid under a foe is told by its going off", () => {
    const snare = { trap: named("snare"), at };
    expect(say({ type: "trapLaid", ...snare }, { type: "trapSprung", who: rat, ...snare })).toEqual(
      ["The rat sets off a snare!"],
    );
  });

  test("a theft is one line", () => {
    const dip = act(rat, { kind: "ability", what: named("dip"), verb: "dips into a pocket" });
    const theft = { type: "stole", who: rat, item: named("gold"), count: 20 };
    expect(say(dip, theft)).toEqual(["The rat steals 20 gold!"]);
  });

  test("a blast tells of the props that it destroys, and of no others", () => {
    const cast = act(hero, { kind: "cast", what: named("fireball") });
    expect(say(cast, wound(hero, urn, 80, fireball))).toEqual(["You cast fireball."]);
    expect(say(cast, wound(hero, urn, 80, { ...fireball, healthLeft: 0 }))).toEqual([
      "Your fireball hits the urn for 80, destroying it.",
    ]);
  });

  test("nobody is warned of an attack whose maker has since died or been interrupted", () => {
    const stop = { type: "interrupted", who: ogre };
    expect(say(smash, { type: "died", who: ogre })).toEqual(["The ogre dies."]);
    expect(say(smash, stop)).toEqual(["The ogre is interrupted."]);
    expect(say(stop, smash).at(-1)).toBe("The ogre readies Smash: get clear!");
  });

  test("equal blows fold into a count", () => {
    expect(say(wound(rat, hero, 30), wound(otherRat, hero, 30))).toEqual([
      "The rat slashes you for 30. ×2",
    ]);
  });

  test("a brawl between others gives way, and an announced attack comes last", () => {
    const brawl = [wound(rat, squire, 1), wound(otherRat, squire, 2), wound(squire, rat, 3)];
    expect(say(smash, ...brawl, wound(rat, hero, 4))).toEqual([
      "The rat slashes you for 4.",
      "The ogre readies Smash: get clear!",
    ]);
  });

  test("what the map shows well enough is not said", () => {
    const burn = wound(null, rat, 8, { means: { kind: "burning" } });
    const ground = { type: "recovered", from: "ground", health: 4, mana: 1 };
    expect(say(move(rat, "east"), burn, ground)).toEqual([]);
  });
});

test("fire that bursts out at each of several deaths is told once", () => {
  const burst = (tint) => ({ type: "burst", area: [], tint });
  expect(say(burst("fire"), wound(hero, rat, 30), burst("fire"), burst("poison"))).toEqual([
    "Fire bursts out.",
    "You slash the rat for 30.",
    "Gas billows out.",
  ]);
});

describe("the history", () => {
  const historyOf = (...actions) => {
    const history = [];
    for (const events of actions)
      for (const each of describeEvents(events)) appendLine(history, each);
    return history.map(lineText);
  };

  test("walking never pushes a warning out of sight", () => {
    const walk = ["north", "east", "south", "west", "west"].map((way) => [move(hero, way)]);
    expect(historyOf([smash], ...walk)).toEqual([
      "The ogre readies Smash: get clear!",
      "You move West. ×2",
    ]);
  });

  test("nor does a fire that spreads meanwhile", () => {
    const turn = [move(hero, "west"), { type: "caughtFire", at }];
    expect(historyOf([smash], turn, turn, turn)).toHaveLength(2);
  });
});

describe("an announcement", () => {
  test("keeps the lines that matter, in order, and ends with health after a wound", () => {
    const chatter = ["A.", "B.", "C.", "D."].map((text) => line(text, "quiet"));
    const lines = [...chatter, { ...line("Ouch.", "hurt"), count: 2 }, line("Run!", "warning")];
    expect(announce(lines, { hero: { health: 640 } })).toBe(
      "A. B. Ouch, 2 times. Run! Health 640.",
    );
  });

  test("never leaves out a death", () => {
    const warnings = ["A.", "B.", "C.", "D."].map((text) => line(text, "warning"));
    expect(announce([...warnings, line("You die.", "hurt")], { hero: { health: 0 } })).toMatch(
      /You die\.$/,
    );
  });
});

test("a boss's death is spoken, however much else happens", () => {
  const tallow = { ...boss, name: "Old Tallow", kind: "old_tallow" };
  const bites = [1, 2, 3, 4].map((amount) => wound(rat, hero, amount));
  const death = [{ type: "died", who: tallow }, { type: "unsealed" }];
  const lines = describeEvents([wound(hero, tallow, 9, { healthLeft: 0 }), ...death, ...bites]);
  expect(announce(lines, { hero: { health: 9 } })).toContain("Old Tallow is dead");
});
