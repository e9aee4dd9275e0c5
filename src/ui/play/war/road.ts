/** The road to level 10: who won each front, and who would meet at the forge today. */

import type { View } from "../../../engine";
import { LAST_DEPTH } from "../../../engine";
import { sentences } from "../../../log/captions";
import { roadLine, titleOf } from "../../../log/war";
import type { Child } from "../../kit";
import { el } from "../../kit";
import { emblem } from "./parts";

function stop({ war, deepest }: View, depth: number): HTMLElement {
  const winners = war.holdings.filter((holding) => holding.depth === depth);
  const label = sentences(
    `Level ${depth}`,
    depth === deepest && "you are here",
    ...winners.map(({ faction, holding }) => `${faction.shortName}: ${holding.name}`),
  ).join(", ");
  const marks =
    depth === LAST_DEPTH
      ? [war.forge.holder, war.forge.stormer]
      : winners.map(({ faction }) => faction);
  const emblems = marks.flatMap(
    (each) => war.factions.find(({ kind }) => kind.id === each?.id) ?? [],
  );
  return el(
    "li",
    { class: depth === deepest && "here", "aria-label": label, title: label },
    el("span", { "aria-hidden": "true" }, depth === LAST_DEPTH ? "Forge" : String(depth)),
    emblems.map(({ kind }) => emblem(kind)),
  );
}

export function road(view: View): Child {
  const { war, deepest } = view;
  if (war.isOver || deepest >= LAST_DEPTH) return null;
  const depths = Array.from({ length: LAST_DEPTH }, (_, index) => index + 1);
  return el(
    "section",
    { class: "road", "aria-label": "The road to the forge" },
    el(
      "ol",
      {},
      depths.map((depth) => stop(view, depth)),
    ),
    el("p", { class: "info" }, roadLine(war)),
    war.coalitionAgainst &&
      el(
        "p",
        { class: "warn" },
        `The others have made common cause against ${titleOf(war.coalitionAgainst)}, whose enemy is the favourite at every front.`,
      ),
  );
}
