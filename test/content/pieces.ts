/** A set piece as a scene, stamped in the middle of a hall. Places count from its north-west tile. */
import { routeTo } from "../../src/assist";
import { lookAround } from "../../src/engine/hero/knowledge";
import { stamp } from "../../src/engine/levels/set-pieces";
import { siteFor } from "../../src/engine/levels/site";
import { createWorld } from "../../src/engine/world/world";
import { directionTowards, indexOf, samePoint, stepsBetween } from "../../src/grid/point";
import { content, stage } from "../engine/stage";

const MARGIN = 5;

export function piece(id, [heroX, heroY], hero = {}) {
  const kind = content.setPieces.get(id);
  const [width, height] = [kind.rows[0].length, kind.rows.length].map((side) => side + 2 * MARGIN);
  const at = (x, y) => ({ x: x + MARGIN, y: y + MARGIN });
  const glyph = (x, y) => {
    if (x % (width - 1) === 0 || y % (height - 1) === 0) return "#";
    return samePoint({ x, y }, at(heroX, heroY)) ? "@" : ".";
  };
  const row = (y) => Array.from({ length: width }, (_, x) => glyph(x, y)).join("");
  const [depth] = kind.depths;
  const map = Array.from({ length: height }, (_, y) => row(y)).join("\n");
  const scene = stage(map, {}, { depth, level: depth + 2, worn: ["chain_mail"], ...hero });
  const { state } = scene;
  const { level } = state;
  const world = createWorld(state, content);
  stamp(siteFor(world, "scene"), kind, at(0, 0), false);
  level.known = hero.lost ? level.tiles.map(() => null) : [...level.tiles];
  lookAround(world);
  const [boss] = level.monsters.filter((monster) => content.monsters.get(monster.kind).guard);
  const propAt = (x, y) => level.props.find((each) => samePoint(each, at(x, y)));
  const played = {
    ...scene,
    boss,
    place: at,
    propAt,
    terrainAt: (x, y) => level.tiles[indexOf(level, at(x, y))],
    bossView: () => scene.view().creatures.find(({ id }) => id === boss.id),
    hasPrize: () => state.sheet.picks.length > 0 && level.puzzles.length === 0,
    strike: ({ x, y }) => scene.send({ type: "attack", target: { x, y } }),
    stone: (x, y) => scene.send({ type: "throwStone", target: at(x, y) }),
    smash(x, y) {
      while (propAt(x, y)) played.strike(at(x, y));
    },
    /** Fails if there is no way. It fights whatever it meets. */
    walkTo(x, y) {
      for (let steps = 0; !samePoint(state.hero, at(x, y)); steps++) {
        const view = scene.view();
        const foe = view.creatures.find(
          (each) => each.side === "foe" && stepsBetween(each, state.hero) === 1,
        );
        const [step] = routeTo(view, at(x, y)) ?? routeTo(view, at(x, y), "bold") ?? [];
        const next = foe ?? step;
        if (!next || steps > 80) throw new Error(`There is no way to ${x}, ${y}`);
        scene.move(directionTowards(state.hero, next));
      }
    },
    waitUntil(isDone) {
      for (let turns = 0; !isDone(); turns++) {
        if (turns > 30) throw new Error("It never came about");
        scene.wait();
      }
    },
  };
  return played;
}
