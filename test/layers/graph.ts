import { posix } from "node:path";
import { parseSync, Visitor } from "vite";

export interface Import {
  /** A path from the project's root, or a package's name. */
  readonly target: string;
  readonly isPackage: boolean;
  readonly isTypeOnly: boolean;
}

export type ImportGraph = ReadonlyMap<string, readonly Import[]>;

type Sources = Readonly<Record<string, string>>;

function importsOf(file: string, sources: Sources): Import[] {
  const imports: Import[] = [];

  function add(name: string, isTypeOnly: boolean): void {
    const isPackage = !name.startsWith(".");
    const path = isPackage ? name : posix.join(posix.dirname(file), name);
    const candidates = [`${path}.ts`, `${path}.js`, posix.join(path, "index.ts")];
    imports.push({
      target: candidates.find((each) => each in sources) ?? path,
      isPackage,
      isTypeOnly,
    });
  }

  new Visitor({
    ImportDeclaration: (node) => add(node.source.value, node.importKind === "type"),
    ExportAllDeclaration: (node) => add(node.source.value, node.exportKind === "type"),
    ExportNamedDeclaration: (node) =>
      node.source && add(node.source.value, node.exportKind === "type"),
    TSImportType: (node) => add(node.source.value, true),
    ImportExpression({ source }) {
      if (source.type !== "Literal")
        throw new Error(`${file} imports a path that is not spelled out`);
      add(String(source.value), false);
    },
  }).visit(parseSync(file, sources[file]).program);
  return imports;
}

/** `sources` has each file's text by its path. */
export function importGraph(sources: Sources): ImportGraph {
  return new Map(Object.keys(sources).map((file) => [file, importsOf(file, sources)]));
}
