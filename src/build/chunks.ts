/**
 * Packs each stage of loading as one file. Left to itself the bundler makes some thirty, one for each set
 * of later screens that share code, and many small files compress worse and arrive later than a few.
 */
import type { Rolldown } from "vite";

/** In the order in which they load, each with the module that it starts from. */
const STAGES = {
  index: "src/main.ts",
  start: "src/ui/shell/start.ts",
  "game-screen": "src/ui/shell/game-screen.ts",
};

function isNeededBy(root: string, id: string, graph: Rolldown.ChunkingContext): boolean {
  const importers = new Set([id]);
  for (const each of importers) {
    if (each.endsWith(root)) return true;
    for (const importer of graph.getModuleInfo(each)?.importers ?? []) importers.add(importer);
  }
  return false;
}

function stageOf(id: string, graph: Rolldown.ChunkingContext): string | null {
  const [stage] = Object.entries(STAGES).find(([, root]) => isNeededBy(root, id, graph)) ?? [];
  return stage ?? null;
}

export const CHUNKS = {
  groups: [{ name: stageOf, debugName: "stages" }],
  includeDependenciesRecursively: false,
};
