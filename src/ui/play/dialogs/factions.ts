import { type Content, type FactionKind, type FactionView, lookUp } from "../../../engine";
import { capitalise } from "../../../log";
import { questionAboutLeaving } from "../../../log/captions";
import { button, type Child, confirmFirst, el, facts, openDialog } from "../../kit";
import { glyph } from "../panels/panel";
import type { Play } from "../play";
import { opening } from "./parts";

const STANDINGS: Readonly<Record<FactionView["standing"], string>> = {
  member: "your allies",
  stranger: "strangers",
  enemy: "your enemies",
  oathbreaker: "oath broken",
};

/** What joining gives and costs. */
export function termsOf({ terms }: FactionKind, content: Content): Child {
  if (!terms) return null;
  return facts([
    ["Gain", terms.gain],
    ["Price", terms.price],
    ["Rival", capitalise(lookUp(content.factions, terms.rival).name)],
  ]);
}

function badge({ name, mark, colour }: FactionKind): Child {
  return [glyph({ glyph: mark, colour }), " ", capitalise(name)];
}

/** Each pair of rivals is a row, and the line of each one's border shows how it stands with the hero. */
function web(factions: readonly FactionView[]): HTMLElement {
  const node = ({ kind, standing }: FactionView): HTMLElement =>
    el("p", { class: standing }, badge(kind), el("small", { class: "below" }, STANDINGS[standing]));
  const wars = factions.flatMap((faction, index) => {
    const rival = factions.slice(index).find(({ kind }) => kind.id === faction.kind.terms?.rival);
    return rival ? [node(faction), el("span", { class: "war" }, "at war"), node(rival)] : [];
  });
  return el("div", { class: "faction-web" }, wars);
}

export function openFactions(play: Play): void {
  const { run, driver } = play;

  function leave(faction: FactionKind): void {
    confirmFirst({
      ...questionAboutLeaving(run.view, faction),
      onConfirm() {
        dialog.close();
        driver.send({ type: "leave", faction: faction.id });
      },
    });
  }

  const cards = [...run.content.factions.values()].map((kind) => {
    const standing = run.view.factions.find((each) => each.kind.id === kind.id)?.standing;
    return el(
      "div",
      { class: "card stack" },
      el("h3", {}, badge(kind)),
      el("p", {}, kind.text),
      termsOf(kind, run.content),
      standing === "member" &&
        button(`Leave the ${kind.name}`, () => leave(kind), { class: "danger" }),
    );
  });

  const dialog = openDialog({
    title: "The web of factions",
    className: "wide",
    body: [
      opening("Join a faction at its banner. You may join several, but never two rivals."),
      web(run.view.factions),
      el("div", { class: "cards" }, cards),
    ],
  });
}
