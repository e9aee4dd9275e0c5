import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { listHall } from "../../src/saves";
import { FORMAT, migrate } from "../../src/saves/migrations";
import { listUnreadable } from "../../src/saves/unreadable";
import {
  fixtureLines,
  fixturePath,
  fixtureRecords,
  fixtureSave,
  RELEASED_FORMAT,
  SCENES,
} from "./fixtures";
import { RETIRED_TALENTS } from "./retired";
import { currentIds, currentShape } from "./shape";
import { FakeStorage, storageKey } from "./storage";
import { botPlays, visit } from "./visit";

const FORMATS = Array.from({ length: RELEASED_FORMAT }, (_, index) => index + 1);

describe.each(FORMATS)("format %i", (format) => {
  test.each(SCENES)("the %s save imports, plays on, and stays under 200 KB", async (scene) => {
    const storage = new FakeStorage();
    const tab = visit(storage);
    const file = readFileSync(fixturePath(`${scene}.json`, format), "utf8");
    expect(await tab.restore(file)).toMatchObject({ runs: 1 });
    const run = tab.resume(fixtureSave(scene, format).id);
    const { turn } = run.view;
    expect(storage.getItem(storageKey("run", run.id))?.length).toBeLessThan(200_000);
    await botPlays(run, (commands) => commands === 40);
    run.close();
    expect(run.view.turn).toBeGreaterThan(turn);
    expect(listUnreadable(tab.records)).toEqual([]);
  });

  test("a browser's storage opens with its saves, hall, settings, codex and brews", () => {
    const stored = fixtureRecords("everything", format).map(
      (record) => [storageKey(record.kind, record.id), JSON.stringify(record)] as const,
    );
    const { saves, records, troubles, resume } = visit(new FakeStorage(stored));
    expect(resume(fixtureSave("everything", format).id).view.setup.name).toBe("Bea");
    expect(listHall(records).map(({ summary }) => summary.won)).toContain(true);
    expect(saves.settings.get()).toMatchObject({ theme: "contrast", zoom: 1.5 });
    expect(saves.codex.get().regions).toContain("forge");
    expect(saves.brews.get().potions).toEqual([{ name: "elixir", potionClass: "life" }]);
    expect(troubles).toEqual([]);
  });
});

test("the stored shape changes only with a migration", () => {
  const hasChanged = currentShape().join() !== fixtureLines("shape.txt", RELEASED_FORMAT).join();
  expect(FORMAT, "add a migration: see docs/saves.md").toBeGreaterThanOrEqual(
    RELEASED_FORMAT + (hasChanged ? 1 : 0),
  );
});

/** Shipped ids that a migration removes or replaces. */
const RETIRED = [
  "items: scroll_of_sharpening",
  "items: scroll_of_warding",
  ...RETIRED_TALENTS.map((id) => `talents: ${id}`),
  "setPieces: camp",
  "setPieces: siege",
  "setPieces: skirmish",
  "setPieces: stockade",
];

test("a shipped id goes only with a migration", () => {
  const current = new Set(currentIds());
  const shipped = new Set(FORMATS.flatMap((format) => fixtureLines("ids.txt", format)));
  const gone = [...shipped].filter((id) => !current.has(id)).sort();
  expect(gone, "keep these ids, or add a migration: see docs/saves.md").toEqual(RETIRED.toSorted());
});

test("migrations run in order, from a record's own format on", () => {
  const steps = ["1 to 2", "2 to 3"].map((step) => (kind, body) => [...body, `${kind} ${step}`]);
  expect(migrate({ kind: "run", format: 1 }, [], steps)).toEqual(["run 1 to 2", "run 2 to 3"]);
  expect(migrate({ kind: "codex", format: 2 }, [], steps)).toEqual(["codex 2 to 3"]);
  expect(migrate({ kind: "run", format: 3 }, [], steps)).toEqual([]);
});
