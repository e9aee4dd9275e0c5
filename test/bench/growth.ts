/** Whether the game grows slower or larger with depth, with a crowd, or with a tab's age. */
import { startGame } from "../../src/bot";
import { LONG_PLAY, playByKeys } from "../browser/support/keys";
import { planRun, rulesOf } from "../browser/support/plans";
import { type Figure, kb, medians, ms, ratio } from "./figure";
import { type Lab, STILL } from "./lab";
import { cpuPerKey, footprint, settle } from "./measure";
import { growthScenes, type Scene, WARM_UP } from "./scenes";
import { cpuPerHuntedTurn } from "./throng";

export async function growth(lab: Lab): Promise<Figure[]> {
  const { shallow, deep, crowded } = await growthScenes();
  const footprints = new Map<Scene, { heap: number; nodes: number }>();
  const stepIn = (scene: Scene) => () =>
    lab.inScene(scene, STILL, async (probe) => {
      const cpu = await cpuPerKey(probe, scene.keys, WARM_UP);
      footprints.set(scene, await footprint(probe));
      return cpu;
    });
  const [early, late, thronged] = await medians([shallow, deep, crowded].map(stepIn));
  const [few, many] = await medians(
    [shallow, crowded].map(
      ({ state }) =>
        async () =>
          cpuPerHuntedTurn(state),
    ),
  );
  const [small, large] = [footprints.get(shallow), footprints.get(deep)];
  const saveSize = ({ storage }: Scene) => storage.getItem(storage.keysIn("run")[0]).length;
  const monsters = ({ state }: Scene) => state.level.monsters.length;
  const where = `Depth 100, turn ${deep.state.turn}, against level 10`;
  return [
    ratio(`${where}: a step`, late, early, 1.5, ms),
    ratio(`${where}: memory`, large.heap, small.heap, 1.5, kb),
    ratio(`${where}: DOM nodes`, large.nodes, small.nodes, 1.5, String),
    ratio(`${where}: the save`, saveSize(deep), saveSize(shallow), 1.5, kb),
    ratio(
      `A step with ${monsters(crowded)} monsters, against ${monsters(shallow)}`,
      thronged,
      early,
      10,
      ms,
    ),
    ratio("The same for the engine alone, with all of them hunting the hero", many, few, 10, ms),
  ];
}

/** Leaks, which a fresh page would hide: one tab plays ten levels by keys, with animation on. */
export function oldTab(lab: Lab): Promise<Figure[]> {
  const start = {
    seed: "keys",
    heroClass: "fighter",
    quest: "descent",
    difficulty: "gentle",
  } as const;
  const { commands } = planRun(start, "careful", ({ depth }) => depth === 10);
  const early = Math.floor(commands.length / 5);
  return lab.onBlankPage(LONG_PLAY, async (probe) => {
    const state = startGame(start, rulesOf(start));
    const after = async (stretch: typeof commands) => {
      await playByKeys(probe.page, state, stretch);
      await settle();
      return footprint(probe);
    };
    await probe.page.goto(
      `${lab.url}?class=${start.heroClass}&seed=${start.seed}&difficulty=gentle`,
    );
    await probe.page.locator("#map[data-turn]").waitFor();
    const young = await after(commands.slice(0, early));
    const { turn } = state;
    const old = await after(commands.slice(early));
    const when = `One tab at turn ${state.turn}, against turn ${turn}`;
    return [
      ratio(`${when}: memory`, old.heap, young.heap, 1.5, kb),
      ratio(`${when}: DOM nodes`, old.nodes, young.nodes, 1.5, String),
    ];
  });
}
