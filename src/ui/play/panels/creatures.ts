import type { CreatureView } from "../../../engine";
import { capitalise, conditionName, intentName } from "../../../log";
import { el, setText } from "../../kit";
import type { Play } from "../play";
import { glyph, type Panel } from "./panel";

const MOST_LISTED = 12;

/** Where only a few fit, they should be the ones that matter. */
function urgency({ side, intent }: CreatureView): number {
  if (side !== "foe") return 0;
  return intent === "hunting" || intent === "windingUp" ? 2 : 1;
}

function notesOn({ side, intent, guarded, conditions }: CreatureView): string {
  const notes = [
    side !== "foe" && side,
    // Being stunned is among the conditions, with its turns.
    intent !== "stunned" && intentName(intent),
    guarded && "guarded",
    ...conditions.map(({ kind, turns }) => `${conditionName(kind)} ${turns}`),
  ];
  return notes.filter(Boolean).join(", ");
}

interface Row {
  readonly element: HTMLElement;
  show(creature: CreatureView): void;
}

function createRow({ run, cursor }: Play, { id, name, kind }: CreatureView): Row {
  const emblem = glyph(kind);
  const life = el("span");
  const notes = el("span", { class: "notes" });
  const title = el("span", { class: "name" }, capitalise(name));
  const element = el("li", {}, emblem, title, " ", life, " ", notes);
  element.addEventListener("mousemove", () => {
    cursor.hover(run.view.creatures.find((creature) => creature.id === id) ?? null);
  });
  element.addEventListener("mouseleave", () => cursor.hover(null));
  let shownShare = -1;
  return {
    element,
    show(creature) {
      const { side, intent, faction, health, maxHealth } = creature;
      const className = `${side} ${intent}`;
      const marked = kind.glyph + (faction?.mark ?? "");
      const share = health / maxHealth;
      if (element.className !== className) element.className = className;
      if (emblem.dataset.glyph !== marked) emblem.dataset.glyph = marked;
      if (share !== shownShare) element.style.backgroundSize = `${100 * share}% 3px, 100% 3px`;
      shownShare = share;
      setText(life, String(health));
      setText(notes, notesOn(creature));
    },
  };
}

/** Its order ignores distance, so that rows stay put, for the eye and for the browser alike. */
export function createCreatureList(play: Play): Panel {
  const element = el("ul", { class: "creatures plain", "aria-label": "Creatures in view" });
  const nobody = el("li", { class: "nobody" }, "Nobody in view");
  let rows = new Map<number, Row>();
  return {
    element,
    update({ creatures }) {
      const listed = creatures
        .toSorted((a, b) => urgency(b) - urgency(a))
        .slice(0, MOST_LISTED)
        .sort((a, b) => urgency(b) - urgency(a) || a.id - b.id);
      const before = rows;
      rows = new Map();
      for (const creature of listed) {
        const row = before.get(creature.id) ?? createRow(play, creature);
        row.show(creature);
        rows.set(creature.id, row);
      }
      const wanted = rows.size > 0 ? [...rows.values()].map((row) => row.element) : [nobody];
      for (const child of [...element.children]) {
        if (!wanted.some((item) => item === child)) child.remove();
      }
      for (const [index, item] of wanted.entries()) {
        const occupant = element.children[index] ?? null;
        if (occupant !== item) element.insertBefore(item, occupant);
      }
    },
  };
}
