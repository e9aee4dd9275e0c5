/** The front's card: who fights over what and when, and every way to answer. */

import { type FrontView, ROLES, type View } from "../../../engine";
import { capitalise, counted, line, the } from "../../../log";
import { frontLine, frontTiming, holdingText, withSides } from "../../../log/war";
import { button, confirmFirst, type DialogOptions, el, openDialog } from "../../kit";
import { opening } from "../dialogs/parts";
import type { Play } from "../play";
import { type Answers, armyCard, isLesson } from "./army-card";
import { stepsToField, walkToCamp, walkToField } from "./journeys";
import { oathPage } from "./oaths";
import { openOffer } from "./offer";
import { preparationsPage } from "./preparations";

const THE_WAR =
  "Four factions are at war for the forge on level 10, and on each level two of them fight. " +
  "Do your share for the side that wins, and you have its pay and its favour.";

function stakes(view: View, front: FrontView): HTMLElement {
  const { kind, stage, prize, isHeroOnField } = front;
  const steps = stage !== "after" && !isHeroOnField && stepsToField(view, front);
  const when = stage === "after" ? frontLine(front) : frontTiming(front);
  return el(
    "p",
    { class: "stakes" },
    el("span", {}, when, steps ? `, ${counted(steps, "step")} away.` : "."),
    view.setup.quest === "battle"
      ? " Do your share for the side that wins, or take no side and rob both war chests."
      : [
          ` Prize: ${prize.name}. `,
          el("span", { class: "muted" }, prize.text),
          kind.holding && ` The winner keeps ${holdingText(kind.holding)}.`,
        ],
  );
}

/** `onClose` is given when the card opens unbidden. */
export function openFront(play: Play, onClose?: () => void): void {
  const { run, driver, narrator } = play;
  const { front: first, isOver } = run.view.war;
  if (!first) {
    narrator.note(line(isOver ? "The war is over." : "You know of no front on this level."));
    return;
  }

  /** The card stays after an answer, and shows what came of it. */
  function showAgain(): void {
    const { front } = run.view.war;
    if (front) dialog.show(page(front, true));
    else dialog.close();
  }

  const answers: Answers = {
    send(command) {
      driver.send(command);
      showAgain();
    },
    swear(faction) {
      dialog.show(oathPage(play, faction, { type: "swear", faction: faction.id }, showAgain));
    },
    visit({ camp }) {
      dialog.close();
      walkToCamp(play, camp);
    },
  };

  /** For a hero who has read the card and has a side, the focus is on the next step. */
  function page(front: FrontView, isRead: boolean): DialogOptions {
    const { kind, stage, side, isHeroOnField } = front;
    const isOn = stage !== "after";
    const mayStart = run.preview({ type: "signal" }).ok;
    const mayGo = isOn && !isHeroOnField;
    const isReady = isRead && side !== null && (mayStart || mayGo);
    const leaveTo = (label: string, go: () => void, isNext = false): HTMLElement => {
      const press = (): void => {
        dialog.close();
        go();
      };
      return button(label, press, { class: isNext && "primary", autofocus: isNext });
    };
    const factions = [front.armies.holder.faction, front.armies.attacker.faction] as const;
    const sign = [
      withSides(kind.sign, ...factions),
      " ",
      el("span", { class: "muted" }, kind.text),
    ];
    const standAlone = (): void =>
      confirmFirst({
        title: "Stand alone?",
        text: "Both armies will fight you. If the great foe falls before either has won, the forge is yours.",
        confirm: "Stand alone",
        onConfirm: () => answers.send({ type: "standAlone" }),
      });
    const prepare = (): void =>
      dialog.show(preparationsPage(play, front, showAgain, () => dialog.close()));
    const armies = ROLES.map((role) => armyCard(run, front, front.armies[role], answers));
    return {
      title: capitalise(the(kind.name)),
      className: "wide war-dialog",
      onClose,
      body: [
        isLesson(run, front) && side === null && el("p", { class: "lesson" }, THE_WAR),
        isReady ? el("p", {}, sign) : opening(sign),
        front.twist && el("p", { class: "info" }, withSides(kind.twist.text, ...factions)),
        stakes(run.view, front),
        el("div", { class: "pair" }, armies),
      ],
      actions: [
        run.view.war.offer?.marks[0] && leaveTo("The offer", () => openOffer(play)),
        button(isOn && side === null ? "Keep out" : "Close", () => dialog.close()),
        run.preview({ type: "standAlone" }).ok && button("Stand alone", standAlone),
        side !== null && front.preparations.length > 0 && button("Prepare", prepare),
        mayStart && leaveTo("Start it now", () => driver.send({ type: "signal" }), isReady),
        mayGo && leaveTo("Go to the field", () => walkToField(play, front), isReady),
      ],
    };
  }

  const dialog = openDialog(page(first, onClose === undefined));
}
