/** The front's card: who fights over what, what each captain offers, and every way to answer. */
import { type ArmyView, type Command, type FrontView, ROLES } from "../../../engine";
import { capitalise, counted, line, the } from "../../../log";
import {
  armyFigures,
  captainsWords,
  contractAim,
  contractPay,
  contractRisk,
  favourChanges,
  frontLine,
  frontTiming,
  shareText,
  sidesOf,
  signText,
} from "../../../log/war";
import { button, type Child, type DialogOptions, el, openDialog } from "../../kit";
import { opening } from "../dialogs/parts";
import type { Play } from "../play";
import { stepsToField, walkToCamp, walkToField } from "./journeys";
import { oathPage } from "./oaths";
import { openOffer } from "./offer";
import { emblem, favourOf, inColours, pips, tag, whyNot } from "./parts";

const THE_WAR =
  "Four factions are at war down here, and on each level two of them fight. " +
  "Do your share for the side that wins, and you have its pay and its favour.";

const CONTRACT_STATES = {
  offered: "Contract",
  accepted: "Your contract",
  kept: "Contract kept",
  broken: "Contract broken",
};

function contractBox({ stage }: FrontView, { contract, refusal }: ArmyView): Child {
  const isWithdrawn = contract?.state === "offered" && (stage !== "before" || refusal !== null);
  if (!contract || isWithdrawn) return null;
  const isOpen = contract.state === "offered" || contract.state === "accepted";
  return el(
    "div",
    { class: `contract ${contract.state}` },
    el(
      "p",
      {},
      el("span", { class: "muted" }, `${CONTRACT_STATES[contract.state]}: `),
      contractAim(contract),
    ),
    isOpen &&
      el(
        "p",
        { class: "good" },
        contractPay(contract),
        " ",
        el("span", { class: "muted" }, contractRisk(contract)),
      ),
  );
}

export function openFront(play: Play, onClose?: () => void): void {
  const { run, driver, narrator } = play;
  const { front: first, isOver } = run.view.war;
  if (!first) {
    narrator.note(line(isOver ? "The war is over." : "You know of no front on this level."));
    return;
  }
  const isLesson = run.view.depth === 1;

  /** What is chosen here takes no turn, so the card stays, and shows what came of it. */
  function send(command: Command): void {
    driver.send(command);
    showAgain();
  }

  function showAgain(): void {
    const { front } = run.view.war;
    if (front) dialog.show(page(front));
    else dialog.close();
  }

  function leaveTo(label: string, go: () => void, isFirst = false): HTMLElement {
    const press = (): void => {
      dialog.close();
      go();
    };
    return button(label, press, { class: isFirst && "primary", autofocus: isFirst });
  }

  function answers(front: FrontView, army: ArmyView): Child {
    const { faction, contract } = army;
    const { id, shortName } = faction.kind;
    const back = (withContract: boolean): Command => ({
      type: "back",
      faction: id,
      contract: withContract,
    });
    const isOn = front.stage !== "after";
    const mayBack = front.side === null && !army.refusal;
    const mayTake = contract?.state === "offered" && run.preview(back(true)).ok;
    const maySwear = !faction.oath && !(isLesson && isOn);
    const swear = (): void =>
      dialog.show(oathPage(play, faction.kind, { type: "swear", faction: id }, showAgain));
    const named = (label: string) => ({ "aria-label": `${label}: ${faction.kind.name}` });
    const fight = contract ? "Just fight" : `Fight for the ${shortName}`;
    const backing = run.preview(back(false));
    const stakes = mayBack && backing.ok ? favourChanges(backing.events) : [];
    const camp = (): void => {
      dialog.close();
      walkToCamp(play, army.camp);
    };
    return [
      isOn && front.side === null && whyNot(army.refusal),
      stakes.length > 0 && el("p", { class: "warn" }, `Taking their side: ${stakes.join(" ")}`),
      el(
        "div",
        { class: "answers" },
        mayTake &&
          button("Take contract", () => send(back(true)), {
            class: "chief",
            ...named("Take contract"),
          }),
        mayBack &&
          button(fight, () => send(back(false)), contract ? named(fight) : { class: "chief" }),
        maySwear && button("Swear", swear, named("Swear")),
        isOn && (!isLesson || front.side !== null) && button("Camp", camp, named("Camp")),
      ),
    ];
  }

  function armyCard(front: FrontView, army: ArmyView): HTMLElement {
    const { faction, role } = army;
    const isOwn = front.side === role;
    const hasEnded = front.stage === "after";
    return inColours(
      "section",
      faction.kind,
      { class: `faction-card army${isOwn ? " own" : ""}`, "aria-label": faction.kind.name },
      el(
        "h3",
        {},
        emblem(faction.kind),
        faction.kind.name,
        hasEnded
          ? front.winner === role && tag("won")
          : front.favourite === role && tag("favoured"),
        isOwn && tag("your side"),
      ),
      el(
        "p",
        {},
        pips(army.standing, army.mustered),
        ` ${armyFigures(army)}. ${front.kind.aims[role]}.`,
        faction.favour !== 0 && [" Favour: ", favourOf(faction), "."],
      ),
      el(
        "p",
        { class: "speech" },
        el("b", {}, faction.captain.name),
        ": ",
        captainsWords(faction, run.view.depth),
      ),
      contractBox(front, army),
      isOwn &&
        el(
          "p",
          {},
          `${shareText(army.work)}.`,
          army.work < 100 &&
            !hasEnded &&
            " Only a full share is paid, and the other side will remember your blows.",
        ),
      answers(front, army),
    );
  }

  function page(front: FrontView): DialogOptions {
    const { kind, prize, stage, side, isHeroOnField } = front;
    const { offer } = run.view.war;
    const sign = signText(kind, sidesOf(front));
    const isOn = stage !== "after";
    const walk = isOn && !isHeroOnField && stepsToField(run.view, front);
    const mayStart = run.preview({ type: "signal" }).ok;
    const dismissal = isOn && side === null ? "Keep out" : "Close";
    return {
      title: capitalise(the(kind.name)),
      className: "wide war-dialog unbidden",
      onClose,
      body: [
        isLesson && side === null && el("p", { class: "lesson" }, THE_WAR),
        (side === null || !isOn ? opening : paragraph)([
          sign,
          " ",
          el("span", { class: "muted" }, kind.text),
        ]),
        el(
          "p",
          { class: "stakes" },
          el(
            "span",
            {},
            isOn ? frontTiming(front) : frontLine(front),
            walk && `, ${counted(walk, "step")} away`,
            ".",
          ),
          " ",
          el("span", {}, `Prize: ${prize.name}. `, el("span", { class: "muted" }, prize.text)),
        ),
        el(
          "div",
          { class: "pair" },
          ROLES.map((role) => armyCard(front, front.armies[role])),
        ),
      ],
      actions: [
        offer && offer.marks.length > 0 && leaveTo("The offer", () => openOffer(play)),
        button(dismissal, () => dialog.close()),
        mayStart && leaveTo("Start it now", () => driver.send({ type: "signal" }), side !== null),
        isOn &&
          !isHeroOnField &&
          leaveTo("Go to the field", () => walkToField(play, front), side !== null),
      ],
    };
  }

  const dialog = openDialog(page(first));
}

function paragraph(text: Child): HTMLElement {
  return el("p", {}, text);
}
