/** A captain has yielded. Each answer shows all that it would do, from its forecast. */

import { type Command, LAST_DEPTH, type Verdict } from "../../../engine";
import { sentences } from "../../../log/captions";
import { consequences, titleOf } from "../../../log/war";
import { button, el, openDialog } from "../../kit";
import { opening } from "../dialogs/parts";
import type { Play } from "../play";
import { costs, whyNot } from "./parts";

const ANSWERS: readonly { verdict: Verdict; label: string; gain: string }[] = [
  {
    verdict: "spare",
    label: "Spare",
    gain: "They will owe you a life. If two other factions fight for the forge and their own is unbroken, they come to fight beside you.",
  },
  { verdict: "ransom", label: "Ransom", gain: "Nobody pays twice for one captain." },
  {
    verdict: "kill",
    label: "Kill",
    gain: "Their people will offer you no contract for two levels.",
  },
];

export function openVerdict(play: Play, onClose?: () => void): void {
  const { run, driver } = play;
  const { captive } = run.view.war;
  if (!captive) return;
  const { name, kind, escapes } = captive.captain;

  const cards = ANSWERS.map(({ verdict, label, gain }) => {
    const command: Command = { type: "verdict", verdict };
    const forecast = run.foresight.forecast(command);
    if (!forecast.ok)
      return el(
        "section",
        { class: "faction-card" },
        el("h3", {}, label),
        whyNot(forecast.refusal),
      );
    const ransom = forecast.events.find((event) => event.type === "paid");
    const hunt =
      escapes !== null &&
      (verdict === "kill" ? "It ends the hunt." : "They will go on hunting you.");
    const give = (): void => {
      dialog.close();
      driver.send(command);
    };
    const isVoid = run.view.deepest >= LAST_DEPTH || (verdict === "spare" && escapes !== null);
    return el(
      "section",
      { class: "faction-card" },
      el("h3", {}, label),
      el(
        "p",
        {},
        sentences(ransom && `You are paid ${ransom.gold} gold.`, !isVoid && gain, hunt).join(" "),
      ),
      costs(consequences(forecast)),
      el(
        "div",
        { class: "answers" },
        button(`${label} ${name}`, give, { class: verdict === "kill" && "danger" }),
      ),
    );
  });

  const dialog = openDialog({
    title: `${name} yields`,
    className: "war-dialog widest",
    onClose,
    body: [
      opening(
        `“${kind.greetings.yielding}” If you take the stairs undecided, the captain of ${titleOf(captive.kind)} gets away.`,
      ),
      el("div", { class: "picks" }, cards),
    ],
    actions: button("Later", () => dialog.close()),
  });
}
