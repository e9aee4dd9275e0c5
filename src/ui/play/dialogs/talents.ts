import { capitalise } from "../../../log";
import { button, openDialog } from "../../kit";
import type { Play } from "../play";
import { opening, option } from "./parts";

export function openTalents(play: Play): void {
  const { run, driver } = play;
  const { level, talentOffers } = run.view.hero;

  function learn(talent: string): void {
    dialog.close();
    driver.send({ type: "learn", talent });
    if (run.view.hero.talentOffers.length > 0) openTalents(play);
  }

  const dialog = openDialog({
    title: "Choose a talent",
    className: "unbidden",
    body: [
      opening(`You are level ${level}. A talent lasts the whole run, and choosing takes no turn.`),
      talentOffers.map(({ id, name, text }) => option(capitalise(name), text, () => learn(id))),
    ],
    actions: button("Later", () => dialog.close()),
  });
}
