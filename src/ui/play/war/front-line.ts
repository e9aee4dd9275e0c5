/** The strip over the map that always shows the front. */

import { type ArmyView, type FrontView, opposite, ROLES } from "../../../engine";
import { sentences } from "../../../log/captions";
import { contractAim, figureText, frontLine, shareText, twistLine } from "../../../log/war";
import { button, el, setText } from "../../kit";
import { type Panel, panelOf } from "../panels/panel";
import { emblem, inColours, pips } from "./parts";

/** So few turns before the clash, the line changes colour. */
const IMMINENT = 10;

function ownArmy(front: FrontView | null): ArmyView | null {
  return front?.side && front.stage !== "after" ? front.armies[front.side] : null;
}

/** How many stand on each side, and the hero's contract, where there is room for them. */
function createTally(): Panel {
  return panelOf(
    el("div", { class: "tally roomy" }),
    ({ war: { front } }) => {
      const own = ownArmy(front);
      const twist = front && twistLine(front);
      const enemy = own && front?.armies[opposite(own.role)].faction;
      const armies =
        front && front.stage !== "after" ? ROLES.map((role) => front.armies[role]) : [];
      return {
        task: sentences(
          twist && `${twist}.`,
          enemy && own.contract?.state === "accepted" && contractAim(own.contract, enemy),
        ).join(" "),
        armies: armies.map(({ faction, standing, mustered }) => ({
          faction,
          standing,
          mustered,
        })),
      };
    },
    ({ task, armies }) => [
      el("span", { class: "task", title: task }, task),
      armies.map(({ faction, standing, mustered }) =>
        inColours(
          "span",
          faction,
          { role: "img", "aria-label": `${faction.name}: ${standing} of ${mustered} standing` },
          emblem(faction),
          pips(standing, mustered),
        ),
      ),
    ],
  );
}

/** For a phone, which has no room for the tally: the turns until the twist, and how the contract stands. */
function countdownsOf(front: FrontView): string {
  const contract = front.stage === "clash" ? ownArmy(front)?.contract : null;
  const figure = contract?.state === "accepted" && contract.progress.figure;
  return sentences(twistLine(front), figure && `Contract: ${figureText(figure)}`).join(" · ");
}

export function createFrontLine(open: () => void): Panel {
  const line = el("span", { id: "front" });
  const share = el("span", { class: "share" });
  const tally = createTally();
  const opener = button([el("span", { class: "visually-hidden" }, "Front: "), line], open, {
    class: "quiet",
  });
  const countdowns = el("span", { class: "countdowns" });
  const parts = [opener, share, tally.element, countdowns];
  const element = el("div", { class: "front-line" });
  return {
    element,
    update(view) {
      const { front } = view.war;
      if (Boolean(front) !== element.contains(opener))
        element.replaceChildren(...(front ? parts : []));
      if (!front) return;
      setText(line, frontLine(front));
      if (line.dataset.kind !== front.kind.id) line.dataset.kind = front.kind.id;
      if (line.dataset.stage !== front.stage) line.dataset.stage = front.stage;
      line.classList.toggle("imminent", front.stage === "before" && front.turnsLeft <= IMMINENT);

      const work = ownArmy(front) ? front.work : undefined;
      share.toggleAttribute(
        "hidden",
        work === undefined || (front.stage === "before" && work === 0),
      );
      if (work !== undefined && share.textContent !== shareText(work)) {
        setText(share, shareText(work));
        share.style.setProperty("--work", `${Math.min(100, work)}%`);
        share.classList.toggle("done", work >= 100);
      }
      tally.update(view);
      setText(countdowns, countdownsOf(front));
    },
  };
}
