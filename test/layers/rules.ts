/** Who may import whom in `src/`. A folder's sub-folders share its layer. */
import type { Import, ImportGraph } from "./graph";

/** Top first. A folder may import those beside it and those below it. */
const LAYERS = [
  ["main"],
  ["ui", "bot"],
  ["run"],
  ["render", "log", "input", "assist", "saves"],
  ["content", "dungeon"],
  ["engine"],
  ["grid", "combat", "potions"],
];

/** Folders that are held to less than their layer allows, with all that they may import. */
const ONLY_IMPORTS: Record<string, string[]> = {
  build: [],
  server: ["potions", "package.json"],
  grid: [],
  combat: [],
  potions: [],
};

/** What must stay out of the page, or out of the rules, with the only folders that may import it. */
const ONLY_IMPORTED_BY: Record<string, string[]> = {
  ui: ["main"],
  bot: [],
  styles: ["ui"],
  node: ["server", "bot", "build"],
  "rot-js": ["dungeon"],
};

/** `src/engine/ai/turn.ts` is in `engine`, `src/main.ts` in `main`, and `node:fs` in `node`. */
function homeOf(path: string): string {
  return path.replace(/^src\//, "").replace(/[/:].*|\.ts$/, "");
}

function layerOf(folder: string): number {
  return LAYERS.findIndex((layer) => layer.includes(folder));
}

function isAllowed(folder: string, { target, isPackage }: Import): boolean {
  const imported = homeOf(target);
  if (imported === folder) return true;
  if (ONLY_IMPORTED_BY[imported]?.includes(folder) === false) return false;
  if (isPackage || imported === "styles") return true;
  return ONLY_IMPORTS[folder]?.includes(imported) ?? layerOf(imported) >= layerOf(folder);
}

export function wrongImports(graph: ImportGraph): string[] {
  return [...graph].flatMap(([file, imports]) => {
    const folder = homeOf(file);
    if (layerOf(folder) < 0 && !ONLY_IMPORTS[folder]) return [`${file} is in no layer`];
    return imports
      .filter((each) => !isAllowed(folder, each))
      .map(({ target }) => `${file} must not import ${target}`);
  });
}

/** Imports of types alone leave nothing in the program, so they close no circle. */
export function circles(graph: ImportGraph): string[] {
  const found: string[] = [];
  const visited = new Set<string>();

  function visit(file: string, trail: string[]): void {
    if (trail.includes(file)) found.push([...trail.slice(trail.indexOf(file)), file].join(" → "));
    if (visited.has(file)) return;
    visited.add(file);
    for (const { target, isTypeOnly } of graph.get(file) ?? []) {
      if (!isTypeOnly) visit(target, [...trail, file]);
    }
  }

  for (const file of graph.keys()) visit(file, []);
  return found;
}
