/** Favour follows the deeds that a faction knows of. */
import { expect, test } from "vitest";
import { inflictPlain } from "../../src/engine/rules/conditions";
import { corridor, INERT, member, prop, room, stage } from "../engine/stage";
import { atWar, battle, FIELD } from "./battle";

const knight = (details = {}) => member("knight", { ...INERT, maxHealth: 1000, ...details });
const camp = (row, legend = {}, hero = {}) =>
  atWar(stage(room(row), { a: knight(), b: knight(), c: knight(), ...legend }, hero));
const criers = (scene) =>
  scene
    .view()
    .creatures.filter(({ signal }) => signal)
    .map(({ id }) => id);
const frail = { a: knight({ health: 1 }) };

test("a deed on the field is known at once, and the forecast says so first", () => {
  const scene = battle();
  const [victim] = scene.fighters("attacker");
  scene.put(FIELD, victim).put(victim);
  const { offences } = scene.foresight().forecast({ type: "attack", target: victim });
  const loss = { type: "favourChanged", change: -1, reason: { kind: "assault" } };
  expect(offences.at(-1).event).toMatchObject(loss);
  expect(scene.hit(victim).all("favourChanged")).toMatchObject([loss]);
});

test("elsewhere a witness stands and raises the alarm, which leaves the hero three turns", () => {
  const scene = camp("@a").attack("a");
  expect(scene.seen("a").signal).toEqual({ kind: "alarm", turns: 3 });
  expect(scene.wake().wait(2).favour("wardens")).toBe(0);
  expect([scene.wait().favour("wardens"), scene.damageTo("@")]).toEqual([-1, 0]);
  expect(scene.wait(2).damageTo("@")).toBeGreaterThan(0);
});

test("a killing that nobody sees costs nothing", () => {
  const asleep = knight({ mind: { kind: "asleep" } });
  const unseen = atWar(stage(corridor("@a+b"), { ...frail, b: knight() }));
  const others = camp("@a......b", { ...frail, b: member("zealot", INERT) });
  for (const scene of [unseen, others, camp("@a......b", { ...frail, b: asleep })]) {
    expect([scene.attack("a").wait(5).favour("wardens"), scene.count("witnessed")]).toEqual([0, 0]);
  }
});

test("nor does that of a captain, though the faction is the weaker for it", () => {
  const scene = camp("@a", { a: member("aldith", { ...INERT, health: 1 }) })
    .attack("a")
    .wait(5);
  expect([scene.favour("wardens"), scene.strength("wardens")]).toEqual([0, 3]);
  expect(scene.view().war.factions[0].captain.remembers).toBeNull();
});

test("a captain's killing that is seen costs a point more, and the successor remembers it", () => {
  const scene = camp("@a.b", { a: member("aldith", { ...INERT, health: 1 }) })
    .attack("a")
    .wait(3);
  expect(scene.favour("wardens")).toBe(-3);
  expect(scene.view().war.factions[0].captain.remembers.kind).toBe("captainSlain");
  expect(scene.state.war.history.filter(({ kind }) => kind === "captainSlain")).toHaveLength(1);
});

test("nobody can name a hidden hero", () => {
  const scene = camp("@..a.b", { a: knight({ health: 1 }) });
  inflictPlain(scene.world(), scene.hero, "hidden", 9);
  const maker = { id: 0, kind: "plain", level: 1, factions: [] };
  scene.get("a").conditions.push({ kind: "poisoned", turns: 3, strength: 9, maker });
  expect([scene.wait(5).count("died"), scene.favour("wardens")]).toEqual([1, 0]);
});

test("a death or a stun stops the alarm, and then the next witness starts", () => {
  const scene = camp("@a.b.c", frail).attack("a");
  expect(criers(scene)).toEqual([scene.get("b").id]);
  expect(criers(scene.slay(scene.get("b")))).toEqual([scene.get("c").id]);
  inflictPlain(scene.world(), scene.get("c"), "stunned", 1);
  expect([scene.wait(8).favour("wardens"), criers(scene)]).toEqual([0, []]);
});

test("a shove does not", () => {
  const scene = camp("@a.....").attack("a").cast("shield_bash", "a");
  expect(scene.wait(2).favour("wardens")).toBe(-1);
});

test("neither the stairs nor an oath outrun a witness", () => {
  const scene = camp("w@a>", { w: prop("banner", "wardens") }).attack("a");
  expect(scene.refusal({ type: "join", target: scene.at("w") })).toBe("disliked");
  expect(scene.descend().favour("wardens")).toBe(-1);
});

test("each kind of offence costs once on a level", () => {
  const scene = battle().signal();
  const [first, second] = scene.fighters("attacker");
  expect(scene.hit(first).hit(second).favour("cult")).toBe(-1);
  expect(scene.slay(first, second).favour("cult")).toBe(-2);
});

test("wounding a member who is already a foe is no offence off the field", () => {
  expect(
    camp("@a", {}, { favour: { wardens: -2 } })
      .attack("a")
      .wait(5)
      .favour("wardens"),
  ).toBe(-2);
});

test("a crier stands down once the deed is known anyway", () => {
  const scene = battle();
  const [first, second] = scene.fighters("attacker");
  scene.hit(first).signal().hit(second);
  expect(scene.members("cult").filter(({ mind }) => mind.kind === "signalling")).toEqual([]);
});

test("a captain who sees a deed just as they withdraw still raises the alarm, and still goes", () => {
  const scene = camp("@a.b", { ...frail, b: member("aldith", { ...INERT, health: 9 }) });
  scene.wait(3).attack("a");
  expect(scene.turnsUntil("withdrew")).toBeLessThan(10);
  expect(scene.favour("wardens")).toBe(-2);
});
