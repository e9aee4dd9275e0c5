import { button, el } from "../kit";

/** How much of a list is showing. Whoever draws it again keeps this, so that it does not shrink. */
export interface Extent {
  readonly step: number;
  shown: number;
}

/**
 * A list that draws only its first rows, and more on request, so that its length costs nothing.
 * `rowsBetween` gives the rows from `start` to `end`, or fewer if the list ends sooner.
 */
export function longList(
  extent: Extent,
  rowsBetween: (start: number, end: number) => { rows: HTMLElement[]; hasMore: boolean },
): HTMLElement {
  const list = el("ol", { class: "plain stack" });
  const more = button("Show more", () => {
    const start = extent.shown;
    extent.shown += extent.step;
    add(start)[0]?.querySelector("button")?.focus();
  });

  function add(start: number): HTMLElement[] {
    const { rows, hasMore } = rowsBetween(start, extent.shown);
    list.append(...rows);
    if (!hasMore) more.remove();
    return rows;
  }

  const element = el("div", { class: "stack" }, list, more);
  add(0);
  return element;
}
