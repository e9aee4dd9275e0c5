import type { Glyph, HeroView, ItemKind } from "../../../engine";
import { capitalise } from "../../../log";
import { characterOf } from "../../../render";
import { button, type Child, el } from "../../kit";
import { glyph } from "./panel";

export interface Belonging {
  readonly id: string;
  readonly name: string;
  readonly glyph: Glyph;
  readonly colour: string;
  readonly count: number;
  readonly isWorn: boolean;
}

/** What is worn, and then the bag, which keeps like with like by itself. */
export function belongings({ worn, pack }: HeroView): Belonging[] {
  const gear = Object.values(worn).flatMap((kind) => (kind ? { kind, count: 1 } : []));
  const family = ({ glyph }: ItemKind): number => characterOf(glyph).charCodeAt(0);
  const bag = pack.toSorted((a, b) => family(a.kind) - family(b.kind));
  return [...gear, ...bag].map(({ kind: { id, name, glyph, colour }, count }, index) => ({
    ...{ id, name, glyph, colour, count },
    isWorn: index < gear.length,
  }));
}

export function belongingsList(
  things: readonly Belonging[],
  onChoose: (thing: Belonging) => void,
  summarise?: (thing: Belonging) => Child,
): Child {
  const row = (thing: Belonging): HTMLElement => {
    const name = el("span", { class: "name" }, capitalise(thing.name));
    const count = thing.count > 1 && ` ×${thing.count}`;
    const label = [glyph(thing), name, count, summarise?.(thing)];
    return el(
      "li",
      {},
      button(label, () => onChoose(thing), { class: "quiet" }),
    );
  };
  const list = (heading: string, isWorn: boolean): Child => {
    const rows = things.filter((thing) => thing.isWorn === isWorn).map(row);
    const nothing = rows.length === 0 && el("li", { class: "muted" }, "Nothing");
    return el("div", {}, el("h3", {}, heading), el("ul", { class: "things plain" }, rows, nothing));
  };
  return [list("Equipped", true), list("Inventory", false)];
}

/** For something in the bag that would make the hero better. */
export function upgradeMark(): Child {
  return [" ", el("small", { class: "upgrade" }, "upgrade")];
}
