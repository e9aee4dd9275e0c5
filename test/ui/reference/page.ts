import { createLayoutSource } from "../../../src/dungeon";
import { openSaves } from "../../../src/saves";

export function newContext() {
  return {
    profile: openSaves(null),
    layouts: createLayoutSource(() => ""),
    signal: new AbortController().signal,
  };
}

export function show(panel) {
  document.body.replaceChildren(panel);
}

/** The first button or label whose text starts so. */
export function control(text) {
  const all = [...document.querySelectorAll("button, label")];
  return all.find((each) => each.textContent.startsWith(text));
}
