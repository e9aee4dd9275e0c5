/** The few questions that the game asks unbidden. */

import { foesInView, type Hazard, hazardAt } from "../../assist";
import { type Command, type Effect, HERO_ID, type PropView } from "../../engine";
import { type Direction, samePoint, stepFrom } from "../../grid/point";
import { hazardName, the } from "../../log";
import { examine, truceWarning } from "../../log/captions";
import { confirmFirst, isDialogOpen } from "../kit";
import { openCrossroads } from "./dialogs/crossroads";
import { openTalents } from "./dialogs/talents";
import { hazardUnderfoot } from "./obstacles";
import type { Play } from "./play";

/** Opens the choices that are owed. A talent waits for a quiet moment, and is offered once a level. */
export function createPrompter(play: Play): () => void {
  let offeredAtLevel = 0;
  let askedOnTurn = -1;
  return () => {
    const { view } = play.run;
    const { hero, phase, turn } = view;
    if (phase === "crossroads" && askedOnTurn !== turn) {
      askedOnTurn = turn;
      openCrossroads(play);
    }
    const isOwed = phase === "playing" && hero.talentOffers.length > 0;
    if (!isOwed || offeredAtLevel === hero.level || play.cursor.at || isDialogOpen()) return;
    if (foesInView(view).length > 0) return;
    offeredAtLevel = hero.level;
    play.driver.halt();
    openTalents(play);
  };
}

function isHarmful(effect: Effect): boolean {
  if (effect.kind === "area") return effect.effects.some(isHarmful);
  return effect.kind === "damage" || effect.kind === "cloud";
}

function wouldBackfire({ run }: Play, prop: PropView, direction: Direction): boolean {
  const preview = run.preview({ type: "move", direction });
  const hits = preview.ok ? preview.hits : [];
  const breaks = hits.some(({ who, lethal }) => who.id === prop.id && lethal);
  const hurts = hits.some(({ who, damage }) => who.id === HERO_ID && damage > 0);
  return hurts || (breaks && prop.kind.remains.some(isHarmful));
}

function hazardAhead({ run: { view } }: Play, direction: Direction): Hazard | null {
  const ahead = stepFrom(view.hero, direction);
  const hazard = hazardAt(view, ahead);
  const staysPut =
    view.creatures.some((other) => other.side === "foe" && samePoint(other, ahead)) ||
    view.hero.conditions.some(({ kind }) => kind === "webbed");
  // Someone already in the gas is on their way through it, and is not asked at every step.
  const here = [hazardAt(view, view.hero), hazardUnderfoot(view)];
  const isInIt = hazard?.kind !== "trap" && here.some((each) => each?.kind === hazard?.kind);
  return staysPut || isInIt ? null : hazard;
}

/** Asks before a blow that would also catch someone who keeps a truce. Gives whether it asked. */
export function askIfTreacherous({ run, driver }: Play, command: Command): boolean {
  // A preview is too dear to run at every step and blow.
  const seesNeutral = run.view.creatures.some(({ side }) => side === "neutral");
  const text = seesNeutral && truceWarning(run.preview(command));
  if (!text) return false;
  const onConfirm = (): void => void driver.send(command);
  confirmFirst({
    title: "Break the truce?",
    text,
    confirm: "Attack",
    onConfirm,
    className: "high",
  });
  return true;
}

/** Asks before a step that the hero knows would hurt them or break a truce. Gives whether it asked. */
export function askIfRash(play: Play, direction: Direction): boolean {
  const { view } = play.run;
  const ahead = stepFrom(view.hero, direction);
  const prop = view.props.find((each) => samePoint(each, ahead));
  const hazard = prop ? null : hazardAhead(play, direction);
  const command: Command = { type: "move", direction };

  function ask(title: string, confirm: string): true {
    const onConfirm = (): void => void play.driver.send(command);

    const warnings = [...examine(view, ahead).lead, truceWarning(play.run.preview(command))];
    const text = warnings.join(" ").trim();
    confirmFirst({ title, text, confirm, onConfirm, className: "high" });
    return true;
  }

  if (hazard) return ask(`Step into ${hazardName(hazard)}?`, "Step in");
  if (prop && wouldBackfire(play, prop, direction)) {
    return ask(`Break ${the(prop.kind.name)} beside you?`, "Break it");
  }
  return askIfTreacherous(play, command);
}
