import type { CreaturePlan, CreatureView, View } from "../../../engine";
import { capitalise, conditionName } from "../../../log";
import { describePlan, summarisePlan } from "../../../log/captions";
import { sideName } from "../../../log/war";
import { contractSubject, setData } from "../../../render";
import { arrange, el, setText } from "../../kit";
import type { ComingTurn } from "../coming-turn";
import type { Play } from "../play";
import { glyph, type Panel, pointsAt, setGlyphs } from "./panel";

/** Where only a few fit, they should be the ones that matter. Of two blows, the heavier is first. */
function urgency({ id, side, intent, signal, boss }: CreatureView, { plans }: ComingTurn): number {
  const blow = plans.get(id)?.damageToHero ?? 0;
  if (side === "foe" && boss) return Number.MAX_SAFE_INTEGER;
  if (blow > 0) return 4 + blow;
  if (signal && side !== "ally") return 4;
  if (side !== "foe") return 0;
  if (intent === "windingUp") return 3;
  return intent === "hunting" ? 2 : 1;
}

function notesOn(view: View, creature: CreatureView, plan: string): string {
  const { side, captain, guarded, conditions } = creature;
  // Being stunned is among the conditions, with its turns.
  const notes = [
    side !== "foe" && sideName(view, creature),
    captain && "captain",
    contractSubject(view) === creature && "your contract",
    plan !== "stunned" && plan,
    guarded && `guarded ${creature.kind.guard?.label}`,
    ...conditions.map(({ kind, turns }) => `${conditionName(kind)} ${turns}`),
  ];
  return notes.filter(Boolean).join(", ");
}

/** In a clash, only those who threaten the hero show what they mean to do. */
function shownPlan(
  { army }: CreatureView,
  plan: CreaturePlan | undefined,
): CreaturePlan | undefined {
  const isThreat = plan?.quarry?.side === "hero" || plan?.damageToHero;
  return army && !isThreat ? undefined : plan;
}

interface Row {
  readonly element: HTMLElement;
  show(creature: CreatureView, turn: ComingTurn): void;
}

function createRow(play: Play, { id, name, kind }: CreatureView): Row {
  const { run } = play;
  const emblem = glyph(kind);
  const life = el("span", { class: "life" });
  const notes = el("span", { class: "notes" });
  // Drawn by the style sheet where the full notes do not fit.
  const gist = el("span", { class: "gist", "aria-hidden": "true" });
  const title = el("span", { class: "name" }, capitalise(name));
  const element = el("li", {}, emblem, title, " ", life, " ", notes, gist);
  pointsAt(play, element, () => run.view.creatures.find((creature) => creature.id === id));
  let shownShare = -1;
  let shownData = {};
  return {
    element,
    show(creature, { plans, target }) {
      const plan = shownPlan(creature, plans.get(id));
      const { side, intent, faction, health, maxHealth } = creature;
      const className = [
        side,
        intent,
        plan?.damageToHero && "striking",
        (creature.boss || creature.signal || contractSubject(run.view) === creature) && "chief",
        target?.id === id && "target",
      ]
        .filter(Boolean)
        .join(" ");
      const share = health / maxHealth;
      if (element.className !== className) element.className = className;
      setGlyphs(emblem, kind.glyph, ...(faction?.terms ? [faction.mark] : []));
      if (share !== shownShare) element.style.backgroundSize = `${100 * share}% 2px, 100% 2px`;
      shownShare = share;
      setText(life, String(health));
      setText(notes, notesOn(run.view, creature, describePlan(creature, plan)));
      const data = {
        side,
        health,
        gist: notesOn(run.view, creature, summarisePlan(creature, plan)),
        blow: plan?.damageToHero ? `−${plan.damageToHero}` : "",
      };
      setData(element, { side, health }, shownData);
      setData(gist, { gist: data.gist, blow: data.blow }, shownData);
      shownData = data;
    },
  };
}

/** Its order ignores distance, so that rows stay put, for the eye and for the browser alike. */
export function createCreatureList(play: Play): Panel {
  const element = el("ul", {
    id: "in-view",
    class: "creatures plain",
    "aria-label": "Creatures in view",
  });
  let rows = new Map<number, Row>();
  return {
    element,
    update({ creatures }) {
      const turn = play.comingTurn();
      const listed = creatures.toSorted(
        (a, b) => urgency(b, turn) - urgency(a, turn) || a.id - b.id,
      );
      const before = rows;
      rows = new Map();
      for (const creature of listed) {
        const row = before.get(creature.id) ?? createRow(play, creature);
        row.show(creature, turn);
        rows.set(creature.id, row);
      }
      arrange(
        element,
        [...rows.values()].map((row) => row.element),
      );
    },
  };
}
