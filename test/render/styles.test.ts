import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

function classesIn(isWanted: (file: string) => boolean, pattern: RegExp): string[] {
  return readdirSync("styles", { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".css") && isWanted(file))
    .flatMap((file) => readFileSync(join("styles", file), "utf8").match(pattern) ?? []);
}

test("no other style sheet has a bare rule for a class that the map uses", () => {
  const own = classesIn((file) => file.startsWith("map"), /(?<=\.)(?!map\b(?!-))[a-z][\w-]+/g);
  const bare = classesIn((file) => !file.startsWith("map"), /(?<=^\.)[\w-]+(?= \{|,$|::)/gm);
  expect(own).toContain("map-tag");
  expect(bare.filter((name) => own.includes(name))).toEqual([]);
});
