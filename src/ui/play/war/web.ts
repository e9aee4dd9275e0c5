/** The screen of the whole war. */

import type { Command, FactionView, NamedFact, WarView } from "../../../engine";
import { capitalise, counted, line, listOf } from "../../../log";
import { sentences } from "../../../log/captions";
import {
  BAND_TEXT,
  datedReason,
  FORTUNE_TEXT,
  fillIn,
  holdingText,
  isAtLastPoint,
  LAST_POINT,
  titleOf,
} from "../../../log/war";
import { button, type Child, type DialogOptions, el, facts, openDialog } from "../../kit";
import { opening } from "../dialogs/parts";
import type { Play } from "../play";
import { leavingPage, oathTerms, termsOf } from "./oaths";
import { openOffer } from "./offer";
import { emblem, favourOf, inColours, speechOf, strengthOf, tag, whyNot } from "./parts";
import { road } from "./road";
import { openSigns } from "./signs";
import { byRivalry, webPicture } from "./web-picture";

function because(reason: NamedFact | null): Child {
  return reason && el("small", { class: "muted below" }, ` ${capitalise(datedReason(reason))}.`);
}

function captainOf({ captain: { name, kind, escapes } }: FactionView): Child {
  if (escapes === null) return `${name}, ${kind.temper.name}`;
  const record = escapes > 0 ? `, and has got away ${counted(escapes, "time")}` : "";
  return [name, el("span", { class: "bad" }, `, who hunts you${record}`)];
}

function standing(war: WarView, faction: FactionView): HTMLElement {
  const peril =
    isAtLastPoint(war, faction) && el("small", { class: "warn below" }, ` ${LAST_POINT}`);
  const { kind } = faction;
  const isBroken = faction.fortune === "broken";
  return facts([
    ["Strength", [strengthOf(faction), because(faction.strengthReason), peril]],
    ["Favour", [favourOf(faction), because(faction.favourReason)]],
    ...(faction.holdings.length > 0
      ? [["Holds", listOf(faction.holdings.map(holdingText))] as const]
      : []),
    ...(kind.terms && !isBroken ? [["Wants the forge", kind.terms.forge.wish] as const] : []),
    ...(isBroken ? [] : [["Captain", captainOf(faction)] as const]),
  ]);
}

function grievances({ rivalries }: WarView): Child {
  return rivalries.map(({ sides: [one, other], grievance }) =>
    el(
      "p",
      { class: "grievance" },
      fillIn(grievance, { one: titleOf(one), other: titleOf(other) }),
    ),
  );
}

function summary({ isOver, factions }: WarView): string {
  if (isOver) return "The war is over.";
  const sworn = factions.filter((faction) => faction.sworn);
  const isTorn = sworn.some(({ rivals }) =>
    sworn.some(({ kind }) => rivals.some(({ id }) => id === kind.id)),
  );
  if (isTorn)
    return "Two of your factions are now at war. Give back one oath, at no cost, before you go down.";
  return `You are sworn to ${listOf(sworn.map(({ kind }) => titleOf(kind))) || "nobody"}.`;
}

export function openWar(play: Play): void {
  const { run, driver } = play;
  if (run.view.war.factions.length === 0) {
    play.narrator.note(line("There is no war behind this battle."));
    return;
  }

  function showFaction(id: string): void {
    const faction = run.view.war.factions.find(({ kind }) => kind.id === id);
    dialog.show(faction ? factionPage(faction) : webPage());
  }

  function factionPage(faction: FactionView): DialogOptions {
    const { kind, amends, sworn, oath, favour, fortune, band, captain } = faction;
    const { war, hero, depth } = run.view;
    const again = (): void => showFaction(kind.id);
    const deed = (label: string, command: Command): HTMLElement =>
      button(label, () => {
        driver.send(command);
        again();
      });
    const leave = (): void => dialog.show(leavingPage(play, faction, again));
    const swear: Command = { type: "swear", faction: kind.id };
    const attitude = sworn ? "They are your allies." : BAND_TEXT[band];
    const swearing =
      oath?.reason === "noFront"
        ? el("p", { class: "muted" }, "You can swear to them at one of their fronts.")
        : oathTerms(run.foresight.forecast(swear));
    const bloodMoney = [
      el(
        "p",
        {},
        `Blood money: ${amends.price} gold for a point of favour. You have ${hero.gold}.`,
      ),
      whyNot(amends.refusal),
    ];
    const isLiving = fortune !== "broken" && !war.isOver;
    return {
      title: kind.name,
      body: inColours(
        "section",
        kind,
        { class: "stack" },
        opening(sentences(kind.text, FORTUNE_TEXT[fortune], isLiving && attitude).join(" ")),
        standing(war, faction),
        isLiving && [speechOf(faction, depth), el("p", { class: "muted" }, captain.kind.text)],
        termsOf(kind),
        isLiving && !sworn && swearing,
        isLiving && favour < 0 && oath?.reason !== "oathbreaker" && bloodMoney,
      ),
      actions: [
        button("Back", () => dialog.show(webPage())),
        !amends.refusal &&
          deed(`Pay ${amends.price} gold`, { type: "makeAmends", faction: kind.id }),
        !oath && deed("Swear", swear),
        sworn && button(`Leave ${titleOf(kind)}`, leave, { class: "danger" }),
      ],
    };
  }

  function card(faction: FactionView): HTMLElement {
    const { kind, rivals, strength, favour, sworn, fortune } = faction;
    const label = sworn
      ? "Terms, or leave"
      : !faction.amends.refusal
        ? "Terms and blood money"
        : "Terms";
    const enemies = listOf(rivals.map(({ shortName }) => `the ${shortName}`));
    return inColours(
      "section",
      kind,
      {
        class: `faction-card ${fortune}${sworn ? " own" : ""}`,
        "data-faction": kind.id,
        "data-rival": rivals.map(({ id }) => id).join(" "),
        "data-strength": strength,
        "data-favour": favour,
      },
      el("h3", {}, emblem(kind), kind.name, enemies && tag(`against ${enemies}`)),
      standing(run.view.war, faction),
      el(
        "div",
        { class: "answers" },
        button(label, () => showFaction(kind.id), { "aria-label": `${label}: ${kind.name}` }),
      ),
    );
  }

  function leaveTo(label: string, open: (play: Play) => void): HTMLElement {
    return button(label, () => {
      dialog.close();
      open(play);
    });
  }

  function webPage(): DialogOptions {
    const { war } = run.view;
    return {
      title: "The web of war",
      className: "war-dialog widest",
      body: el(
        "div",
        { id: "war" },
        el(
          "div",
          { class: "stack" },
          opening(summary(war)),
          road(run.view),
          webPicture(war, play.profile.settings.get().pictures),
          grievances(war),
        ),
        el("div", { class: "pair" }, byRivalry(war).map(card)),
      ),
      actions: [
        war.offer && leaveTo("The offer", openOffer),

        war.signs.length > 0 && leaveTo("Read the signs", openSigns),
      ],
    };
  }

  const dialog = openDialog(webPage());
}
