/** Records bouts: one monster after another, met with each spell, item, talent and trophy in turn. */
import { contentFor } from "../../src/content";
import { type Command, LAST_DEPTH } from "../../src/engine";
import { DIRECTIONS, neighbours } from "../../src/grid/point";
import type { Scene } from "./scene";

/** The hero stands still at first, so that the monster shows what it does. */
const WAITS = 6;
const BLOWS = 10;
const TOO_HURT = 350;

const content = contentFor([]);
const itemsOf = (type: string) =>
  [...content.items.values()].filter((item) => item.type === type).map(({ id }) => id);

/** The `hand`th hand of `size` cards, going round the deck as often as it takes. */
function deal(deck: readonly string[], hand: number, size: number): string[] {
  return Array.from({ length: size }, (_, card) => deck[(hand * size + card) % deck.length]);
}

/** The monster first, then the hero, then the tiles round each. */
function aims({ state: { level, hero } }: Scene) {
  const standing = [...level.monsters, hero].map(({ x, y }) => ({ x, y }));
  return [...standing, ...standing.flatMap((point) => neighbours(point))];
}

function playFirst(scene: Scene, commands: readonly Command[]): boolean {
  return commands.some((command) => scene.play(command));
}

function strike(scene: Scene, spells: readonly string[], turn: number): void {
  const targets = aims(scene);
  const unmet = spells.filter((spell) => !scene.met.has(`spell ${spell}`));
  const casts = turn % 2 === 0 ? [...unmet, ...deal(spells, scene.moves.length, 1)] : [];
  playFirst(scene, [
    ...casts.flatMap((spell) => targets.map((target) => ({ type: "cast", spell, target }))),
    { type: "attack", target: targets[0] },
    ...deal(DIRECTIONS, turn, 1).map((direction) => ({ type: "move", direction })),
    { type: "wait" },
  ]);
}

/** `number` counts the bouts of all scenes, and decides what the hero is dealt. */
export function fightBout(scene: Scene, monster: string, number: number): void {
  const { hero, level, sheet } = scene.state;
  const [gear] = deal(itemsOf("gear"), number, 1);
  const [item] = deal(itemsOf("consumable"), number, 1);
  const talents = [...content.talents.values()];
  scene.play({
    type: "bout",
    monster,
    friend: [...content.monsters.keys()][0],
    rank: content.monsters.get(monster).depths?.[0] ?? 1 + (number % LAST_DEPTH),
    talents: deal(talents, number, 3).map(({ id }) => id),
    trophies: deal([...content.trophies.keys()], number, 1),
    items: [gear, item, item],
  });
  scene.play({ type: "equip", item: gear });

  const spells = content.classes
    .get(hero.kind)
    .spells.filter(({ spell, isChoice }) => !isChoice || sheet.spells.includes(spell))
    .map(({ spell }) => spell);
  const goesOn = () => hero.health > TOO_HURT && level.monsters.length > 0;
  for (let turn = 0; turn < WAITS && goesOn(); turn++) scene.play({ type: "wait" });
  for (const type of ["throw", "use"] as const) {
    playFirst(
      scene,
      aims(scene).map((target) => ({ type, item, target })),
    );
  }
  for (let turn = 0; turn < BLOWS && goesOn(); turn++) strike(scene, spells, turn);
}
