import { threatsOn } from "../../../assist";
import type { CreaturePlan, CreatureView, View } from "../../../engine";
import { capitalise, conditionName } from "../../../log";
import { describePlan, summarisePlan } from "../../../log/captions";
import { sideName } from "../../../log/war";
import { contractSubject } from "../../../render";
import { arrange, el, setAttribute, setText } from "../../kit";
import type { Play } from "../play";
import type { Form, Rank } from "./fitting";
import { GLYPH_WIDTH, glyph, pointsAt, setGlyphs } from "./panel";
import type { List, Listed } from "./scene";

const RANKS: readonly Rank[] = ["target", "vital", "foe", "other"];

/** Hurting the hero is having just done so, being about to, or announcing it. */
function rankOf({ run, narrator, comingTurn }: Play, creature: CreatureView): Rank {
  const { id, side, boss } = creature;
  const { plans, target } = comingTurn();
  if (target?.id === id) return "target";
  const isHurting =
    plans.get(id)?.damageToHero ||
    narrator.passage.events.some(
      (event) => event.type === "damaged" && event.who.side === "hero" && event.by?.id === id,
    ) ||
    threatsOn(run.view, run.view.hero).some(({ by }) => by === id);
  const isKey = contractSubject(run.view) === creature || (side !== "ally" && boss);
  if (isHurting || isKey) return "vital";
  return side === "foe" ? "foe" : "other";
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

/** What it is about to do, and of a boss whether this is the time to strike. */
function gistOf(creature: CreatureView, plan: CreaturePlan | undefined): string {
  const { boss, guarded, conditions } = creature;
  const opening = boss && conditions.find(({ kind }) => kind === "exposed");
  const guard = guarded ? ", guarded" : opening && `, exposed ${opening.turns}`;
  return summarisePlan(creature, plan) + (guard || "");
}

/** In a clash, only those who threaten the hero show what they mean to do. */
function shownPlan(
  { army }: CreatureView,
  plan: CreaturePlan | undefined,
): CreaturePlan | undefined {
  const isThreat = plan?.quarry?.side === "hero" || plan?.damageToHero;
  return army && !isThreat ? undefined : plan;
}

type Row = (creature: CreatureView, rank: Rank) => Listed;

function createRow(play: Play, { id, kind }: CreatureView): Row {
  const { run, comingTurn } = play;
  const emblem = glyph(kind);
  const title = el("span", { class: "name" });
  const life = el("span", { class: "life" });
  const notes = el("span", { class: "notes" });
  // The style sheet draws the shorter forms from its attributes. The row's own text is always whole.
  const gist = el("span", { class: "gist", "aria-hidden": "true" });
  const element = el("li", {}, emblem, title, " ", life, " ", notes, gist);
  pointsAt(play, element, () => run.view.creatures.find((creature) => creature.id === id));

  return (creature, rank) => {
    const { side, intent, faction, health, maxHealth } = creature;
    const plan = shownPlan(creature, comingTurn().plans.get(id));
    const name = capitalise(creature.name);
    const short = capitalise(name.slice(name.lastIndexOf(" ") + 1));
    const blow = plan?.damageToHero ? `−${plan.damageToHero}` : "";
    const summary = gistOf(creature, plan);
    const account = notesOn(run.view, creature, describePlan(creature, plan));
    const glyphs = [kind.glyph, ...(faction?.terms ? [faction.mark] : [])];
    const classes = [side, intent, rank === "target" && rank, blow && "striking"];

    setAttribute(element, "class", classes.filter(Boolean).join(" "));
    setAttribute(element, "data-side", side);
    setAttribute(element, "data-health", String(health));
    element.style.backgroundSize = `${(100 * health) / maxHealth}% 2px, 100% 2px`;
    setGlyphs(emblem, ...glyphs);
    setText(title, name);
    setText(life, String(health));
    setText(notes, account);

    const tail = blow && ` ${blow}`;
    const named = GLYPH_WIDTH * glyphs.length + `${name} ${health}`.length;
    const forms = {
      glyph: { width: GLYPH_WIDTH },
      blow: { width: GLYPH_WIDTH + blow.length },
      short: { width: GLYPH_WIDTH + short.length + tail.length },
      name: { width: named + tail.length },
      gist: { width: named, remark: summary },
      notes: { width: named, remark: account },
    };
    const take = (form: Form): void => {
      setAttribute(gist, "data-name", form === "short" && short);
      setAttribute(gist, "data-gist", form === "gist" ? summary : blow);
    };
    return { element, rank, forms, take };
  };
}

/** Its order ignores distance, so that rows stay put, for the eye and for the browser alike. */
export function createCreatureList(play: Play): List {
  const element = el("ul", {
    id: "in-view",
    class: "creatures plain",
    "aria-label": "Creatures in view",
  });
  let rows = new Map<number, Row>();

  /** Within a rank: the heaviest blow first, and then whoever is astir. */
  function urgency({ id, intent }: CreatureView): number {
    const blow = play.comingTurn().plans.get(id)?.damageToHero ?? 0;
    if (blow > 0) return 2 + blow;
    return intent === "windingUp" ? 2 : Number(intent === "hunting");
  }

  return {
    element,
    update({ creatures }) {
      const ranked = creatures
        .map((creature) => ({ creature, rank: rankOf(play, creature), urge: urgency(creature) }))
        .sort(
          (a, b) =>
            RANKS.indexOf(a.rank) - RANKS.indexOf(b.rank) ||
            b.urge - a.urge ||
            a.creature.id - b.creature.id,
        );
      const before = rows;
      rows = new Map();
      const listed = ranked.map(({ creature, rank }) => {
        const row = before.get(creature.id) ?? createRow(play, creature);
        rows.set(creature.id, row);
        return row(creature, rank);
      });
      arrange(
        element,
        listed.map((each) => each.element),
      );
      return listed;
    },
  };
}
