/** The two staircases, and the signs that say where each leads. */

import { type Named, ROLES, type Role, type SignView } from "../../../engine";
import { nearest } from "../../../grid/point";
import { actionFor } from "../../../input";
import { bearing, capitalise, refusalText } from "../../../log";
import { sentences } from "../../../log/captions";
import {
  ifPassedUp,
  shutOutOf,
  stakesText,
  titleOf,
  warConsequences,
  withSides,
} from "../../../log/war";
import type { Run } from "../../../run";
import { button, type Child, el, openDialog } from "../../kit";
import { takeStairs, travelTo } from "../movement";
import { keyOf } from "../panels/panel";
import type { Play } from "../play";
import { walkUpTo } from "./journeys";
import { emblem, favourOf, inColours, strengthOf, tag } from "./parts";

/** So near a staircase, the hero is in its hall. */
const HALL_STEPS = 2;

function side(sign: SignView, role: Role): HTMLElement {
  const faction = sign[role];
  return inColours(
    "span",
    faction.kind,
    { class: "sign-side" },
    el(
      "span",
      { class: "name" },
      emblem(faction.kind),
      faction.kind.shortName,
      sign.favourite === role && tag("likely winner"),
    ),
    " ",
    el("span", {}, el("span", { class: "visually-hidden" }, "strength"), strengthOf(faction)),
    " ",
    favourOf(faction),
    " ",
  );
}

function face({ view, foresight }: Run, sign: SignView): Child {
  const { offer } = view.war;
  const isThere = ({ id }: Named): boolean => ROLES.some((role) => sign[role].kind.id === id);
  const isBetrayable = offer && isThere(offer.from) && isThere(offer.against);
  const passedUp = ifPassedUp(view.war, foresight, sign);
  const shutOut = shutOutOf(sign);
  const note = (label: string, text: string): Child => [
    el("span", {}, el("span", { class: "muted" }, label), text),
    " ",
  ];
  return [
    el(
      "span",
      { class: "sign-title" },
      capitalise(sign.kind.name),
      " ",
      el("small", { class: "muted" }, bearing(view.hero, sign)),
    ),
    " ",
    note("", withSides(sign.kind.sign, sign.holder.kind, sign.attacker.kind)),
    el(
      "span",
      { class: "sign-sides" },
      ROLES.map((role) => side(sign, role)),
    ),
    note("Prize: ", `${sign.prize.name}. ${sign.prize.text}`),
    note("", stakesText(sign)),
    shutOut && [el("span", { class: "warn" }, shutOut), " "],
    isBetrayable && note("Offer: ", `here you could betray ${titleOf(offer.against)}.`),
    passedUp && note("If passed up: ", passedUp),
  ];
}

/** What the hero would walk out on. */
function unfinished({ view, foresight }: Run): string | null {
  const events = view.stairsDown ? foresight.settlement(view.stairsDown) : [];
  const end = events.findIndex((event) => event.type === "frontEnded" && event.how === "passedUp");
  const changes = warConsequences(end < 0 ? events : events.slice(0, end));
  return changes.length > 0 ? `If you leave now: ${changes.join(" ")}` : null;
}

/** Where there are two staircases, it stops in their hall with the signs showing. */
export function goDownstairs(play: Play): void {
  const { hero, war } = play.run.view;
  const nearer = war.signs.length > 1 && nearest(hero, war.signs);
  if (nearer) walkUpTo(play, nearer, HALL_STEPS, () => openSigns(play));
  else takeStairs(play, "down");
}

/** The sign with the focus is the one selected, and the key for the stairs takes it. */
export function openSigns(play: Play): void {
  const { view } = play.run;
  const choices = view.war.signs.map((sign, index) => {
    const take = (): void => {
      dialog.close();
      travelTo(play, sign);
    };
    return button(face(play.run, sign), take, {
      class: "option sign",
      "data-choice": index + 1,
      autofocus: index === 0,
    });
  });
  const refusal = view.stairsDown?.refusal;
  const warning = sentences(refusal && refusalText(refusal), unfinished(play.run)).join(" ");
  const key = keyOf(play, "stairsDown");
  const dialog = openDialog({
    title: choices.length > 1 ? "Two ways down" : "The way down",
    className: "wide war-dialog",
    body: [
      warning && el("p", { class: "warn" }, warning),
      el("div", { id: "stairs", class: "pair" }, choices),
      choices.length > 1 &&
        el(
          "p",
          { class: "muted by-keyboard" },
          `The arrows choose, and ${key ? `${key} or ` : ""}Enter goes down.`,
        ),
    ],
    actions: button("Not yet", () => dialog.close()),
  });
  dialog.element.addEventListener("keydown", (event) => {
    if (event.repeat || actionFor(event, play.profile.settings.get().bindings) !== "stairsDown")
      return;
    event.preventDefault();
    choices.find((choice) => choice === document.activeElement)?.click();
  });
}
