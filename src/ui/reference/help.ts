import { ACTIONS, actionLabel, type Bindings } from "../../input";
import { capitalise } from "../../log";
import { CONDITION_TEXT } from "../../log/describe";
import { type Child, el } from "../kit";
import type { ScreenContext } from "../shell/screen";
import { legend } from "./legend";
import { boundKeys, pages, section } from "./parts";
import { POINTER_CONTROLS, RULES, WAR_RULES } from "./rules";

function table(rows: readonly (readonly [Child, Child])[]): HTMLElement {
  const pairs = rows.map(([name, value]) => el("div", {}, el("dt", {}, name), el("dd", {}, value)));
  return el("dl", { class: "reference-table" }, pairs);
}

function controls(bindings: Bindings): Child {
  const keys = ACTIONS.map((action) => [actionLabel(action), boundKeys(action, bindings)] as const);
  return [section("Touch and mouse", table(POINTER_CONTROLS)), section("Keys", table(keys))];
}

function rules(topics: typeof RULES): Child {
  return topics.map(([title, ...paragraphs]) =>
    section(
      title,
      paragraphs.map((text) => el("p", {}, text)),
    ),
  );
}

function conditions(): Child {
  const entries = Object.entries(CONDITION_TEXT).map(([kind, text]) =>
    el("p", {}, `${capitalise(kind)}. `, el("span", { class: "muted" }, text)),
  );
  return section("Conditions", entries);
}

export function helpPanel({ profile }: ScreenContext): HTMLElement {
  return pages("Help topics", [
    { title: "Controls", build: () => controls(profile.settings.get().bindings) },
    { title: "Glyphs", build: () => legend(profile.settings.get()) },
    { title: "Rules", build: () => [rules(RULES), conditions()] },
    { title: "The war", build: () => rules(WAR_RULES) },
  ]);
}
