// @vitest-environment jsdom
import { expect, test, vi } from "vitest";
import { findButton, mount, press } from "./mount";

// The dialogs and forecasts never arrive.
vi.mock("../../../src/ui/play/deferred");

test("a spell can be aimed and cast before its forecast has been fetched", async () => {
  const { run } = await mount("######\n#@..r#\n######", { heroClass: "wizard" });
  await press("1");
  expect(findButton("Cast")).toBeDefined();
  await press("Enter");
  expect(run.view.turn).toBe(1);
});
