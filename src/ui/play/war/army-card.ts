/** One side of a front: its fighters, its captain's words and contract, and the answers to them. */

import type { ArmyView, Command, ContractView, FactionKind, FrontView } from "../../../engine";
import { BATTLE_POINTS, opposite, RECRUITS } from "../../../engine";
import { capitalise, listOf } from "../../../log";
import {
  armyFigures,
  contractAim,
  contractPay,
  contractRisk,
  favourChanges,
  isAtLastPoint,
  LAST_POINT,
  shareText,
} from "../../../log/war";
import type { Run } from "../../../run";
import { button, type Child, el } from "../../kit";
import { emblem, favourOf, inColours, pips, speechOf, tag, whyNot } from "./parts";

export interface Answers {
  readonly send: (command: Command) => void;
  readonly swear: (faction: FactionKind) => void;
  readonly visit: (army: ArmyView) => void;
}

const CONTRACT_STATES = {
  offered: "Contract",
  accepted: "Your contract",
  kept: "Contract kept",
  broken: "Contract broken",
};

const ODDS = {
  favourite: "The safer side: a win pays double gold.",
  underdog: "The underdog: a win gives double experience.",
};

/** In the battle quest nothing is paid but points. */
const POINTS = {
  favourite: `The safer side: a win scores ${BATTLE_POINTS.favourite}.`,
  underdog: `The underdog: a win scores ${BATTLE_POINTS.underdog}.`,
  contract: `Keeping it scores ${BATTLE_POINTS.contract}.`,
};

/** The first level's front teaches one thing, and so asks only for a side. */
export function isLesson({ view }: Run, front: FrontView): boolean {
  return view.depth === 1 && front.stage !== "after";
}

function backing({ faction }: ArmyView, contract: boolean): Command {
  return { type: "back", faction: faction.id, contract };
}

function contractBox(contract: ContractView, enemy: FactionKind, isScored: boolean): HTMLElement {
  const { state } = contract;
  const isBinding = contract.isDemand && state === "offered";
  const label = el(
    "span",
    { class: "muted" },
    `${isBinding ? "Demand, binding if you take their side" : CONTRACT_STATES[state]}: `,
  );
  const risk = el("span", { class: "muted" }, contractRisk(contract));
  const isOpen = state === "offered" || state === "accepted";
  return el(
    "div",
    { class: `contract ${state}` },
    el("p", {}, label, contractAim(contract, enemy)),
    isOpen && contract.conflict && el("p", { class: "warn" }, contract.conflict),
    isOpen &&
      el("p", { class: "good" }, isScored ? POINTS.contract : [contractPay(contract), " ", risk]),
  );
}

function choices(run: Run, front: FrontView, army: ArmyView, answers: Answers): Child {
  const { faction, relations, contract } = army;
  const { name, shortName } = faction;
  const choice = (label: string, press: () => void, isChief = false): HTMLElement =>
    button(label, press, { class: isChief && "chief", "aria-label": `${label}: ${name}` });
  const [withContract, without] = [backing(army, true), backing(army, false)];
  const fighting = run.preview(without);
  const stakes = fighting.ok ? favourChanges(fighting.events) : [];
  const mayTake = !contract?.isDemand && run.preview(withContract).ok;
  const isOn = front.stage !== "after";
  const isUndecided = isOn && front.side === null && !front.isAlone;
  const asksForSide = isLesson(run, front) && isUndecided;
  return [
    isUndecided && whyNot(army.refusal),
    stakes.length > 0 && el("p", { class: "warn" }, `Taking their side: ${stakes.join(" ")}`),
    el(
      "div",
      { class: "answers" },
      mayTake && choice("Take contract", () => answers.send(withContract), true),
      fighting.ok &&
        choice(
          mayTake ? "Just fight" : `Fight for the ${shortName}`,
          () => answers.send(without),
          !mayTake,
        ),
      relations?.oath === null &&
        !isLesson(run, front) &&
        choice("Swear", () => answers.swear(faction)),
      isOn && !asksForSide && choice("Camp", () => answers.visit(army)),
    ),
  ];
}

export function armyCard(
  run: Run,
  front: FrontView,
  army: ArmyView,
  answers: Answers,
): HTMLElement {
  const { faction: kind, relations, role, contract } = army;
  const { work } = front;
  const isOwn = front.side === role;
  const isOn = front.stage !== "after";
  const isWithdrawn = contract?.state === "offered" && !run.preview(backing(army, true)).ok;
  const immunities = (kind.terms?.traits ?? []).flatMap((trait) =>
    trait.kind === "immune" ? trait.to : [],
  );
  const isScored = run.view.setup.quest === "battle";
  const advice = isScored
    ? " Only a full share wins."
    : " Only a full share is paid, and the other side will remember your blows.";
  return inColours(
    "section",
    kind,
    { class: isOwn ? "faction-card own" : "faction-card", "aria-label": kind.name },
    el(
      "h3",
      {},
      emblem(kind),
      kind.name,
      isOn ? front.favourite === role && tag("likely winner") : front.winner === role && tag("won"),
      isOwn && tag("your side"),
    ),
    el(
      "p",
      {},
      pips(army.standing, army.mustered),
      ` ${armyFigures(army)}. ${army.aim}.`,
      relations && relations.favour !== 0 && [" Favour: ", favourOf(relations), "."],
    ),
    isOn &&
      relations &&
      isAtLastPoint(run.view.war, relations) &&
      el("p", { class: "warn" }, LAST_POINT),
    isOn &&
      el(
        "p",
        { class: "good" },
        (isScored ? POINTS : ODDS)[front.favourite === role ? "favourite" : "underdog"],
      ),
    isOn &&
      front.favourite === role &&
      !front.isTruce &&
      !isLesson(run, front) &&
      el("p", { class: "muted" }, `Each move that they land adds ${RECRUITS} to their reserve.`),
    isOn &&
      immunities.length > 0 &&
      el("p", { class: "warn" }, `${capitalise(listOf(immunities))} cannot hurt them.`),
    army.holdings.length > 0 &&
      el("p", { class: "muted" }, `They bring ${listOf(army.holdings.map(({ text }) => text))}.`),
    relations && speechOf(relations, run.view.depth, contract?.isDemand),
    contract &&
      !isWithdrawn &&
      contractBox(contract, front.armies[opposite(role)].faction, isScored),
    isOwn && el("p", {}, `${shareText(work)}.`, isOn && work < 100 && advice),
    choices(run, front, army, answers),
  );
}
