import type { CreatureView } from "../../../engine";
import { capitalise, intentName } from "../../../log";
import { el } from "../../kit";
import type { Play } from "../play";
import { glyph, type Panel, panelOf } from "./panel";

const MOST_LISTED = 12;

/** Where only a few fit, they should be the ones that matter. */
function urgency({ side, intent }: CreatureView): number {
  if (side !== "foe") return 0;
  return intent === "hunting" || intent === "windingUp" ? 2 : 1;
}

interface Row extends Pick<CreatureView, "id" | "name" | "side" | "health" | "maxHealth"> {
  readonly glyph: string;
  readonly colour: string;
  readonly mark: string;
  readonly intent: CreatureView["intent"];
  readonly notes: string;
}

function rowOf(creature: CreatureView): Row {
  const { id, name, side, health, maxHealth, intent, kind } = creature;
  const notes = [
    ...(side === "foe" ? [] : [side]),
    intentName(intent),
    ...(creature.guarded ? ["guarded"] : []),
    ...creature.conditions.map((condition) => `${condition.kind} ${condition.turns}`),
  ];
  return {
    ...{ id, name, side, health, maxHealth, intent },
    glyph: kind.glyph,
    colour: kind.colour,
    mark: creature.faction?.mark ?? "",
    notes: notes.join(", "),
  };
}

export function createCreatureList({ run, cursor }: Play): Panel {
  function build(row: Row): HTMLElement {
    const item = el(
      "li",
      { class: `${row.side} ${row.intent}`, style: `--share:${row.health / row.maxHealth}` },
      glyph({ glyph: row.glyph + row.mark, colour: row.colour }),
      el("span", { class: "name" }, capitalise(row.name)),
      el("span", { class: "life" }, ` ${row.health} `),
      el("span", { class: "notes" }, row.notes),
    );
    item.addEventListener("mouseenter", () => {
      cursor.hover(run.view.creatures.find(({ id }) => id === row.id) ?? null);
    });
    item.addEventListener("mouseleave", () => cursor.hover(null));
    return item;
  }

  return panelOf(
    el("ul", { class: "creatures plain", "aria-label": "Creatures in view" }),
    ({ creatures }) =>
      creatures
        .toSorted((a, b) => urgency(b) - urgency(a))
        .slice(0, MOST_LISTED)
        .map(rowOf),
    (rows) => (rows.length > 0 ? rows.map(build) : el("li", { class: "nobody" }, "Nobody in view")),
  );
}
