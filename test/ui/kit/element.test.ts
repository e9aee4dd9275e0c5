import { expect, test } from "vitest";
import { el, setText } from "../../../src/ui/kit";

test("text stays text, whatever it holds", () => {
  const made = el("p", {}, "<img src=x>");
  expect(made.children).toHaveLength(0);
  expect(made.textContent).toBe("<img src=x>");
});

test("absent children and attributes are left out, but 0 is not", () => {
  const made = el("p", { hidden: true, title: false, tabindex: 0 }, [null, false, [0, "a"]]);
  expect(made.outerHTML).toBe('<p hidden="" tabindex="0">0a</p>');
});

test("setting the same text again does not touch the page", () => {
  const made = el("p", {}, "same");
  const watcher = new MutationObserver(() => {});
  watcher.observe(made, { subtree: true, childList: true, characterData: true });
  setText(made, "same");
  expect(watcher.takeRecords()).toEqual([]);
  setText(made, "other");
  expect(made.textContent).toBe("other");
});
