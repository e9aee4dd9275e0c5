/** Swearing and leaving, each with its whole cost stated first. */
import type { Command, FactionKind, FactionView, Forecast } from "../../../engine";
import { capitalise } from "../../../log";
import { consequences, titleOf } from "../../../log/war";
import { button, type Child, type DialogOptions, facts } from "../../kit";
import { opening } from "../dialogs/parts";
import type { Play } from "../play";
import { costs, whyNot } from "./parts";

export function termsOf({ terms }: FactionKind): Child {
  if (!terms) return null;
  const { gain, price, spell } = terms;
  return facts([
    ["Boon", gain],
    ["Price", price],
    ["Spell", `${capitalise(spell.name)}, taught to a sworn champion. ${spell.text}`],
  ]);
}

/** What swearing would change, or why it cannot be done. */
export function oathTerms(preview: Forecast): Child {
  if (!preview.ok) return whyNot(preview.refusal);
  return costs(["Sworn, you have their fighters as allies.", ...consequences(preview)]);
}

/** `done` is called whichever button is pressed. */
export function oathPage(
  { run, driver }: Play,
  kind: FactionKind,
  oath: Command,
  done: () => void,
): DialogOptions {
  const preview = run.foresight.forecast(oath);
  const swear = (): void => {
    driver.send(oath);
    done();
  };
  return {
    title: `Swear to ${titleOf(kind)}?`,
    body: [opening(kind.text), termsOf(kind), oathTerms(preview)],
    actions: [button("Not now", done), preview.ok && button("Swear", swear, { class: "primary" })],
  };
}

export function leavingPage(
  { run, driver }: Play,
  faction: FactionView,
  done: () => void,
): DialogOptions {
  const { kind } = faction;
  const command: Command = { type: "leave", faction: kind.id };
  const preview = run.foresight.forecast(command);
  const leave = (): void => {
    driver.send(command);
    done();
  };
  return {
    title: `Leave ${titleOf(kind)}?`,
    body: [
      opening("You would part in peace, at this cost:"),
      costs([
        ...consequences(preview),
        "You lose their boon and their power, and no longer pay their price.",
      ]),
      !preview.ok && whyNot(preview.refusal),
    ],
    actions: [
      button("Stay", done),
      preview.ok && button("Give back the oath", leave, { class: "danger" }),
    ],
  };
}
