/** What can be arranged before the horn, each with its price in gold and in time. */

import type { FrontView, ItemView } from "../../../engine";
import { bearing, capitalise, counted, the } from "../../../log";
import type { DialogOptions } from "../../kit";
import { button, el } from "../../kit";
import { opening } from "../dialogs/parts";
import type { Play } from "../play";
import { stepsToField, walkToPuzzle } from "./journeys";
import { tag, whyNot } from "./parts";

export function preparationsPage(
  play: Play,
  front: FrontView,
  back: () => void,
  leave: () => void,
): DialogOptions {
  const { run, driver } = play;
  const { hero, items } = run.view;
  const lever = items.find(({ kind }) => kind.type === "lever");
  const steps = front.isHeroOnField ? null : stepsToField(run.view, front);

  const rows = front.preparations.map(({ kind, price, turns, isBought, refusal }) => {
    const buy = (): void => {
      driver.send({ type: "prepare", preparation: kind.id });
      back();
    };
    return el(
      "section",
      { class: "faction-card" },
      el("h3", {}, capitalise(kind.name), isBought && tag("done")),
      el("p", {}, kind.text),
      !isBought && whyNot(refusal),
      !refusal &&
        el(
          "div",
          { class: "answers" },
          button(`${price} gold, ${turns} turns`, buy, {
            "aria-label": `${capitalise(kind.name)}: ${price} gold, ${turns} turns`,
          }),
        ),
    );
  });
  const fetch = (key: ItemView): void => {
    leave();
    walkToPuzzle(play, key);
  };

  return {
    title: "Prepare",
    className: "war-dialog widest",
    body: [
      opening(
        `The horn sounds in ${counted(front.turnsLeft, "turn")}${steps ? `, and the field is ${counted(steps, "step")} away` : ""}. You have ${hero.gold} gold. Each preparation brings the horn nearer.`,
      ),
      el("div", { class: "picks" }, rows),
      lever &&
        el(
          "p",
          { class: "muted" },
          `${capitalise(the(lever.kind.name))} lies in a puzzle room, ${bearing(hero, lever)}. ${lever.kind.text}`,
        ),
    ],
    actions: [
      button("Back", back),
      lever && button(`Go to ${the(lever.kind.name)}`, () => fetch(lever)),
    ],
  };
}
