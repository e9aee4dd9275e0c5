/**
 * Gathers the licence notices of all the code and fonts that a build takes in, into one file of the
 * site. Vite's own `build.license` would miss the fonts, the service worker and the frozen rules.
 */
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Plugin } from "vite";

const FILE = "licences.txt";
const HEADING = "Web of Rogues includes the code and fonts below, under their own licences.";
const RULE = "=".repeat(80);

/** An installed package's module, or a helper that the bundler adds, such as `\0vite/…`. */
const PACKAGE = /(?:^.*node_modules\/|^\0)((?:@[^/]+\/)?[^/]+)\//;
/** How `npm run freeze` heads a module with the notices of the libraries inside it. */
const FROZEN_NOTICE = /\/\* Includes (\S+):\n(.*?)\*\//gs;
/** The rest of Vite's file is about its own tools, none of which reach the site. */
const VITE_TOOLS = "# Licenses of bundled dependencies";

type Notice = readonly [covers: string, text: string];

function noticesIn(folder: string, covers: string): Notice[] {
  const files = readdirSync(folder).filter((name) => /^licen[cs]e/i.test(name));
  if (files.length === 0)
    throw new Error(`${covers} is in the build, but ${folder} has no licence`);
  return files.map((name) => {
    const [text = ""] = readFileSync(join(folder, name), "utf8").split(VITE_TOOLS);
    return [covers, text];
  });
}

function noticesOfModule(id: string): Notice[] {
  if (id.endsWith(".frozen.js")) {
    const found = [...readFileSync(id, "utf8").matchAll(FROZEN_NOTICE)];
    return found.map(([, name = "", text = ""]) => [name, text]);
  }
  const [path, name] = id.match(PACKAGE) ?? [];
  if (!path || !name) return [];
  return noticesIn(path.startsWith("\0") ? join("node_modules", name) : path, name);
}

function noticesOfAsset(source: string): Notice[] {
  return source.endsWith(".woff2") ? noticesIn(dirname(source), "The fonts") : [];
}

/** Give the one plugin to every build that writes into the site. Each adds to the same file. */
export function licences(): Plugin {
  const coveredByText = new Map<string, Set<string>>();
  return {
    name: "licences",
    apply: "build",
    transformIndexHtml: () => [
      { tag: "link", attrs: { rel: "license", href: FILE }, injectTo: "head" },
    ],
    generateBundle(_options, bundle) {
      const notices = Object.values(bundle).flatMap((output) =>
        output.type === "chunk"
          ? output.moduleIds.flatMap(noticesOfModule)
          : output.originalFileNames.flatMap(noticesOfAsset),
      );
      for (const [covers, raw] of notices) {
        const text = raw.replaceAll("\r", "").trim();
        coveredByText.set(text, new Set(coveredByText.get(text)).add(covers));
      }
    },
    writeBundle({ dir = "" }) {
      const sections = [...coveredByText].map(
        ([text, covered]) => `${RULE}\n${[...covered].sort().join(", ")}\n${RULE}\n\n${text}`,
      );
      // With a byte-order mark, since a static host may not say that a text file is UTF-8.
      writeFileSync(join(dir, FILE), `\uFEFF${[HEADING, ...sections.sort()].join("\n\n")}\n`);
    },
  };
}
