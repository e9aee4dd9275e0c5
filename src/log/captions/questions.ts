/** Each question states the figure or the consequence that it turns on. */
import { killsHero, potionsOf, type Risk, threatsOn } from "../../assist";
import type { Command, Foresight, View } from "../../engine";
import { samePoint } from "../../grid/point";
import { describeTrap } from "../describe";
import { hazardName, threatText } from "../refusals";
import { counted, the } from "../words";
import { sentences } from "./caption";
import { consequencesOf, describeDanger } from "./consequences";
import { cloudText } from "./examine";

export interface QuestionText {
  readonly title: string;
  readonly text: string;
  /** On the button that goes ahead. */
  readonly confirm: string;
}

function headingOf(risk: Risk): Omit<QuestionText, "text"> {
  switch (risk.kind) {
    case "hazard":
      return { title: `Step into ${hazardName(risk.hazard)}?`, confirm: "Step in" };
    case "backfire":
      return risk.isAimedAt
        ? { title: `Break ${the(risk.prop.kind.name)} beside you?`, confirm: "Break it" }
        : { title: `This breaks ${the(risk.prop.kind.name)} too`, confirm: "Do it anyway" };
    case "ownGoal":
      return { title: `Your side must keep ${the(risk.name)}`, confirm: "Hit it anyway" };
    case "offence":
      return { title: "This changes the war", confirm: "Do it" };
    case "desertion":
      return { title: "Walk out on your contract?", confirm: "Go down" };
    case "raid":
      return { title: "Raid their camp?", confirm: "Attack" };
    case "peril":
      return { title: "You could die this turn", confirm: "Do it anyway" };
    case "slowDeath":
      return { title: "This may kill you", confirm: "Do it anyway" };
    case "death":
      return { title: "This will kill you", confirm: "Do it anyway" };
  }
}

/** For a hazard whose own figure is not in the forecast: it costs nothing yet, or all there is. */
function natureOf(view: View, { current }: Foresight, risk: Risk): string[] {
  if (risk.kind !== "hazard") return [];
  const trap = view.traps.find((each) => samePoint(each, risk.at));
  const cloud = view.clouds.find((each) => each.damage > 0 && samePoint(each, risk.at));
  return trap ? describeTrap(current.trap(trap)) : sentences(cloud && cloudText(cloud));
}

export function questionAbout(
  view: View,
  foresight: Foresight,
  command: Command,
  risk: Risk,
): QuestionText {
  const outcome = foresight.forecast(command);
  if (!outcome.ok) return { ...headingOf(risk), text: "" };
  const { warnings, results } = consequencesOf(outcome);
  const potions = risk.kind === "peril" ? potionsOf(view.hero, "life") : 0;
  const text = sentences(
    risk.kind === "raid" && `The battle has not begun. A blow at ${the(risk.name)} would start it.`,
    ...(risk.kind === "hazard" ? threatsOn(view, risk.at).map(threatText) : []),
    ...(warnings.length === 0 || killsHero(outcome) ? natureOf(view, foresight, risk) : []),
    ...warnings,
    ...results,
    describeDanger(foresight.dangerAfter(command), view.hero.health, outcome),
    potions > 0 && `You have ${counted(potions, "life potion")}.`,
  );
  return { ...headingOf(risk), text: text.join(" ") };
}
