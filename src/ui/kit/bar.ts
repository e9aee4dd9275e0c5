import { el, setText } from "./element";

export interface Bar {
  readonly element: HTMLElement;
  readonly name: HTMLElement;
  /** Does nothing when the figures have not changed. */
  set(value: number, maximum: number, text?: string): void;
}

/** A labelled bar. Its figures are plain text, so it needs no role of its own. */
export function createBar(label: string, kind: "health" | "mana" | "experience"): Bar {
  const filled = el("span", { class: "bar-fill" });
  const figures = el("span", { class: "bar-figures" });
  const name = el("span", { class: "bar-label" }, label);
  const element = el("div", { class: `bar ${kind}` }, filled, name, " ", figures);
  let shownShare = -1;
  return {
    element,
    name,
    set(value, maximum, text = `${value}/${maximum}`) {
      setText(figures, text);
      const share = maximum > 0 ? value / maximum : 0;
      if (share !== shownShare) filled.style.transform = `scaleX(${share})`;
      shownShare = share;
    },
  };
}
